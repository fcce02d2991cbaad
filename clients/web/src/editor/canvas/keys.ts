// The keyboard on the map.
import { type Camera, ZOOM_STEP } from "../../battle/camera";
import type { Desk } from "../desk";
import { beside, cellUnder, type Side, STEPS, within } from "../document/cells";
import { spansCorners } from "../toolbox";
import type { Cursor } from "./painter";

const PAN_PX = 80;
const ARROWS: Record<string, Side> = {
  ArrowUp: "north",
  ArrowRight: "east",
  ArrowDown: "south",
  ArrowLeft: "west",
};

/** Tells whether the key meant something. */
export function pressOnMap(event: KeyboardEvent, desk: Desk, camera: Camera, cursor: Cursor) {
  const { key, shiftKey, ctrlKey, metaKey, altKey } = event;
  if (ctrlKey || metaKey || altKey) return false;
  const { stroke, kit } = desk.state;
  const { plan } = desk.work.state;
  const { place } = cursor.state;
  const here = place && within(plan, place) ? cellUnder(place) : { x: 0, y: 0 };
  const side = ARROWS[key];
  const next = side && place && within(plan, beside(here, side)) ? beside(here, side) : here;
  const centre = { x: next.x + 0.5, y: next.y + 0.5 };

  if (side && shiftKey) camera.pan(-STEPS[side].x * PAN_PX, -STEPS[side].y * PAN_PX);
  else if (side) {
    cursor.update({ place: centre, byKeyboard: true });
    desk.extend(centre);
    camera.reveal(next, 1.5);
  } else if (key === "Enter" || key === " ") {
    cursor.update({ place: centre, byKeyboard: true });
    if (stroke) desk.finish();
    else if (!desk.begin(centre, true)) desk.selectRoomAt(here);
    else if (key === "Enter" && !spansCorners(kit.tool)) desk.finish();
  } else if (key === "+" || key === "=") camera.zoom(ZOOM_STEP);
  else if (key === "-") camera.zoom(1 / ZOOM_STEP);
  else if (key === "0") camera.showAll();
  else return false;
  return true;
}
