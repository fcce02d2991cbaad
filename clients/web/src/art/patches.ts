// The outline of a stretch of ground, traced by marching squares between the cells' centres.
import { type Bounds, CELL } from "./brush";

type Spot = readonly [x: number, y: number];

const CORNERS: Spot[] = [
  [0, 0],
  [1, 0],
  [1, 1],
  [0, 1],
];
const CURVE_STEPS = 8;

/** Depends on the place alone, so that outlines traced apart meet. */
function wobbled([x, y]: Spot, wobble: number): Spot {
  const wave = (a: number, b: number) =>
    Math.sin(2.3 * a + 1.7 * Math.sin(1.1 * b)) * 0.65 + Math.sin(6.1 * a + 3.7 * b) * 0.35;
  return [x + wobble * wave(y, x), y + wobble * wave(x + 9, y)];
}

function curve(from: Spot, bend: Spot, to: Spot): Spot[] {
  return Array.from({ length: CURVE_STEPS + 1 }, (_, step) => {
    const t = step / CURVE_STEPS;
    const along = (axis: 0 | 1) =>
      (1 - t) ** 2 * from[axis] + 2 * t * (1 - t) * bend[axis] + t ** 2 * to[axis];
    return [along(0), along(1)];
  });
}

export interface Edging {
  /** How far the ground runs from the centre of its last cell, in cells. */
  reach: number;
  /** How far its edge may wander, in cells. */
  wobble: number;
}

/** The part of a patch that lies between the centres of four cells, clockwise. */
function piece(centres: Spot[], inside: boolean[], { reach, wobble }: Edging): Spot[] {
  const centre = (index: number) => centres[index % 4] as Spot;
  const shore = (from: Spot, to: Spot): Spot => [
    from[0] + (to[0] - from[0]) * reach,
    from[1] + (to[1] - from[1]) * reach,
  ];
  return centres.flatMap((here, index) => {
    if (!inside[index]) return [];
    if (inside[(index + 1) % 4]) return [here];
    let back = index + 2;
    while (!inside[back % 4]) back++;
    const [out, home] = [shore(here, centre(index + 1)), shore(centre(back), centre(back - 1))];
    const bend: Spot = index % 2 === 0 ? [out[0], home[1]] : [home[0], out[1]];
    const straight = back - index === 3;
    const middle: Spot = [(out[0] + home[0]) / 2, (out[1] + home[1]) / 2];
    return [here, ...curve(out, straight ? middle : bend, home).map((at) => wobbled(at, wobble))];
  });
}

export function tracePatch(
  { left, top, right, bottom }: Bounds,
  has: (x: number, y: number) => boolean,
  edging: Edging,
): Path2D {
  const path = new Path2D();
  for (let y = top - 1; y < bottom; y++) {
    for (let x = left - 1; x < right; x++) {
      const inside = CORNERS.map(([dx, dy]) => has(x + dx, y + dy));
      if (!inside.includes(true)) continue;
      const centres = CORNERS.map(([dx, dy]): Spot => [x + dx + 0.5, y + dy + 0.5]);
      for (const [index, [px, py]] of piece(centres, inside, edging).entries()) {
        if (index === 0) path.moveTo(px * CELL, py * CELL);
        else path.lineTo(px * CELL, py * CELL);
      }
      path.closePath();
    }
  }
  return path;
}
