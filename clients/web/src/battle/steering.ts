// What the battle's map and the editor's share in tying a camera to the page.
import type { Camera } from "./camera";
import { between, gap, type Point } from "./geometry";

const WHEEL_ZOOM = 0.0015;
const WHEEL_LINE_PX = 32;

export function pixelOn(surface: HTMLElement, { clientX, clientY }: MouseEvent): Point {
  const { left, top } = surface.getBoundingClientRect();
  return { x: clientX - left, y: clientY - top };
}

/** Moves one of the `pressed` pointers: the map follows it, and a pair pinches. */
export function drag(camera: Camera, pressed: Map<number, Point>, id: number, to: Point): void {
  const from = pressed.get(id) ?? to;
  const other = [...pressed].find(([otherId]) => otherId !== id)?.[1];
  pressed.set(id, to);
  camera.pan((to.x - from.x) / pressed.size, (to.y - from.y) / pressed.size);
  if (other && gap(from, other) > 0)
    camera.zoom(gap(to, other) / gap(from, other), between(to, other, 0.5));
}

export function turnWheel(camera: Camera, surface: HTMLElement, event: WheelEvent): void {
  event.preventDefault();
  const unit = event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : WHEEL_LINE_PX;
  if (Math.abs(event.deltaX) > Math.abs(event.deltaY)) camera.pan(-event.deltaX * unit, 0);
  else camera.zoom(Math.exp(-event.deltaY * unit * WHEEL_ZOOM), pixelOn(surface, event));
}

/** Lays the map's place on screen out in CSS, so that what is pinned to cells moves with it. */
export function frame(viewport: HTMLElement, { state: { x, y, size } }: Camera): void {
  for (const [name, pixels] of Object.entries({ x, y, size }))
    viewport.style.setProperty(`--map-${name}`, `${pixels}px`);
}
