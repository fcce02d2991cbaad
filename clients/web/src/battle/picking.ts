import { attempt } from "../ui/toasts";
import type { Battle } from "./context";
import { moveTo } from "./draft";
import { type Point, samePoint } from "./geometry";
import { hasSight, hasTeammates, isOwn, unitAt } from "./units";

export function pointAt({ room, view, seat, orders }: Battle, cell: Point | undefined): void {
  orders.update({ pointing: false });
  if (cell && hasTeammates(view, seat)) attempt(room.point(cell));
}

/** What a click, a tap or Enter on a cell does. */
export function pick(battle: Battle, cell: Point, byTouch = false): void {
  const { view, scene, draft, orders, playback, seat, current } = battle;
  const occupant = unitAt(view, cell);
  const own = occupant !== undefined && isOwn(occupant, seat);
  if (draft.pointing) {
    pointAt(battle, cell);
  } else if (current) {
    // A finger cannot hover, so a walk that may be seen is shown before it is taken.
    const risky = byTouch && hasSight(view) && !draft.aim && !draft.plan && moveTo(draft, cell);
    const shown = samePoint(cell, draft.hover);
    orders.hover(cell);
    if (!risky || shown) orders.click(cell);
  } else if (scene.dialogue && !own) {
    playback.nextLine();
  } else {
    // Reaching for one's own unit says that the wait is over. The lines stay in the log.
    playback.hurry();
    if (scene.dialogue) playback.skipDialogue();
    if (own) orders.select(occupant.id);
  }
}
