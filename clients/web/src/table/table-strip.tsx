import type { Battle } from "../battle/context";
import { isReplaceable } from "../battle/units";
import { Stage } from "../gen/guandu/v1/battle_pb";
import { Team } from "../gen/guandu/v1/common_pb";
import { Action } from "../ui/action";
import { Name, People } from "../ui/name";
import { Countdown, SideClock } from "./clock";
import { DrawOffer } from "./draw";

function Side({ battle: { view, table, seat }, team }: { battle: Battle; team: Team }) {
  const clock = table?.clocks.find((other) => other.team === team);
  return (
    <div class={team === Team.ENEMY ? "camp-of enemy" : "camp-of"}>
      <People seats={view.seating?.taken.filter((other) => other.team === team) ?? []} />
      {clock && <SideClock clock={clock} settings={table?.settings} own={team === seat?.team} />}
    </div>
  );
}

/** The one thing that most needs an answer. */
function Pressing(battle: Battle) {
  const { room, view, table, seat } = battle;
  if (!table || view.flow?.stage !== Stage.FIGHTING) return null;
  if (seat?.computer) {
    return (
      <div class="pressing">
        <span role="status">The computer is standing in for you.</span>
        <Action class="small primary" run={() => room.takeSeat(seat.number)}>
          Take your seat back
        </Action>
      </div>
    );
  }
  if (table.drawOfferedBy)
    return (
      <div class="pressing">
        <DrawOffer {...battle} />
      </div>
    );
  const [absence] = table.absences
    .filter(({ goneAtMs }) => goneAtMs > 0)
    .sort((a, b) => Number(a.goneAtMs - b.goneAtMs));
  const absent = view.seating?.taken.find(({ number }) => number === absence?.seat);
  if (!absence || !absent) return null;
  return (
    <div class="pressing" data-testid="absence">
      <Name account={absent.account} />{" "}
      <span>
        is away, and {isReplaceable(view, absent) ? "is replaced" : "forfeits"} in{" "}
        <Countdown atMs={absence.goneAtMs} />
      </span>
    </div>
  );
}

/** The band of names and clocks above a skirmish. Its height never changes. */
export function TableStrip(battle: Battle) {
  if (!battle.table) return null;
  return (
    <div class="table-strip">
      <Side battle={battle} team={Team.PLAYER} />
      <Pressing {...battle} />
      <Side battle={battle} team={Team.ENEMY} />
    </div>
  );
}
