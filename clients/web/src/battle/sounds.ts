import { Awareness, type BattleView } from "../gen/guandu/v1/battle_pb";
import type { Sound } from "../sound/score";
import type { Motion, Scene, Tone } from "./scene";

const OF_TONE: Partial<Record<Tone, Sound>> = {
  harm: "hit",
  miss: "miss",
  heal: "heal",
  glory: "glory",
};

const OF_MOTION: Partial<Record<Motion["kind"], Sound>> = {
  walk: "step",
  cast: "spell",
  blast: "spell",
  fall: "fall",
  arrive: "drums",
  escape: "confirm",
  bump: "hit",
  snap: "hit",
  noise: "ping",
};

/** The sound that goes with what has just come on stage. The viewer's own turn has a chime. */
export function soundOf({ motion, banner }: Partial<Scene>, view: BattleView): Sound | undefined {
  if (banner?.alarm) return "alarm";
  if (banner) return banner.team === view.info?.viewer ? undefined : "drums";
  if (motion?.kind === "caption") return OF_TONE[motion.tone];
  if (motion?.kind === "notice") return motion.awareness === Awareness.SEEN ? "alarm" : "click";
  return motion && OF_MOTION[motion.kind];
}
