import { storedSetting, storeSetting } from "../memory";
import { Store } from "../store";

export const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

/** `time` multiplies the length of every animation. */
export const PACES = [
  { name: "normal", mark: "1×", time: 1 },
  { name: "fast", mark: "2×", time: 0.5 },
  { name: "instant", mark: "∞", time: 0 },
] as const;

type Pace = (typeof PACES)[number];

export const pacing = new Store<{ chosen?: Pace }>({
  chosen: PACES.find(({ name }) => name === storedSetting("pace")),
});

export const pace = (): Pace => pacing.state.chosen ?? PACES[reducedMotion.matches ? 2 : 0];

export function choosePace(chosen: Pace): void {
  storeSetting("pace", chosen.name);
  pacing.update({ chosen });
}

export const nextPace = () => choosePace(PACES[PACES.indexOf(pace()) + 1] ?? PACES[0]);
