import type { Battle } from "../battle/context";
import { type Seat, Team } from "../gen/guandu/v1/common_pb";
import { remember } from "../memory";
import { seatName, useSession } from "../session";
import { Action } from "../ui/action";
import { confirmed } from "../ui/confirm";
import { DifficultyPick } from "../ui/difficulty";
import { Lines } from "../ui/lore";
import { SideMark } from "../ui/name";
import { Invitation, Occupant, Onlookers } from "../ui/party";
import { attempt } from "../ui/toasts";
import { colourOf } from "../words";
import { Countdown } from "./clock";
import { penaltyText, termsText } from "./terms";

const FIRST_RED_SEAT = 4;

const useHosting = ({ table }: Battle) => table?.hostId === useSession().account.id;

function TakenSeat({ battle, seat }: { battle: Battle; seat: Seat }) {
  const { room, view, table } = battle;
  const hosting = useHosting(battle);
  const own = seat.number === battle.seat?.number;
  const absence = table?.absences.find((other) => other.seat === seat.number && other.goneAtMs > 0);
  const ready = seat.computer || view.flow?.endedSeats.includes(seat.number);
  const kick = async () => {
    const question = {
      title: `Kick ${seatName(seat)}?`,
      detail: "They cannot come back to this room.",
      action: "Kick",
    };
    if (!seat.account || (await confirmed(question)))
      await room.commandTable({ case: "kick", value: { seat: seat.number } });
  };
  const alone = view.seating?.taken.filter(({ account }) => account).length === 1;
  const endsIt = table?.rated || alone;
  const leave = async () => {
    const question = {
      title: "Call the battle off?",
      detail: "The room closes, and nobody wins or loses.",
      action: "Call off",
    };
    if (endsIt && !(await confirmed(question))) return;
    remember(room.id, { invitation: view.info?.invitation });
    await room.leaveSeat();
  };
  return (
    <li>
      <div class="row">
        <Occupant room={room} seat={seat} host={seat.account?.id === table?.hostId} />
      </div>
      <div class="row">
        <span class={ready ? "grow rose" : "grow muted"}>
          {ready ? "✓ Ready" : "Getting ready"}
          {absence && (
            <>
              {" "}
              · gone in <Countdown atMs={absence.goneAtMs} />
            </>
          )}
        </span>
        {own && (
          <Action class="small" run={leave}>
            {endsIt ? "Call off" : "Leave seat"}
          </Action>
        )}
        {!own && hosting && !view.info?.playtest && (
          <Action class="small" run={kick}>
            {seat.account ? "Kick" : "Remove"}
          </Action>
        )}
      </div>
      {!seat.account && hosting && (
        <DifficultyPick
          value={seat.difficulty}
          onChange={(difficulty) =>
            attempt(
              room.commandTable({ case: "seatComputer", value: { seat: seat.number, difficulty } }),
            )
          }
        />
      )}
    </li>
  );
}

function FreeSeat({ battle, number }: { battle: Battle; number: number }) {
  const { room, seat } = battle;
  return (
    <li class="row free">
      <span class="grow muted">Free</span>
      {useHosting(battle) && (
        <Action
          class="small"
          run={() => room.commandTable({ case: "seatComputer", value: { seat: number } })}
        >
          Add computer
        </Action>
      )}
      <Action class={seat ? "small" : "small primary"} run={() => room.takeSeat(number)}>
        {seat ? "Move here" : "Sit here"}
      </Action>
    </li>
  );
}

function Bench({ battle, team }: { battle: Battle; team: Team }) {
  const { taken = [], free = [] } = battle.view.seating ?? {};
  const numbers = [...taken.map(({ number }) => number), ...free]
    .filter((number) => number >= FIRST_RED_SEAT === (team === Team.ENEMY))
    .sort();
  return (
    <div>
      <h3 class="row">
        <SideMark team={team} /> {colourOf(team)} side
      </h3>
      <ul class="bench" aria-label={`${colourOf(team)} seats`}>
        {numbers.map((number) => {
          const seat = taken.find((other) => other.number === number);
          return seat ? (
            <TakenSeat key={number} battle={battle} seat={seat} />
          ) : (
            <FreeSeat key={number} battle={battle} number={number} />
          );
        })}
      </ul>
    </div>
  );
}

function kindOf({ view, table }: Battle): string {
  if (view.info?.playtest) return "Playtest";
  if (table?.rated) return "Rated match";
  return table?.settings?.listed ? "Public room" : "Private room";
}

/** A skirmish before the fighting: its terms, who sits where, and its briefing. */
export function Muster(battle: Battle) {
  const { room, view, table } = battle;
  if (!table?.settings || !view.info) return null;
  return (
    <section class="muster paper stack" aria-label="Room">
      <header class="stack tight">
        <h2>{kindOf(battle)}</h2>
        <p>{termsText({ ...table, rated: false })}</p>
        <p class="muted">{penaltyText(table.settings)}</p>
      </header>
      {table.startAtMs > 0 && (
        <p class="warning">
          The battle begins in <Countdown atMs={table.startAtMs} /> at the latest. If a player is
          missing then, it is called off.
        </p>
      )}
      <Bench battle={battle} team={Team.PLAYER} />
      <Bench battle={battle} team={Team.ENEMY} />
      <Onlookers room={room} />
      {view.info.invitation && <Invitation code={view.info.invitation} />}
      {view.info.briefing.length > 0 && (
        <div>
          <h3>Briefing</h3>
          <Lines lines={view.info.briefing} />
        </div>
      )}
    </section>
  );
}
