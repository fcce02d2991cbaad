// Geometry on the plane of an atlas.
export interface Point {
  x: number;
  y: number;
}

export const distance = (a: Point, b: Point) => Math.hypot(a.x - b.x, a.y - b.y);

export const between = (a: Point, b: Point, share = 0.5): Point => ({
  x: a.x + (b.x - a.x) * share,
  y: a.y + (b.y - a.y) * share,
});

/** The point beside the middle of a line that bends it into a bow. */
export const bowed = (a: Point, b: Point, bend: number): Point => ({
  x: (a.x + b.x) / 2 + (b.y - a.y) * bend,
  y: (a.y + b.y) / 2 - (b.x - a.x) * bend,
});

export const pair = ({ x, y }: Point) => `${x.toFixed(1)} ${y.toFixed(1)}`;

export const linePath = (points: Point[]) => `M${points.map(pair).join("L")}`;

/** A curve that rounds off every corner. */
export function curvePath(points: Point[], closed = false): string {
  const [first, last] = [points[0], points.at(-1)];
  if (!first || !last) return "";
  const bends = points.map(
    (point, index) =>
      `Q${pair(point)} ${pair(between(point, points[index + 1] ?? (closed ? first : point)))}`,
  );
  return `M${pair(closed ? between(last, first) : first)}${bends.join("")}${closed ? "Z" : ""}`;
}

/** Points along a line, its own included, no more than `step` apart. */
export function along(points: Point[], step: number): Point[] {
  return points.flatMap((point, index) => {
    const next = points[index + 1];
    if (!next) return [point];
    const length = Math.max(1, Math.ceil(distance(point, next) / step));
    return Array.from({ length }, (_, part) => between(point, next, part / length));
  });
}

/** From 0 to 1, and always the same for one seed. */
export const scatter = (seed: number) => Math.abs(Math.sin(seed * 12.9898) * 43758.5453) % 1;

export function nearest<Some extends Point>(points: Iterable<Some>, to: Point): Some | undefined {
  return [...points].sort((a, b) => distance(a, to) - distance(b, to))[0];
}

/** A thousandth of the longer side, so that any atlas is drawn with the same pen. */
export const unitOf = ({ width, height }: { width: number; height: number }) =>
  Math.max(width, height, 1) / 1000;
