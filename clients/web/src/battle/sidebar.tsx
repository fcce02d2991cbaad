import { useLayoutEffect, useRef } from "preact/hooks";
import { Stage } from "../gen/guandu/v1/battle_pb";
import { type Seat, Team } from "../gen/guandu/v1/common_pb";
import { go, homePath } from "../routes";
import { Action } from "../ui/action";
import { Invitation, Seats } from "../ui/party";
import type { Battle } from "./context";
import { Forces } from "./forces";
import type { LogEntry } from "./scene";
import { UnitCard } from "./unit-card";
import { isAwaited, unitAt, unitById } from "./units";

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

function Players({ room, view, seat, campaign }: Battle) {
  const deploying = view.flow?.stage === Stage.DEPLOYMENT;
  const open = view.flow?.stage !== Stage.FINISHED;
  const invitation = campaign?.invitation ?? view.info?.invitation;
  const note = (other: Seat) => {
    if (view.flow?.endedSeats.includes(other.number)) return deploying ? "ready" : "turn ended";
    return isAwaited(view, other) ? (deploying ? "deploying" : "to move") : "";
  };
  const leave = async () => {
    await room.leaveSeat();
    go(homePath);
  };
  return (
    <section class="stack tight">
      <h3>Players</h3>
      <Seats room={room} seating={view.seating} note={note} />
      {open && invitation && <Invitation code={invitation} />}
      {open && !campaign && !seat && view.seating?.free.length !== 0 && (
        <Action class="primary" run={() => room.takeSeat()}>
          Take a seat
        </Action>
      )}
      {deploying && !campaign && seat && <Action run={leave}>Give up your seat</Action>}
    </section>
  );
}

function Log({ entries }: { entries: LogEntry[] }) {
  const list = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (entries.length > 0) list.current?.scrollTo(0, list.current.scrollHeight);
  }, [entries]);
  return (
    <div ref={list} class="log" role="log" aria-label="Battle log">
      {entries.length === 0 && <p class="muted">Blows and tidings are noted here.</p>}
      {entries.map(({ id, text, heading }) => (
        <p key={id} class={heading ? "heading" : ""}>
          {text}
        </p>
      ))}
    </div>
  );
}

export function Sidebar(battle: Battle) {
  const { view, draft, scene } = battle;
  const unit = unitById(view, draft.selectedId) ?? unitAt(view, draft.hover);
  const teams =
    view.info?.viewer === Team.ENEMY ? [Team.ENEMY, Team.PLAYER] : [Team.PLAYER, Team.ENEMY];
  return (
    <aside class="sidebar">
      <div class="dossier stack">
        <Objectives {...battle} />
        <Players {...battle} />
        {teams.map((team) => (
          <Forces key={team} battle={battle} team={team} />
        ))}
      </div>
      {unit && <UnitCard battle={battle} unit={unit} />}
      <Log entries={scene.log} />
    </aside>
  );
}
