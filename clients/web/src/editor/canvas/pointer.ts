// The mouse and fingers on the map. One of them works the tool; other buttons and pairs pan.
import type { Camera } from "../../battle/camera";
import { gap, type Point } from "../../battle/geometry";
import { drag, pixelOn, turnWheel } from "../../battle/steering";
import type { Desk } from "../desk";
import { cellUnder, within } from "../document/cells";
import { paintsTerrain } from "../toolbox";
import type { Cursor } from "./painter";

const SLOP_PX = 6;

export function watchPointer(surface: HTMLElement, camera: Camera, desk: Desk, cursor: Cursor) {
  const pressed = new Map<number, Point>();
  let gesture: "stroke" | "press" | "pan" = "pan";

  const pixelOf = (event: MouseEvent) => pixelOn(surface, event);
  const placeOf = (event: MouseEvent): Point => {
    const [pixel, { x, y, size }] = [pixelOf(event), camera.state];
    return { x: (pixel.x - x) / size, y: (pixel.y - y) / size };
  };
  const onMap = ({ x, y }: Point): Point => {
    const { width, height } = desk.work.state.plan;
    const held = (at: number, cells: number) => Math.max(0, Math.min(cells - 0.01, at));
    return { x: held(x, width), y: held(y, height) };
  };

  const down = (event: PointerEvent) => {
    // First, so that a field that is being typed in is done with before the selection changes.
    surface.querySelector<HTMLElement>("[role=application]")?.focus({ preventScroll: true });
    surface.setPointerCapture(event.pointerId);
    pressed.set(event.pointerId, pixelOf(event));
    desk.cancel();
    gesture = "pan";
    const [place, { plan }] = [placeOf(event), desk.work.state];
    if (pressed.size > 1 || event.button !== 0 || !within(plan, place)) return;
    cursor.update({ place, byKeyboard: false });
    const { x, y } = cellUnder(place);
    const terrain = event.altKey && paintsTerrain(desk.state.kit.tool) && plan.rows[y]?.[x];
    if (terrain) desk.load({ terrain });
    else gesture = desk.begin(place) ? "stroke" : "press";
  };
  const move = (event: PointerEvent) => {
    const [pixel, place] = [pixelOf(event), placeOf(event)];
    const before = pressed.get(event.pointerId);
    if (!before) {
      const inside = within(desk.work.state.plan, place);
      if (!desk.state.stroke)
        cursor.update({ place: inside ? place : undefined, byKeyboard: false });
      return;
    }
    if (gesture === "press" && gap(before, pixel) < SLOP_PX) return;
    if (gesture === "stroke") {
      pressed.set(event.pointerId, pixel);
      cursor.update({ place: onMap(place) });
      desk.extend(onMap(place));
      return;
    }
    gesture = "pan";
    drag(camera, pressed, event.pointerId, pixel);
  };
  const up = (event: PointerEvent) => {
    if (!pressed.delete(event.pointerId)) return;
    if (event.type === "pointercancel") desk.cancel();
    else if (gesture === "stroke") desk.finish();
    else if (gesture === "press") desk.selectRoomAt(cellUnder(placeOf(event)));
  };
  const leave = ({ pointerType }: PointerEvent) => {
    if (pointerType === "mouse" && !cursor.state.byKeyboard) cursor.update({ place: undefined });
  };
  const wheel = (event: WheelEvent) => turnWheel(camera, surface, event);

  const stopper = new AbortController();
  const options = { signal: stopper.signal, passive: false };
  surface.addEventListener("pointerdown", down, options);
  surface.addEventListener("pointermove", move, options);
  surface.addEventListener("pointerup", up, options);
  surface.addEventListener("pointercancel", up, options);
  surface.addEventListener("pointerleave", leave, options);
  surface.addEventListener("wheel", wheel, options);
  // What browsers make of these would take the focus, open a menu or swallow the next tap.
  for (const type of ["mousedown", "contextmenu", "touchmove"])
    surface.addEventListener(type, (event) => event.cancelable && event.preventDefault(), options);
  return () => stopper.abort();
}
