// Tells clicks, taps, holds, drags and pinches apart. The camera gets those that move it.
import type { Camera } from "./camera";
import { between, type Point } from "./geometry";

/** A pointer that strays further than this is dragging. */
const SLOP_PX = 8;
const HOLD_MS = 450;
const WHEEL_ZOOM = 0.0015;
const WHEEL_LINE_PX = 32;

export interface Hand {
  pick(cell: Point, event: PointerEvent): void;
  hover(cell: Point | undefined): void;
  cancel(): void;
}

const gap = (a: Point, b: Point) => Math.hypot(a.x - b.x, a.y - b.y);

/** Returns a way to stop. */
export function watchGestures(surface: HTMLElement, camera: Camera, hand: Hand): () => void {
  const pressed = new Map<number, Point>();
  let gesture: "press" | "hold" | "drag" = "press";
  let holding = 0;

  const pixelOf = ({ clientX, clientY }: MouseEvent): Point => {
    const { left, top } = surface.getBoundingClientRect();
    return { x: clientX - left, y: clientY - top };
  };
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
    const other = [...pressed].find(([id]) => id !== event.pointerId)?.[1];
    pressed.set(event.pointerId, pixel);
    camera.pan((pixel.x - before.x) / pressed.size, (pixel.y - before.y) / pressed.size);
    if (other && gap(before, other) > 0)
      camera.zoom(gap(pixel, other) / gap(before, other), between(pixel, other, 0.5));
  };
  const up = (event: PointerEvent) => {
    clearTimeout(holding);
    if (!pressed.delete(event.pointerId) || gesture !== "press" || event.type !== "pointerup")
      return;
    const cell = camera.cellAt(pixelOf(event));
    if (event.button === 2) hand.cancel();
    else if (event.button === 0 && cell) hand.pick(cell, event);
  };
  const wheel = (event: WheelEvent) => {
    event.preventDefault();
    const unit = event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : WHEEL_LINE_PX;
    if (Math.abs(event.deltaX) > Math.abs(event.deltaY)) camera.pan(-event.deltaX * unit, 0);
    else camera.zoom(Math.exp(-event.deltaY * unit * WHEEL_ZOOM), pixelOf(event));
  };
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
