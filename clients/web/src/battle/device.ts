// What the player last played with, so that hints can speak of clicks, taps or keys.
import { Store } from "../store";

export type Device = "mouse" | "touch" | "keys";

export const handling = new Store<{ device: Device }>({
  device: matchMedia("(pointer: coarse)").matches ? "touch" : "mouse",
});

function note(device: Device): void {
  if (device !== handling.state.device) handling.update({ device });
}

export const isTyping = ({ target }: Event) =>
  target instanceof Element && target.closest("input, select, textarea, dialog") !== null;

addEventListener(
  "pointerdown",
  ({ pointerType }) => note(pointerType === "mouse" ? "mouse" : "touch"),
  true,
);
addEventListener(
  "keydown",
  (event) => /^(Arrow|Enter$|Tab$)/.test(event.key) && !isTyping(event) && note("keys"),
  true,
);

export interface Wording {
  pick: string;
  back: string;
}

export const WORDING: Record<Device, Wording> = {
  mouse: { pick: "Click", back: "Right-click" },
  touch: { pick: "Tap", back: "A tap elsewhere" },
  keys: { pick: "Press Enter on", back: "Esc" },
};
