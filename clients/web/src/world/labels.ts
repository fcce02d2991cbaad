import type { Point } from "./plane";
import type { Place } from "./realm";

export type LabelSide = "below" | "above" | "right" | "left";

interface Box extends Point {
  halfWidth: number;
  halfHeight: number;
}

const LETTER_PX = 7.2;
const LINE_PX = 13;

export const markSize = (level: number, crowded: boolean) =>
  (level < 5 ? 23 : 24 + 2 * (level - 5)) * (crowded ? 0.68 : 1);

const overlap = (a: Box, b: Box) =>
  Math.abs(a.x - b.x) < a.halfWidth + b.halfWidth &&
  Math.abs(a.y - b.y) < a.halfHeight + b.halfHeight;

/** Finds room for the cities' names, first come first served. Some may get none. */
export function placeLabels(places: Place[], scale: number, crowded: boolean) {
  const markOf = ({ x, y, city }: Place): Box => {
    const half = markSize(city.level, crowded) / 2;
    return { x: x * scale, y: y * scale, halfWidth: half, halfHeight: half };
  };
  const taken = places.map(markOf);
  const sides = new Map<number, LabelSide>();
  for (const place of places) {
    const { x, y, halfWidth: half } = markOf(place);
    const size = { halfWidth: (place.city.name.length * LETTER_PX) / 2, halfHeight: LINE_PX / 2 };
    const [across, down] = [half + size.halfWidth + 2, half + size.halfHeight + 1];
    const choices: [LabelSide, Box][] = [
      ["below", { ...size, x, y: y + down }],
      ["right", { ...size, x: x + across, y }],
      ["left", { ...size, x: x - across, y }],
      ["above", { ...size, x, y: y - down }],
    ];
    const free = choices.find(([, box]) => !taken.some((other) => overlap(box, other)));
    if (!free) continue;
    sides.set(place.city.id, free[0]);
    taken.push(free[1]);
  }
  return sides;
}
