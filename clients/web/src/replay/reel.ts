import type { BattleView, Cue } from "../gen/guandu/v1/battle_pb";
import { Refusal } from "../net/connection";
import type { ReplayQuery, Room } from "../net/room";
import { applyBattleDiff } from "../net/view";

export interface Frame {
  version: number;
  view: BattleView;
  /** What led to it from the frame before. */
  cues: Cue[];
}

/** A stretch of a battle, held whole so that seeking needs no request. */
export interface Reel {
  frames: [Frame, ...Frame[]];
  /** Each turn within the stretch, and the frame at which it begins. */
  turns: { turn: number; position: number }[];
}

/** `dress` changes each view for the screen. */
export async function loadReel(
  room: Room,
  query: ReplayQuery,
  dress = (view: BattleView) => view,
): Promise<Reel> {
  const first = await room.replay(query);
  const { start, lastVersion } = first;
  if (start?.view.case !== "battle")
    throw new Refusal("bad_answer", "The replay has no beginning.");
  let view = start.view.value;
  const frames: Reel["frames"] = [{ version: start.version, view: dress(view), cues: [] }];
  for (let part = first; ; ) {
    for (const { version, view: change, cues } of part.diffs) {
      if (change.case === "battle") view = applyBattleDiff(view, change.value);
      frames.push({ version, view: dress(view), cues });
    }
    if (part.endVersion >= lastVersion || part.diffs.length === 0) break;
    part = await room.replay({
      side: query.side,
      start: { case: "fromVersion", value: part.endVersion },
    });
  }
  const turns = first.turns
    .filter(({ version }) => version >= start.version)
    .map(({ turn, version }) => ({
      turn,
      position: frames.findIndex((frame) => frame.version >= version),
    }))
    .filter(({ turn, position }) => turn > 0 && position >= 0);
  return { frames, turns };
}
