// The land round each city: whatever lies nearer to it than to any other, within a day's reach.
import type { Atlas } from "../gen/guandu/v1/world_pb";
import { along, between, distance, linePath, type Point, unitOf } from "./plane";

export interface District {
  outline: string;
  /** `beyond` is the city across that side; 0 for the wilds. */
  sides: { path: string; beyond: number }[];
}

/** `beyond` is of the side that starts here. */
type Corner = Point & { beyond: number };
type Seat = Point & { id: number };

const RIM_CORNERS = 16;

function rim({ x, y }: Point, radius: number): Corner[] {
  return Array.from({ length: RIM_CORNERS }, (_, index) => {
    const angle = (2 * Math.PI * index) / RIM_CORNERS;
    return { x: x + radius * Math.cos(angle), y: y + radius * Math.sin(angle), beyond: 0 };
  });
}

function cede(corners: Corner[], own: Point, other: Seat): Corner[] {
  const lead = (point: Point) => distance(point, other) ** 2 - distance(point, own) ** 2;
  return corners.flatMap((corner, index) => {
    const next = corners[(index + 1) % corners.length] ?? corner;
    const [here, there] = [lead(corner), lead(next)];
    if (here >= 0 === there >= 0) return here >= 0 ? [corner] : [];
    const crossing = between(corner, next, here / (here - there));
    return here >= 0
      ? [corner, { ...crossing, beyond: other.id }]
      : [{ ...crossing, beyond: corner.beyond }];
  });
}

/** Depends on the place alone, so that both sides of a border wander alike. */
function wander({ x, y }: Point, unit: number): Point {
  const [u, v] = [x / unit, y / unit];
  return {
    x: x + unit * (4 * Math.sin(v / 15 + u / 41) + 1.6 * Math.sin(v / 4.7 + u / 11)),
    y: y + unit * (4 * Math.sin(u / 17 - v / 37) + 1.6 * Math.sin(u / 5.3 - v / 13)),
  };
}

export function districtsOf(atlas: Atlas): Map<number, District> {
  const unit = unitOf(atlas);
  const seats = atlas.sites.map(({ cityId, position }) => ({
    id: cityId,
    x: position?.x ?? 0,
    y: position?.y ?? 0,
  }));
  const reach = 0.85 * Math.sqrt((atlas.width * atlas.height) / Math.max(1, seats.length));
  const district = (own: Seat): District => {
    const corners = seats.reduce((kept, other) => cede(kept, own, other), rim(own, reach));
    const sides = corners.map((corner, index) => ({
      beyond: corner.beyond,
      points: along([corner, corners[index + 1] ?? corners[0] ?? corner], 4 * unit).map((point) =>
        wander(point, unit),
      ),
    }));
    return {
      outline: `${linePath(sides.flatMap(({ points }) => points))}Z`,
      sides: sides.map(({ beyond, points }) => ({ beyond, path: linePath(points) })),
    };
  };
  return new Map(seats.map((seat) => [seat.id, district(seat)]));
}
