import { type Point, pointKey } from "../../battle/geometry";
import { asList, type Json } from "./json";

export const MOST_SIDE = 128;
export const STEPS = {
  north: { x: 0, y: -1 },
  east: { x: 1, y: 0 },
  south: { x: 0, y: 1 },
  west: { x: -1, y: 0 },
};
export type Side = keyof typeof STEPS;
export const SIDES = Object.keys(STEPS) as Side[];

export interface Extent {
  width: number;
  height: number;
}

/** Two neighbours, the upper or left one first. */
export type Edge = readonly [Point, Point];

export const written = ({ x, y }: Point) => [x, y];
export const cellName = ({ x, y }: Point) => `[${x}, ${y}]`;
export const cellUnder = ({ x, y }: Point): Point => ({ x: Math.floor(x), y: Math.floor(y) });
export const beside = (cell: Point, side: Side): Point => ({
  x: cell.x + STEPS[side].x,
  y: cell.y + STEPS[side].y,
});
export const within = ({ width, height }: Extent, { x, y }: Point) =>
  x >= 0 && y >= 0 && x < width && y < height;

export function asCell(value: Json | undefined): Point | undefined {
  const [x, y] = asList(value);
  return Number.isInteger(x) && Number.isInteger(y) ? { x: Number(x), y: Number(y) } : undefined;
}

export const edgeBetween = (a: Point, b: Point): Edge => (a.x + a.y < b.x + b.y ? [a, b] : [b, a]);
export const edgeKey = (edge: Edge) => edge.map(pointKey).join(" ");

export function asEdge(value: Json | undefined): Edge | undefined {
  const [a, b] = asList(value).map(asCell);
  return a && b && Math.abs(a.x - b.x) + Math.abs(a.y - b.y) === 1 ? edgeBetween(a, b) : undefined;
}

export function rectangle(a: Point, b: Point): Point[] {
  const cells: Point[] = [];
  for (let y = Math.min(a.y, b.y); y <= Math.max(a.y, b.y); y++)
    for (let x = Math.min(a.x, b.x); x <= Math.max(a.x, b.x); x++) cells.push({ x, y });
  return cells;
}

/** The cells after `from` up to `to`, so that a quick drag leaves no gaps. */
export function line(from: Point, to: Point): Point[] {
  const steps = Math.max(Math.abs(to.x - from.x), Math.abs(to.y - from.y));
  return Array.from({ length: steps }, (_, step) => ({
    x: Math.round(from.x + ((to.x - from.x) * (step + 1)) / steps),
    y: Math.round(from.y + ((to.y - from.y) * (step + 1)) / steps),
  }));
}

/** The edge nearest to a place, or for a drag the straight run of edges along it. */
export function edgesAlong(from: Point, to: Point): Edge[] {
  const [dx, dy] = [Math.abs(to.x - from.x), Math.abs(to.y - from.y)];
  const [column, row] = [Math.round(from.x), Math.round(from.y)];
  const dragged = Math.max(dx, dy) > 0.6;
  const level = dragged ? dx > dy : Math.abs(from.y - row) < Math.abs(from.x - column);
  const [first, last] = [cellUnder(from), cellUnder(dragged ? to : from)];
  const cells = level
    ? rectangle({ x: first.x, y: row }, { x: last.x, y: row })
    : rectangle({ x: column, y: first.y }, { x: column, y: last.y });
  return cells.map((cell) => [beside(cell, level ? "north" : "west"), cell]);
}
