// Ways to mark cells.
import { type Brush, CELL, inCell, paint, placed } from "../art/brush";
import type { Facing } from "../gen/guandu/v1/common_pb";
import { bearing, type Point, pointKey } from "./geometry";

export const TILE = "M5 5h90v90H5z";
export const SQUARE = "M0 0h100v100H0z";
export const HATCH = "M0 50L50 0M0 100L100 0M50 100l50-50";
const SIDES = [
  [0, -1, "M0 0h100"],
  [1, 0, "M100 0v100"],
  [0, 1, "M0 100h100"],
  [-1, 0, "M0 0v100"],
] as const;

export function stamp(
  brush: Brush,
  cells: (Point | undefined)[],
  path: string,
  fill: string,
  outline = "",
  width = 2.5,
): void {
  for (const cell of cells)
    if (cell) inCell(brush, cell, () => paint(brush, path, fill, outline, width));
}

/** A line round the outside of a group of cells. */
export function border(
  brush: Brush,
  cells: Point[],
  color: string,
  width: number,
  dashes: number[] = [],
): void {
  const inside = new Set(cells.map(pointKey));
  for (const cell of cells) {
    inCell(brush, cell, () => {
      brush.setLineDash(dashes);
      for (const [dx, dy, side] of SIDES) {
        if (!inside.has(pointKey({ x: cell.x + dx, y: cell.y + dy })))
          paint(brush, side, "", color, width);
      }
    });
  }
}

/** Hatched and outlined, so that it reads without its colour. */
export function zone(brush: Brush, cells: Point[], rgb: string): void {
  stamp(brush, cells, SQUARE, `rgb(${rgb} / 0.2)`);
  stamp(brush, cells, HATCH, "", `rgb(${rgb} / 0.35)`, 3);
  border(brush, cells, `rgb(${rgb})`, 4);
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
