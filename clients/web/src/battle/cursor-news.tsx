import { terrainAt } from "../art/terrain";
import { useStore } from "../store";
import type { Battle } from "./context";
import { handling } from "./device";
import { moveTo, targetIds } from "./draft";
import { cellText, type Point, samePoint } from "./geometry";
import { isFriend, unitAt } from "./units";

function describe({ view, draft, orders }: Battle, cell: Point): string {
  const unit = unitAt(view, cell);
  const { danger = [], pinnedCells } = orders.threats.state;
  const among = (cells: Point[] = []) => cells.some((other) => samePoint(other, cell));
  const side = unit && isFriend(view, unit) ? "friend" : "foe";
  return [
    unit && `${unit.identity?.name}, ${side}, ${unit.hp} of ${unit.sheet?.stats?.hp} HP`,
    unit && targetIds(draft).includes(unit.id) && "In reach",
    !draft.aim && moveTo(draft, cell) && "Can move here",
    (among(danger) || among(pinnedCells)) && "In danger",
    among(view.board?.objectiveCells) && "Objective",
    among(view.board?.exits) && "Exit",
    `${view.board && terrainAt(view.board, cell.x, cell.y)?.name}, ${cellText(cell)}.`,
  ]
    .filter(Boolean)
    .join(". ");
}

/** Reads the cell under the keyboard's cursor out to a screen reader. */
export function CursorNews(battle: Battle) {
  const { device } = useStore(handling);
  const { hover } = battle.draft;
  return (
    <p class="unseen" aria-live="polite" data-testid="cursor-news">
      {device === "keys" && hover && describe(battle, hover)}
    </p>
  );
}
