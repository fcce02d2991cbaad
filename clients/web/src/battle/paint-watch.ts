// Who looks where, and what they believe.
import { type Brush, CELL, inCell, paint } from "../art/brush";
import { INK } from "../art/figures";
import { paintSign, SIGNS } from "../art/signs";
import type { Record as Belief, Unit } from "../gen/guandu/v1/battle_pb";
import type { Battle } from "./context";
import { between, type Point, pointKey, samePoint } from "./geometry";
import { border, centred, SQUARE, stamp } from "./paint-cells";
import { paintGhost } from "./paint-units";
import { activeUnit, isFielded, isFriend, unitAt, unitById } from "./units";

const STRIPES = "M0 25L25 0M0 75L75 0M25 100l75-75M75 100l25-25";
const RING = "M-38 0a38 38 0 1 0 76 0a38 38 0 1 0-76 0";

/** The units that the player is attending to. */
function inFocus({ view, draft, current }: Battle): Unit[] {
  const selected = current ? unitById(view, draft.selectedId) : undefined;
  return [selected ?? activeUnit(view), unitAt(view, draft.hover)].flatMap((unit) => unit ?? []);
}

/** The units whose cones are on show. */
export function watchers(battle: Battle): Unit[] {
  const { view, draft, scene } = battle;
  const focus = inFocus(battle);
  const walkerId = scene.motion?.kind === "walk" ? scene.motion.unitId : undefined;
  return view.units.filter(
    (unit) =>
      isFielded(unit) &&
      unit.sight &&
      unit.id !== walkerId &&
      (focus.includes(unit) || (draft.allCones && !isFriend(view, unit))),
  );
}

/** Cones merge, so that two overlapping edges never pass for a core. */
function merged(units: Unit[]): { core: Point[]; edge: Point[] } {
  const cells = (part: "core" | "edge") =>
    new Map(
      units.flatMap(({ sight }) => sight?.[part] ?? []).map((cell) => [pointKey(cell), cell]),
    );
  const core = cells("core");
  const edge = [...cells("edge").values()].filter((cell) => !core.has(pointKey(cell)));
  return { core: [...core.values()], edge };
}

/** The core is solid and the edge striped. */
export function paintCones(brush: Brush, battle: Battle): void {
  const shown = watchers(battle);
  const friends = merged(shown.filter((unit) => isFriend(battle.view, unit)));
  stamp(brush, friends.core, SQUARE, "rgb(255 252 225 / 0.26)");
  stamp(brush, friends.edge, STRIPES, "", "rgb(255 252 225 / 0.24)", 7);

  const foes = shown.filter((unit) => !isFriend(battle.view, unit));
  const { core, edge } = merged(foes);
  stamp(brush, core, SQUARE, "rgb(232 24 48 / 0.46)");
  stamp(brush, edge, SQUARE, "rgb(255 176 46 / 0.14)");
  stamp(brush, edge, STRIPES, "", "rgb(255 176 46 / 0.5)", 7);
  border(brush, core, "rgb(255 110 85 / 0.9)", 3);
  for (const foe of inFocus(battle).filter((unit) => foes.includes(unit))) {
    const cone = merged([foe]);
    border(brush, [...cone.core, ...cone.edge], "#ffe2b0", 4);
  }
}

function thread(brush: Brush, from: Point, { poi, awareness }: Belief): void {
  const sign = SIGNS[awareness];
  if (!sign || !poi) return;
  const length = Math.hypot(poi.x - from.x, poi.y - from.y);
  const ends =
    length > 0 ? [between(from, poi, 0.3 / length), between(poi, from, 0.38 / length)] : [];
  for (const [color, width] of [
    [INK, 9],
    [sign.color, 5],
  ] as const) {
    brush.save();
    brush.lineCap = "round";
    brush.setLineDash(sign.dashes);
    brush.beginPath();
    for (const { x, y } of ends) brush.lineTo((x + 0.5) * CELL, (y + 0.5) * CELL);
    brush.strokeStyle = color;
    brush.lineWidth = width;
    brush.stroke();
    centred(brush, poi, 1, () => paint(brush, RING, "", color, width));
    brush.restore();
  }
}

/** The side's records of foes that are out of view: the strongest for each cell. */
export function lastKnown({ view }: Battle): Belief[] {
  const beliefs = view.units
    .filter((unit) => isFielded(unit) && isFriend(view, unit))
    .flatMap(({ records }) => records?.held ?? [])
    .filter(({ subjectId }) => !unitById(view, subjectId))
    .sort((a, b) => b.awareness - a.awareness);
  return beliefs.filter(
    (belief) => belief === beliefs.find(({ poi }) => samePoint(poi, belief.poi)),
  );
}

/** Foes always show where they think somebody is; friends only when attended to. */
export function paintBeliefs(brush: Brush, battle: Battle): void {
  const { view, scene } = battle;
  const focus = inFocus(battle);
  const markers = lastKnown(battle);
  for (const { poi, subjectId, awareness } of markers) {
    if (!poi || unitAt(view, poi)) continue;
    const subject = scene.departed.get(subjectId);
    if (subject) paintGhost(brush, subject, poi);
    inCell(brush, poi, () => {
      if (subject) paintSign(brush, awareness, 80, 20, 0.75);
      else paintSign(brush, awareness, 50, 50, 1.1);
    });
  }
  for (const unit of view.units.filter(isFielded)) {
    const walking = scene.motion?.kind === "walk" && scene.motion.unitId === unit.id;
    if (!unit.position || walking) continue;
    for (const belief of unit.records?.held ?? []) {
      const outOfView = !unitById(view, belief.subjectId);
      const wanted =
        !isFriend(view, unit) || !view.info?.viewer || (outOfView && focus.includes(unit));
      if (wanted) thread(brush, unit.position, belief);
    }
  }
}
