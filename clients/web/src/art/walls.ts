import type { Board } from "../gen/guandu/v1/battle_pb";
import { Facing } from "../gen/guandu/v1/common_pb";
import { type Brush, CELL, inCell, inSight, paint, placed } from "./brush";

/** The two corners of a cell's side, counted in cells from its top left. */
const ENDS: Record<Facing, [x: number, y: number][]> = {
  [Facing.UNSPECIFIED]: [],
  [Facing.NORTH]: [
    [0, 0],
    [1, 0],
  ],
  [Facing.EAST]: [
    [1, 0],
    [1, 1],
  ],
  [Facing.SOUTH]: [
    [0, 1],
    [1, 1],
  ],
  [Facing.WEST]: [
    [0, 0],
    [0, 1],
  ],
};
const MORTAR = "#2a221c";

function traceWalls({ walls }: Board) {
  const runs = new Path2D();
  const corners = new Map<string, { x: number; y: number; walls: number }>();
  for (const { cell, side } of walls) {
    if (!cell) continue;
    for (const [index, [dx, dy]] of ENDS[side].entries()) {
      const [x, y] = [(cell.x + dx) * CELL, (cell.y + dy) * CELL];
      if (index === 0) runs.moveTo(x, y);
      else runs.lineTo(x, y);
      corners.set(`${x},${y}`, { x, y, walls: (corners.get(`${x},${y}`)?.walls ?? 0) + 1 });
    }
  }
  return { runs, looseEnds: [...corners.values()].filter(({ walls }) => walls === 1) };
}

const traced = new WeakMap<Board, ReturnType<typeof traceWalls>>();

export function paintVoid(brush: Brush, board: Board): void {
  for (const cell of board.voidCells.filter(inSight(brush))) {
    inCell(brush, cell, () => paint(brush, "M0 0h100v100H0z", "#15110e"));
  }
}

/** A post stands wherever a wall ends, which makes doorways easy to spot. */
export function paintWalls(brush: Brush, board: Board): void {
  const { runs, looseEnds } = traced.get(board) ?? traceWalls(board);
  traced.set(board, { runs, looseEnds });
  const stroke = (color: string, width: number, drop = 0, dashes: number[] = []) =>
    placed(brush, 0, drop, 1, () => {
      brush.lineCap = dashes.length > 0 ? "butt" : "square";
      brush.setLineDash(dashes);
      brush.strokeStyle = color;
      brush.lineWidth = width;
      brush.stroke(runs);
    });
  stroke("rgb(0 0 0 / 0.28)", 22, 6);
  stroke(MORTAR, 19);
  stroke("#bdb39f", 13);
  stroke("#877e6d", 13, 0, [0, 15, 2.5, 15.8]);
  for (const { x, y } of looseEnds) {
    placed(brush, x, y, 1, () => paint(brush, "M-12-12h24v24h-24z", "#a8392d", MORTAR, 3));
  }
}
