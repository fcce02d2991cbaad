import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Standing } from "../gen/guandu/v1/battle_pb";
import { Ending } from "../gen/guandu/v1/table_pb";
import { Change } from "../ladder/rating";
import { homePath, replayPath } from "../routes";
import { seatOf } from "../session";
import { play } from "../sound/sound";
import { backToConquest } from "../table/conquest-strip";
import { Rematch } from "../table/rematch";
import { endingText } from "../table/terms";
import { Name, SideMark } from "../ui/name";
import { colourOf } from "../words";
import type { Battle } from "./context";
import { Face } from "./face";
import { isFriend, isOfConquest } from "./units";

const FACES_SHOWN = 5;

function headline({ view: { info, flow }, table }: Battle): string {
  if (table?.ending === Ending.CALLED_OFF) return "Called off";
  if (!flow?.winner) return "Draw";
  if (!info?.viewer) return `${colourOf(flow.winner)} wins`;
  return flow.winner === info.viewer ? "Victory" : "Defeat";
}

function explanation({ view, table, campaign }: Battle): string {
  const { info, flow } = view;
  if (!flow) return "";
  const how = endingText(table?.ending ?? Ending.FOUGHT, flow.winner, flow.turn);
  if (!campaign || !info?.viewer || isOfConquest(view)) return how;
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

/** Who fought on the viewer's side, and what it cost. */
function Tally({ view, table }: Battle) {
  const { info, flow, units } = view;
  if (!info?.viewer || !flow?.turn || table?.ending === Ending.CALLED_OFF) return null;
  const army = units.filter((unit) => isFriend(view, unit) && unit.standing !== Standing.RESERVE);
  const fallen = units.filter(({ standing }) => standing === Standing.DEFEATED);
  const lost = fallen.filter((unit) => isFriend(view, unit)).length;
  const figures = { Turns: flow.turn, "Foes defeated": fallen.length - lost, Losses: lost };
  const mood = !flow.winner ? 0 : flow.winner === info.viewer ? 1 : 3;
  return (
    <>
      <div class="veterans">
        {army.slice(0, FACES_SHOWN).map((unit) => (
          <span
            key={unit.id}
            class={fallen.includes(unit) ? "fallen" : ""}
            title={unit.identity?.name}
          >
            <Face unit={unit} variant={fallen.includes(unit) ? 3 : mood} />
          </span>
        ))}
      </div>
      <dl class="tally">
        {Object.entries(figures).map(([label, figure]) => (
          <div key={label}>
            <dt>{label}</dt>
            <dd>{figure}</dd>
          </div>
        ))}
      </dl>
    </>
  );
}

export function Result(battle: Battle) {
  const { room, view, campaign } = battle;
  const title = headline(battle);
  const [aside, setAside] = useState(false);
  const heading = useRef<HTMLHeadingElement>(null);
  useLayoutEffect(() => {
    if (title === "Victory" || title === "Defeat") play(title === "Victory" ? "victory" : "defeat");
    if (!document.activeElement?.matches("input")) heading.current?.focus({ preventScroll: true });
  }, [title]);
  if (aside) {
    return (
      <button type="button" class="primary skip-ahead" onClick={() => setAside(false)}>
        Show the result
      </button>
    );
  }
  return (
    <section class="curtain centered" aria-label="Result">
      <div class={`result paper stack ${title === "Defeat" ? "lost" : ""}`}>
        <p class="eyebrow">{view.info?.name}</p>
        <h2 ref={heading} tabIndex={-1}>
          {title}
        </h2>
        <p>{explanation(battle)}</p>
        <Tally {...battle} />
        <Ratings {...battle} />
        {isOfConquest(view) ? (
          <button type="button" class="primary large" onClick={() => backToConquest(battle)}>
            Return to the conquest
          </button>
        ) : campaign ? (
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
        <button type="button" class="small quiet" onClick={() => setAside(true)}>
          Look at the field
        </button>
      </div>
    </section>
  );
}
