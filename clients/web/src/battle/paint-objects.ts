// What lies on the ground: objectives, exits, items and traps.
import { type Brush, inCell, oval, paint } from "../art/brush";
import { INK } from "../art/figures";
import type { BattleView } from "../gen/guandu/v1/battle_pb";
import { type Point, samePoint } from "./geometry";
import { centred, TILE } from "./paint-cells";
import { unitAt } from "./units";

export const TRAP_JAWS = "M-32 4l5-22 8 14 6-20 7 16 6-19 6 19 7-16 6 20 8-14 5 22q-32 26-64 0z";

function objective(brush: Brush): void {
  paint(brush, TILE, "rgb(255 214 90 / 0.35)", "#ffd65a", 4);
  paint(brush, "M36 84V16", "", INK, 5);
  paint(brush, "M38 16h38l-11 14 11 14H38z", "#ffd65a", INK, 2.5);
}

function exit(brush: Brush): void {
  paint(brush, TILE, "rgb(70 220 140 / 0.35)", "#7df0b0", 4);
  paint(brush, "M30 68V36a20 20 0 0 1 40 0v32z", "#dcffe9", INK, 3);
  paint(brush, "M50 26l13 16h-8v20H45V42h-8z", "#1d8a52");
  brush.font = "bold 21px system-ui, sans-serif";
  brush.textAlign = "center";
  brush.strokeStyle = INK;
  brush.lineWidth = 5;
  brush.strokeText("EXIT", 50, 88);
  brush.fillStyle = "#dcffe9";
  brush.fillText("EXIT", 50, 88);
}

function bundle(brush: Brush): void {
  oval(brush, 0, 22, 27, 7, "rgb(0 0 0 / 0.3)");
  paint(brush, "M-8-12Q-30 4-22 18q22 10 44 0Q30 4 8-12l7-14-15 5-15-5z", "#e7c36a", INK, 3);
  paint(brush, "M-10-14h20v6h-20z", "#a8392d", INK);
  paint(brush, "M27-32l3 8 8 3-8 3-3 8-3-8-8-3 8-3z", "#fffbe0");
}

function trap(brush: Brush): void {
  oval(brush, 0, 8, 37, 19, "rgb(0 0 0 / 0.3)");
  paint(brush, TRAP_JAWS, "#c6ced6", INK, 3);
  oval(brush, 0, 6, 9, 5, "#a8392d");
}

export function paintGoals(brush: Brush, { board }: BattleView): void {
  for (const cell of board?.objectiveCells ?? []) {
    if (!board?.exits.some((other) => samePoint(other, cell)))
      inCell(brush, cell, () => objective(brush));
  }
  for (const cell of board?.exits ?? []) inCell(brush, cell, () => exit(brush));
}

export function paintObjects(brush: Brush, view: BattleView): void {
  const { objects } = view;
  // A thing moves into a corner so as not to be lost under a figure.
  const lay = (cell: Point | undefined, corner: number, thing: (brush: Brush) => void) => {
    if (!cell) return;
    if (!unitAt(view, cell)) return centred(brush, cell, 1, () => thing(brush));
    centred(brush, { x: cell.x + corner, y: cell.y + 0.14 }, 0.5, () => thing(brush));
  };
  for (const { cell } of objects?.traps ?? []) lay(cell, 0.32, trap);
  for (const { cell } of objects?.items ?? []) lay(cell, -0.33, bundle);
}
