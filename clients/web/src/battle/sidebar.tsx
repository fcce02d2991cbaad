import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { Stage } from "../gen/guandu/v1/battle_pb";
import { type Line, type Seat, Team } from "../gen/guandu/v1/common_pb";
import { termsText } from "../table/terms";
import { Action } from "../ui/action";
import { confirmed } from "../ui/confirm";
import { Lines } from "../ui/lore";
import { Invitation, Onlookers, Seats } from "../ui/party";
import { WaysOut } from "./command-bar";
import type { Battle } from "./context";
import { Forces } from "./forces";
import { UnitCard } from "./unit-card";
import { isAwaited, isMustering, isReplaceable, unitAt, unitById } from "./units";

function Objectives({ view }: Battle) {
  // The objectives are worded for the player's team, so the other side reads them as its foe's.
  const opposing = view.info?.viewer === Team.ENEMY;
  return (
    <section aria-label="Objectives">
      <h3>{opposing ? "Objectives, as the blue army has them" : "Objectives"}</h3>
      <dl class="objectives">
        <dt>Victory</dt>
        <dd>{view.story?.victoryObjective}</dd>
        <dt>Defeat</dt>
        <dd>{view.story?.defeatObjective}</dd>
      </dl>
    </section>
  );
}

function Players({ room, view, table, seat, campaign }: Battle) {
  const deploying = view.flow?.stage === Stage.DEPLOYMENT;
  const open = view.flow?.stage !== Stage.FINISHED;
  const invitation = campaign?.invitation ?? view.info?.invitation;
  const note = (other: Seat) => {
    if (view.flow?.endedSeats.includes(other.number)) return deploying ? "ready" : "turn ended";
    return isAwaited(view, other) ? (deploying ? "deploying" : "to move") : "";
  };
  const opposed = view.seating?.taken.some(
    ({ team, computer }) => team !== seat?.team && !computer,
  );
  const leave = async () => {
    const detail = "The computer plays for you until you take your seat back.";
    if (await confirmed({ title: "Leave the battle?", detail, action: "Leave" }))
      await room.leaveSeat();
  };
  return (
    <section class="stack tight">
      <h3>Players</h3>
      <Seats room={room} seating={view.seating} note={note} />
      <Onlookers room={room} />
      {table && <p class="muted">{termsText(table)}</p>}
      {open && invitation && <Invitation code={invitation} />}
      {open && table && seat && !seat.computer && opposed && isReplaceable(view, seat) && (
        <Action class="small" run={leave}>
          Leave the battle
        </Action>
      )}
    </section>
  );
}

function Briefing({ lines }: { lines: Line[] }) {
  const [open, setOpen] = useState(false);
  return (
    <details onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>Briefing</summary>
      {open && <Lines lines={lines} />}
    </details>
  );
}

/** `children` is the pane at the foot. On a phone the whole is a tray, which unfolds. */
export function Sidebar({ battle, children }: { battle: Battle; children: ComponentChildren }) {
  const { view, draft } = battle;
  const unit = unitById(view, draft.selectedId) ?? unitAt(view, draft.hover);
  const teams =
    view.info?.viewer === Team.ENEMY ? [Team.ENEMY, Team.PLAYER] : [Team.PLAYER, Team.ENEMY];
  const [unfolded, setUnfolded] = useState(false);
  const { briefing = [] } = view.info ?? {};
  return (
    <aside class={unfolded ? "sidebar unfolded" : "sidebar"}>
      <button
        type="button"
        class="handle"
        aria-expanded={unfolded}
        onClick={() => setUnfolded(!unfolded)}
      >
        {unfolded ? "Back to the field" : "Objectives, armies, log and chat"}
      </button>
      <div class="dossier stack">
        <Objectives {...battle} />
        {teams.map((team) => (
          <Forces key={team} battle={battle} team={team} />
        ))}
        {view.seating && !isMustering(view) && <Players {...battle} />}
        <div class="row even narrow-only">
          <WaysOut {...battle} />
        </div>
        {briefing.length > 0 && !isMustering(view) && <Briefing lines={briefing} />}
      </div>
      {unit && <UnitCard battle={battle} unit={unit} />}
      {children}
    </aside>
  );
}
