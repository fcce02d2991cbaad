// Tells clicks, taps, holds, drags and pinches apart. The camera gets those that move it.
import type { Camera } from "./camera";
import { gap, type Point } from "./geometry";
import { drag, pixelOn, turnWheel } from "./steering";

/** A pointer that strays further than this is dragging. */
const SLOP_PX = 8;
const HOLD_MS = 450;

export interface Hand {
  pick(cell: Point, event: PointerEvent): void;
  hover(cell: Point | undefined): void;
  cancel(): void;
}

/** Returns a way to stop. */
export function watchGestures(surface: HTMLElement, camera: Camera, hand: Hand): () => void {
  const pressed = new Map<number, Point>();
  let gesture: "press" | "hold" | "drag" = "press";
  let holding = 0;

  const pixelOf = (event: MouseEvent) => pixelOn(surface, event);
  const down = (event: PointerEvent) => {
    const pixel = pixelOf(event);
    clearTimeout(holding);
    if (event.isPrimary) pressed.clear();
    pressed.set(event.pointerId, pixel);
    gesture = pressed.size > 1 ? "drag" : "press";
    if (event.pointerType === "mouse" || gesture === "drag") return;
    holding = window.setTimeout(() => {
      if (gesture !== "press") return;
      gesture = "hold";
      hand.hover(camera.cellAt(pixel));
    }, HOLD_MS);
  };
  const move = (event: PointerEvent) => {
    const pixel = pixelOf(event);
    if (event.buttons === 0) pressed.delete(event.pointerId);
    const before = pressed.get(event.pointerId);
    if (!before || gesture === "hold") return hand.hover(camera.cellAt(pixel));
    if (gesture === "press" && gap(before, pixel) < SLOP_PX) return;
    gesture = "drag";
    surface.setPointerCapture(event.pointerId);
    drag(camera, pressed, event.pointerId, pixel);
  };
  const up = (event: PointerEvent) => {
    clearTimeout(holding);
    if (!pressed.delete(event.pointerId) || gesture !== "press" || event.type !== "pointerup")
      return;
    const cell = camera.cellAt(pixelOf(event));
    if (event.button === 2) hand.cancel();
    else if (event.button === 0 && cell) hand.pick(cell, event);
  };
  const wheel = (event: WheelEvent) => turnWheel(camera, surface, event);
  const leave = (event: PointerEvent) => event.pointerType === "mouse" && hand.hover(undefined);

  const stopper = new AbortController();
  const options = { signal: stopper.signal, passive: false };
  surface.addEventListener("pointerdown", down, options);
  surface.addEventListener("pointermove", move, options);
  surface.addEventListener("pointerup", up, options);
  surface.addEventListener("pointercancel", up, options);
  surface.addEventListener("pointerleave", leave, options);
  surface.addEventListener("wheel", wheel, options);
  surface.addEventListener("contextmenu", (event) => event.preventDefault(), options);
  const claim = (event: Event) => event.cancelable && event.preventDefault();
  // The click that a browser makes of a tap would land on whatever the tap has just opened.
  surface.addEventListener("touchend", claim, options);
  // A quick drag would become an unseen fling, and the next tap would only serve to stop that.
  surface.addEventListener("touchmove", claim, options);
  return () => {
    clearTimeout(holding);
    stopper.abort();
  };
}
