// Ways to mark cells.
import { type Brush, blankBrush, CELL, inCell, inSight, paint, placed } from "../art/brush";
import type { Facing } from "../gen/guandu/v1/common_pb";
import { bearing, type Point, samePoint } from "./geometry";

export const TILE = "M12 4h76q8 0 8 8v76q0 8-8 8H12q-8 0-8-8V12q0-8 8-8z";
export const SQUARE = "M0 0h100v100H0z";
const HATCH = "M0 50L50 0M0 100L100 0M50 100l50-50";
export const BACK_HATCH = "M0 50l50 50M0 0l100 100M50 0l50 50";
/** A neighbour, and the two ends of the side that it shares. */
const SIDES = [
  [0, -1, 0, 0, 1, 0],
  [1, 0, 1, 0, 1, 1],
  [0, 1, 0, 1, 1, 1],
  [-1, 0, 0, 0, 0, 1],
] as const;

export function stamp(
  brush: Brush,
  cells: (Point | undefined)[],
  path: string,
  fill: string,
  outline = "",
  width = 2.5,
): void {
  const shown = inSight(brush);
  for (const cell of cells)
    if (cell && shown(cell)) inCell(brush, cell, () => paint(brush, path, fill, outline, width));
}

/** A line round the outside of a group of cells. */
export function border(
  brush: Brush,
  cells: Point[],
  color: string,
  width: number,
  dashes: number[] = [],
): void {
  const index = (x: number, y: number) => y * 0x10000 + x;
  const inside = new Set(cells.map(({ x, y }) => index(x, y)));
  brush.save();
  brush.beginPath();
  for (const { x, y } of cells.filter(inSight(brush))) {
    for (const [dx, dy, fromX, fromY, toX, toY] of SIDES) {
      if (inside.has(index(x + dx, y + dy))) continue;
      brush.moveTo((x + fromX) * CELL, (y + fromY) * CELL);
      brush.lineTo((x + toX) * CELL, (y + toY) * CELL);
    }
  }
  brush.setLineDash(dashes);
  brush.lineCap = dashes.length > 0 ? "butt" : "round";
  brush.strokeStyle = color;
  brush.lineWidth = width;
  brush.stroke();
  brush.restore();
}

/** Like `stamp`, for the thousands of cells that a zone may have: one pattern fills them all. */
function tessellate(brush: Brush, cells: Point[], draw: (tile: Brush) => void): void {
  const shown = cells.filter(inSight(brush));
  if (shown.length === 0) return;
  const side = Math.ceil(brush.getTransform().a * CELL);
  const tile = blankBrush(side, side);
  tile.scale(side / CELL, side / CELL);
  draw(tile);
  const pattern = brush.createPattern(tile.canvas, "repeat");
  if (!pattern) return;
  pattern.setTransform(new DOMMatrix().scale(CELL / side));
  brush.save();
  brush.imageSmoothingEnabled = false;
  brush.beginPath();
  let run = 0;
  for (const [index, { x, y }] of shown.entries()) {
    run++;
    if (samePoint(shown[index + 1], { x: x + 1, y })) continue;
    brush.rect((x + 1 - run) * CELL, y * CELL, run * CELL, CELL);
    run = 0;
  }
  brush.fillStyle = pattern;
  brush.fill();
  brush.restore();
}

/** Hatched and outlined, so that it reads without its colour. */
export function zone(brush: Brush, cells: Point[], rgb: string, hatch = HATCH): void {
  tessellate(brush, cells, (tile) => {
    paint(tile, SQUARE, `rgb(${rgb} / 0.2)`);
    paint(tile, hatch, "", `rgb(${rgb} / 0.45)`, 3);
  });
  border(brush, cells, `rgb(${rgb})`, 5);
}

/** Runs `draw` with the origin in the middle of a cell. */
export function centred(brush: Brush, at: Point, scale: number, draw: () => void): void {
  placed(brush, (at.x + 0.5) * CELL, (at.y + 0.5) * CELL, scale, draw);
}

/** Like `centred`, with x running the way of `facing`. */
export function pointing(
  brush: Brush,
  at: Point,
  facing: Facing | undefined,
  draw: () => void,
): void {
  const way = bearing(facing);
  if (!way) return;
  centred(brush, at, 1, () => {
    brush.rotate(Math.atan2(way.y, way.x));
    draw();
  });
}
