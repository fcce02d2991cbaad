// The keys that work on the map. Those that stand for a button are on that button.
import type { Camera } from "./camera";
import type { Battle } from "./context";
import { targetIds } from "./draft";
import { type Point, samePoint } from "./geometry";
import { pick, pointAt } from "./picking";
import { idleUnits, isFielded, isFriend, unitAt, unitById } from "./units";

const PAN_CELLS = 3;
const ARROWS: Record<string, Point> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};

/** Where the cursor appears, and the camera starts. */
export function startingCell({ view, draft, seat }: Battle): Point {
  const friend = view.units.find((unit) => isFielded(unit) && isFriend(view, unit));
  const unit = unitById(view, draft.selectedId) ?? idleUnits(view, seat)[0] ?? friend;
  return unit?.position ?? { x: 0, y: 0 };
}

function stepped(battle: Battle, way: Point): Point {
  const { hover } = battle.draft;
  const { width = 1, height = 1 } = battle.view.board ?? {};
  if (!hover) return startingCell(battle);
  return {
    x: Math.max(0, Math.min(width - 1, hover.x + way.x)),
    y: Math.max(0, Math.min(height - 1, hover.y + way.y)),
  };
}

/** Goes round the selected unit's targets or, if it has none, round the foes. */
function nextTarget({ view, draft }: Battle): Point | undefined {
  const targets = targetIds(draft).flatMap((id) => unitById(view, id) ?? []);
  const foes = view.units.filter((unit) => isFielded(unit) && !isFriend(view, unit));
  const round = targets.length > 0 ? targets : foes;
  const here = round.findIndex(({ position }) => samePoint(position, draft.hover));
  return round[(here + 1) % round.length]?.position;
}

/** Returns whether the key meant something. `focused`: no other control has the keyboard. */
export function pressOnBoard(
  { key, shiftKey, repeat }: KeyboardEvent,
  battle: Battle,
  camera: Camera,
  focused: boolean,
): boolean {
  const { view, draft, orders } = battle;
  const lookAt = (cell: Point | undefined) => {
    if (cell) camera.reveal(cell, 1.5);
    if (cell) orders.hover(cell);
  };
  const way = ARROWS[key];
  const letter = key.toLowerCase();
  if (way && shiftKey) {
    const stride = PAN_CELLS * camera.state.size;
    camera.pan(-way.x * stride, -way.y * stride);
  } else if (way) {
    lookAt(stepped(battle, way));
  } else if (focused && (key === "Enter" || key === " ")) {
    if (repeat) return true;
    const cell = draft.hover ?? startingCell(battle);
    if (battle.scene.dialogue) battle.playback.nextLine();
    else pick(battle, cell);
  } else if (letter === "n") {
    orders.selectNext(shiftKey ? -1 : 1);
    lookAt(unitById(view, orders.state.selectedId)?.position);
  } else if (letter === "t") {
    lookAt(nextTarget(battle));
  } else if (letter === "p") {
    const looked = [unitAt(view, draft.hover), unitById(view, draft.selectedId)];
    const foe = looked.find((unit) => unit && !isFriend(view, unit));
    if (foe && battle.seat) orders.threats.togglePin(foe.id);
  } else if (letter === "g") {
    pointAt(battle, draft.hover);
  } else {
    return false;
  }
  return true;
}
