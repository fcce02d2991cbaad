import { between, bowed, distance, pair } from "./plane";
import type { Realm } from "./realm";

export interface Arrow {
  kind: "move" | "attack" | "journey";
  fromId: number;
  toId: number;
}

/** Leaves the cities at either end uncovered. */
const CLEAR_PX = 14;

/** Drawn in pixels, so that it is as bold at any zoom. */
export function MapArrow({ realm, arrow, scale }: { realm: Realm; arrow: Arrow; scale: number }) {
  const [from, to] = [arrow.fromId, arrow.toId].map((id) => {
    const place = realm.places.get(id);
    return place && { x: place.x * scale, y: place.y * scale };
  });
  if (!from || !to || distance(from, to) === 0) return null;
  const bend = bowed(from, to, 0.18);
  const inset = Math.min(0.8, CLEAR_PX / distance(to, bend));
  const tip = between(to, bend, inset);
  const shaft = `M${pair(between(from, bend, inset))}Q${pair(bend)} ${pair(between(to, bend, Math.min(1, inset * 1.5)))}`;
  const heading = (Math.atan2(to.y - bend.y, to.x - bend.x) * 180) / Math.PI;
  return (
    <g class={`map-arrow ${arrow.kind}-arrow`}>
      <path class="casing" d={shaft} />
      <path class="shaft" d={shaft} />
      <path
        class="tip"
        d="M1 0l-14-7 3 7-3 7z"
        transform={`translate(${pair(tip)}) rotate(${heading})`}
      />
    </g>
  );
}
