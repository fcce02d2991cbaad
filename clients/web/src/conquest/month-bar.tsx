import { ConquestStage } from "../gen/guandu/v1/conquest_pb";
import { conquestPath } from "../routes";
import { seatName } from "../session";
import { Countdown } from "../table/clock";
import { Action } from "../ui/action";
import { confirmed } from "../ui/confirm";
import { counted, dateText, listText } from "../words";
import { involves } from "./clashes";
import { type Court, seatNumbered } from "./court";

const MOST_NAMED = 3;

/** The other people who have yet to say that they are ready. */
export const awaited = (court: Court) =>
  (court.view.leaders?.leaders ?? [])
    .filter(({ seat, ready }) => !ready && seat !== court.seat?.number)
    .map(({ seat }) => seatName(seatNumbered(court, seat)));

export const ownBattle = (court: Court) =>
  court.view.clashes?.open.find(
    (clash) => clash.battleId && !clash.ended && involves(court, clash),
  );

function standingText(court: Court): string {
  const { stage, view, nation, seat } = court;
  const others = awaited(court);
  if (stage === ConquestStage.OVER) return "The conquest is over.";
  if (view.status?.calendarError) return "The calendar has stopped.";
  if (stage === ConquestStage.PRELUDE)
    return `The years of peace are passing, until ${dateText(view.info?.warBegins).toLowerCase()}…`;
  if (stage === ConquestStage.BATTLES) return "The month turns when its battles have ended.";
  if (court.turning) return "The month is turning…";
  if (!seat) return "You are watching.";
  if (!nation) return "Choose a nation to lead.";
  if (others.length > MOST_NAMED) return `Waiting for ${others.length} players.`;
  if (others.length > 0) return `Waiting for ${listText(others, "and")}.`;
  if (court.ready) return "The month is turning…";
  return view.leaders?.leaders.length === 1 ? "Give your orders." : "Everybody else is ready.";
}

async function setReady(court: Court, ready: boolean): Promise<void> {
  const idle = court.staff.filter(({ id, troopLeader }) => !troopLeader && !court.orders.has(id));
  if (ready && idle.length > 0 && !court.view.desk?.stance?.advisers) {
    const sure = await confirmed({
      title: "Leave officers idle?",
      detail: `Your advisers are off, so ${counted(idle.length, "officer")} will do nothing this month.`,
      action: "Leave them idle",
    });
    if (!sure) return;
  }
  await court.room.commandConquest({ case: "setReady", value: { ready } });
}

function NextStep({ court }: { court: Court }) {
  const { room, view, seat, stage, ready } = court;
  const battle = ownBattle(court);
  if (battle) {
    return (
      <a class="button primary" href={conquestPath(room.id, "battle", battle.battleId)}>
        To the battle
      </a>
    );
  }
  if (!seat && stage !== ConquestStage.OVER && view.seating?.free.length) {
    return (
      <Action class="primary" run={() => room.takeSeat()}>
        Take a seat
      </Action>
    );
  }
  if (!court.commanding) return null;
  const last = awaited(court).length === 0;
  const turning = court.turning || (ready && last);
  return (
    <Action
      class={ready && !turning ? "" : "primary"}
      obstacle={turning && "The month is turning."}
      run={() => setReady(court, !ready)}
    >
      {last ? "End month" : ready ? "Not ready" : "Ready"}
    </Action>
  );
}

/** What the month is waiting for, and the way to move it on. */
export function MonthBar({ court }: { court: Court }) {
  const turnsAtMs = court.view.status?.turnsAtMs;
  return (
    <footer class="month-bar">
      <div class="grow">
        <p role="status" data-testid="awaited">
          {standingText(court)}
        </p>
        {turnsAtMs ? (
          <p class="muted">
            The month turns in <Countdown atMs={turnsAtMs} />
          </p>
        ) : null}
      </div>
      <NextStep court={court} />
    </footer>
  );
}
