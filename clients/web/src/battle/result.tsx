import { Ending } from "../gen/guandu/v1/table_pb";
import { Change } from "../ladder/rating";
import { homePath, replayPath } from "../routes";
import { seatOf } from "../session";
import { Rematch } from "../table/rematch";
import { endingText } from "../table/terms";
import { Name, SideMark } from "../ui/name";
import { colourOf } from "../words";
import type { Battle } from "./context";

function headline({ view: { info, flow }, table }: Battle): string {
  if (table?.ending === Ending.CALLED_OFF) return "Called off";
  if (!flow?.winner) return "Draw";
  if (!info?.viewer) return `${colourOf(flow.winner)} wins`;
  return flow.winner === info.viewer ? "Victory" : "Defeat";
}

function explanation({ view: { info, flow }, table, campaign }: Battle): string {
  if (!flow) return "";
  const how = endingText(table?.ending ?? Ending.FOUGHT, flow.winner, flow.turn);
  if (!campaign || !info?.viewer) return how;
  if (info.replay) return `${how} A replay changes nothing in the save.`;
  return flow.winner === info.viewer
    ? how
    : `${how} Your save is as it was: regroup and try again.`;
}

function Ratings({ view, table }: Battle) {
  if (!table?.rated || table.ending === Ending.CALLED_OFF) return null;
  if (table.ratingChanges.length === 0) return <p class="muted">Working out the ratings…</p>;
  return (
    <ul class="seats ratings" aria-label="Ratings">
      {table.ratingChanges.map((change) => {
        const seat = seatOf(view.seating, change.accountId);
        return (
          seat && (
            <li key={change.accountId}>
              <SideMark team={seat.team} />
              <Name account={seat.account} /> <Change change={change} />
            </li>
          )
        );
      })}
    </ul>
  );
}

export function Result(battle: Battle) {
  const { room, view, campaign } = battle;
  const title = headline(battle);
  return (
    <section class="curtain centered" aria-label="Result">
      <div class={`result paper stack ${title === "Defeat" ? "lost" : ""}`}>
        <p class="eyebrow">{view.info?.name}</p>
        <h2>{title}</h2>
        <p>{explanation(battle)}</p>
        <Ratings {...battle} />
        {campaign ? (
          <button type="button" class="primary large" onClick={campaign.toCamp}>
            Return to camp
          </button>
        ) : (
          <>
            <Rematch {...battle} />
            <div class="row even">
              {Boolean(view.flow?.turn) && (
                <a class="button" href={replayPath(room.id)}>
                  Watch the replay
                </a>
              )}
              <a class="button" href={homePath}>
                Back to the start
              </a>
            </div>
          </>
        )}
      </div>
    </section>
  );
}
