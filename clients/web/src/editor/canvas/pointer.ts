// The mouse and fingers on the map. One of them works the tool; other buttons and pairs pan.
import type { Camera } from "../../battle/camera";
import { between, type Point } from "../../battle/geometry";
import type { Desk } from "../desk";
import { cellUnder, within } from "../document/cells";
import { paintsTerrain } from "../toolbox";
import type { Cursor } from "./painter";

const SLOP_PX = 6;
const WHEEL_ZOOM = 0.0015;
const WHEEL_LINE_PX = 32;
const gap = (a: Point, b: Point) => Math.hypot(a.x - b.x, a.y - b.y);

export function watchPointer(surface: HTMLElement, camera: Camera, desk: Desk, cursor: Cursor) {
  const pressed = new Map<number, Point>();
  let gesture: "stroke" | "press" | "pan" = "pan";

  const pixelOf = ({ clientX, clientY }: MouseEvent): Point => {
    const { left, top } = surface.getBoundingClientRect();
    return { x: clientX - left, y: clientY - top };
  };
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
    pressed.set(event.pointerId, pixel);
    if (gesture === "stroke") {
      cursor.update({ place: onMap(place) });
      desk.extend(onMap(place));
      return;
    }
    gesture = "pan";
    const other = [...pressed].find(([id]) => id !== event.pointerId)?.[1];
    camera.pan((pixel.x - before.x) / pressed.size, (pixel.y - before.y) / pressed.size);
    if (other && gap(before, other) > 0)
      camera.zoom(gap(pixel, other) / gap(before, other), between(pixel, other, 0.5));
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
  const wheel = (event: WheelEvent) => {
    event.preventDefault();
    const unit = event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : WHEEL_LINE_PX;
    if (Math.abs(event.deltaX) > Math.abs(event.deltaY)) camera.pan(-event.deltaX * unit, 0);
    else camera.zoom(Math.exp(-event.deltaY * unit * WHEEL_ZOOM), pixelOf(event));
  };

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
