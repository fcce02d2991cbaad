import { useRef, useState } from "preact/hooks";
import { type BattleView, Stage } from "../gen/guandu/v1/battle_pb";
import { Team } from "../gen/guandu/v1/common_pb";
import { Ending } from "../gen/guandu/v1/table_pb";
import type { Room } from "../net/room";
import { amendAddress, battlePath, replayPath } from "../routes";
import { useRoom } from "../session";
import { useStore } from "../store";
import { endingText } from "../table/terms";
import { useAnswer } from "../ui/answer";
import { People } from "../ui/name";
import { DeadEnd, Loading, Notice, useTitle } from "../ui/status";
import { colourOf } from "../words";
import { loadReel, type Reel } from "./reel";
import { ReplayScreen } from "./replay-screen";

/** Whoever's view it is, nobody in a replay is "you". */
const unseated = (view: BattleView) => ({ ...view, seating: undefined, table: undefined });

/** Each side's view has frames of its own, so a change of view keeps to the turn. */
function sameMoment(reel: Reel, last: { reel: Reel; position: number } | undefined) {
  if (!last) return undefined;
  if (last.position === last.reel.frames.length - 1) return reel.frames.length - 1;
  const mark = last.reel.turns.findLast(({ position }) => position <= last.position);
  return reel.turns.find(({ turn }) => turn === mark?.turn)?.position ?? 0;
}

function Cast({ view: { seating, table, flow } }: { view: BattleView }) {
  const side = (team: Team) => (
    <People seats={seating?.taken.filter((seat) => seat.team === team) ?? []} />
  );
  return (
    <div class="table-strip">
      <div class="camp-of">{side(Team.PLAYER)}</div>
      {flow && (
        <p class="muted">
          {flow.winner ? `${colourOf(flow.winner)} won. ` : ""}
          {endingText(table?.ending ?? Ending.FOUGHT, flow.winner, flow.turn)}
        </p>
      )}
      <div class="camp-of enemy">{side(Team.ENEMY)}</div>
    </div>
  );
}

const sideName = (team: Team) => (team ? colourOf(team) : "Onlooker");

/** Whose view, and which frame of it, the address names. Either may be empty. */
interface Bookmark {
  side: string;
  frame: string;
}

function FinishedBattle({ room, final, ...mark }: { room: Room; final: BattleView } & Bookmark) {
  const { viewer = Team.UNSPECIFIED, rules, name } = final.info ?? {};
  // The server reads "no side" as the asker's own, so only an onlooker has the onlooker's view.
  const sides = [Team.PLAYER, Team.ENEMY, ...(viewer ? [] : [Team.UNSPECIFIED])];
  const marked = sides.find((team) => sideName(team).toLowerCase() === mark.side);
  const [wanted, setWanted] = useState(
    marked ?? (viewer || (rules?.fog ? Team.PLAYER : Team.UNSPECIFIED)),
  );
  const shown = useRef<{ reel: Reel; position: number }>();
  const { answer, problem } = useAnswer(async () => {
    const reel = await loadReel(
      room,
      { side: wanted, start: { case: "fromVersion", value: 0 } },
      unseated,
    );
    const frame =
      marked === wanted && /^\d+$/.test(mark.frame)
        ? Math.min(Number(mark.frame), reel.frames.length - 1)
        : undefined;
    return { side: wanted, reel, from: sameMoment(reel, shown.current) ?? frame };
  }, wanted);
  useTitle(`Replay · ${name}`);
  if (problem) return <DeadEnd title="This replay cannot be shown" reason={problem} />;
  if (!answer) return <Loading link={room.link} />;

  const { side, reel, from } = answer;
  const tools = (
    <>
      {sides.map((team) => (
        <button
          key={team}
          type="button"
          aria-pressed={team === side}
          onClick={() => setWanted(team)}
        >
          {sideName(team)}'s view
        </button>
      ))}
      <a class="button" href={battlePath(room.id)}>
        Result and chat
      </a>
    </>
  );
  const onPosition = (position: number) => {
    shown.current = { reel, position };
  };
  const onRest = (position: number) =>
    amendAddress(`${replayPath(room.id)}/${sideName(side).toLowerCase()}/${position}`);
  return (
    <ReplayScreen
      key={reel}
      room={room}
      reel={reel}
      label="replay"
      from={from}
      onPosition={onPosition}
      onRest={onRest}
      tools={tools}
      strip={<Cast view={final} />}
    />
  );
}

export function ReplayRoom({ id, ...mark }: { id: string } & Bookmark) {
  const room = useRoom(id);
  const { battle } = useStore(room);
  const { refusal } = useStore(room.link);
  if (!battle || refusal) return <Loading link={room.link} />;
  if (battle.flow?.stage === Stage.FINISHED)
    return <FinishedBattle room={room} final={battle} {...mark} />;
  return (
    <Notice title="This battle is not over">
      <p>Its replay opens when it ends.</p>
      <a class="button primary" href={battlePath(id)}>
        Go to the battle
      </a>
    </Notice>
  );
}
