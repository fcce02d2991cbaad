import { Chat } from "../chat/chat";
import type { Seat } from "../gen/guandu/v1/common_pb";
import { ConquestStage } from "../gen/guandu/v1/conquest_pb";
import { go, homePath } from "../routes";
import { isHost, seatName } from "../session";
import { Action } from "../ui/action";
import { confirmed } from "../ui/confirm";
import { Invitation, Onlookers, Seats } from "../ui/party";
import type { Court } from "./court";
import { NationLink, Part } from "./parts";
import { durationText } from "./terms";

async function leave({ room, nation }: Court): Promise<void> {
  const sure = await confirmed({
    title: "Leave the conquest?",
    detail: `${nation ? `The computer will lead ${nation.name}. ` : ""}Only the invitation link can bring you back.`,
    action: "Leave",
  });
  if (!sure) return;
  await room.leaveSeat();
  go(homePath);
}

async function unseat({ room }: Court, seat: Seat): Promise<void> {
  const sure = await confirmed({
    title: `Remove ${seatName(seat)}?`,
    detail: "The computer will lead their nation, and the months will no longer wait for them.",
    action: "Remove",
  });
  if (sure) await room.commandTable({ case: "kick", value: { seat: seat.number } });
}

export function Players({ court }: { court: Court }) {
  const { room, view, seat, stage } = court;
  const { minutesPerMonth = 0, minutesPerBattle = 0 } = view.info?.settings ?? {};
  const note = (taken: Seat) => {
    const { number } = taken;
    const leader = view.leaders?.leaders.find((one) => one.seat === number);
    return (
      <>
        {leader && stage === ConquestStage.ORDERS && (leader.ready ? "✓ ready " : "giving orders ")}
        <NationLink court={court} id={leader?.nationId ?? 0} otherwise="no nation" />{" "}
        {isHost(view.seating, seat) && taken !== seat && stage !== ConquestStage.OVER && (
          <Action
            class="small"
            label={`Remove ${seatName(taken)}`}
            run={() => unseat(court, taken)}
          >
            Remove
          </Action>
        )}
      </>
    );
  };
  return (
    <>
      <h2>Players</h2>
      <Seats room={room} seating={view.seating} note={note} />
      <Onlookers room={room} />
      {view.info?.invitation && <Invitation code={view.info.invitation} />}
      <div class="stack tight">
        <h3>Chat</h3>
        <Chat room={room} seated={seat !== undefined} />
      </div>
      <Part title="Terms">
        <p class="muted">
          {view.info?.worldTitle}. A month turns when all are ready
          {minutesPerMonth > 0 && `, or after ${durationText(minutesPerMonth)}`}.
          {minutesPerBattle > 0 &&
            ` The computer takes over a battle after ${durationText(minutesPerBattle)}.`}
        </p>
      </Part>
      {seat && <Action run={() => leave(court)}>Leave the conquest</Action>}
    </>
  );
}
