import { Facing } from "../gen/guandu/v1/common_pb";

export interface Point {
  x: number;
  y: number;
}

export const samePoint = (a: Point | undefined, b: Point | undefined) =>
  a !== undefined && a.x === b?.x && a.y === b.y;

export const pointKey = ({ x, y }: Point) => `${x},${y}`;

export const between = (a: Point, b: Point, share: number): Point => ({
  x: a.x + (b.x - a.x) * share,
  y: a.y + (b.y - a.y) * share,
});

export const gap = (a: Point, b: Point) => Math.hypot(a.x - b.x, a.y - b.y);

export const adjacent = (a: Point, b: Point) => gap(a, b) < 1.5;

export const COMPASS = [
  { facing: Facing.WEST, name: "west", x: -1, y: 0 },
  { facing: Facing.NORTH, name: "north", x: 0, y: -1 },
  { facing: Facing.SOUTH, name: "south", x: 0, y: 1 },
  { facing: Facing.EAST, name: "east", x: 1, y: 0 },
] as const;

export const bearing = (facing: Facing | undefined) =>
  COMPASS.find((point) => point.facing === facing);

/** The nearest of the four directions; none from a point to itself. */
export function facingToward(from: Point | undefined, to: Point | undefined): Facing | undefined {
  if (!from || !to || samePoint(from, to)) return undefined;
  const [dx, dy] = [to.x - from.x, to.y - from.y];
  if (Math.abs(dx) >= Math.abs(dy)) return dx > 0 ? Facing.EAST : Facing.WEST;
  return dy > 0 ? Facing.SOUTH : Facing.NORTH;
}

export const cellText = ({ x, y }: Point) => `column ${x + 1}, row ${y + 1}`;
