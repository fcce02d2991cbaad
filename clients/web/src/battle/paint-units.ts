import { type Brush, CELL, inCell, inSight, paint, placed } from "../art/brush";
import { INK, liveryOf } from "../art/figures";
import { paintSign } from "../art/signs";
import { paintCostume } from "../art/sprites";
import { Stage, type Unit } from "../gen/guandu/v1/battle_pb";
import { Facing, Team } from "../gen/guandu/v1/common_pb";
import type { Battle } from "./context";
import { plannedUnitId } from "./draft";
import { adjacent, between, facingToward, type Point } from "./geometry";
import { pointing } from "./paint-cells";
import type { Motion } from "./scene";
import { hasSight, idleUnits, isFielded, isFriend, isOwn, playsSingly, unitById } from "./units";

// The sides differ in the shape of their stands and badges as well as in colour.
const ROUND_STAND = "M12 81a38 11 0 1 0 76 0a38 11 0 1 0-76 0";
const POINTED_STAND = "M4 81l46-15 46 15-46 13z";
const ROUND_BADGE = "M14 74h10a12 12 0 0 1 0 24H14a12 12 0 0 1 0-24z";
const POINTED_BADGE = "M0 86l8-12h22l8 12-8 12H8z";
const READY_MARK = "M5 5h24L17 24z";
const WARD_MARK = "M7 6h18v10q0 7-9 11-9-4-9-11z";
const PIN_MARK = "M8 14a9 9 0 1 0 18 0a9 9 0 1 0-18 0M17 1v8M17 19v8M4 14h8M22 14h8";
const FLASH = "rgb(255 255 255 / 0.8)";
const SPENT = "rgb(70 70 76 / 0.62)";
// Below so many pixels to a cell, these are only smudges.
const NUMBER_PX = 30;
const BAR_PX = 16;
const POINTER = "M41-15L58 0 41 15l4-15z";

/** Where looks do not matter, figures face their nearest foe. */
function towardNearestFoe({ view }: Battle, unit: Unit, at: Point): Facing {
  let [nearest, least] = [at, Number.POSITIVE_INFINITY];
  for (const other of view.units) {
    if (!other.position || !isFielded(other) || other.identity?.team === unit.identity?.team)
      continue;
    const distance = Math.abs(other.position.x - at.x) + Math.abs(other.position.y - at.y);
    if (distance < least) [nearest, least] = [other.position, distance];
  }
  const left = nearest.x === at.x ? unit.identity?.team === Team.ENEMY : nearest.x < at.x;
  return left ? Facing.WEST : Facing.EAST;
}

function paintFigure(brush: Brush, unit: Unit, facing: Facing | undefined, veil = ""): void {
  const { team, invisible } = unit.identity ?? {};
  const { dark, light } = liveryOf(team);
  placed(brush, 0, 0, 1, () => {
    if (invisible) brush.setLineDash([7, 5]);
    paint(
      brush,
      team === Team.ENEMY ? POINTED_STAND : ROUND_STAND,
      invisible ? "" : dark,
      light,
      2.5,
    );
  });
  placed(brush, 0, 0, 1, () => {
    if (invisible) brush.globalAlpha *= 0.45;
    if (facing === Facing.WEST) brush.transform(-1, 0, 0, 1, CELL, 0);
    // Lower, and leaning forward from the feet.
    if (unit.crouching) brush.transform(1, 0, -0.16, 0.66, 13, 29);
    const fromBehind = facing === Facing.NORTH;
    paintCostume(brush, { look: unit.sheet, team, fromBehind, veil, ghostly: invisible === true });
  });
}

/** A foe where it was last known to be. */
export function paintGhost(brush: Brush, unit: Unit, at: Point): void {
  inCell(brush, at, () => {
    brush.globalAlpha = 0.4;
    paintFigure(brush, unit, unit.facing, "rgb(205 205 220)");
  });
}

/** `atStake` is HP beyond `hp` that is just being lost, or that a forecast says may be. */
function paintHealth(brush: Brush, { sheet }: Unit, hp: number, atStake: number): void {
  const share = (amount: number) => Math.max(0, Math.min(1, amount / (sheet?.stats?.hp || 1)));
  const left = share(hp);
  paint(brush, "M30 87h60v11H30z", INK);
  brush.fillStyle = "#ffffff";
  brush.fillRect(37, 89.5, 51 * share(hp + atStake), 6);
  brush.fillStyle = left > 0.5 ? "#79dd72" : left > 0.25 ? "#f3c944" : "#ff6a55";
  brush.fillRect(37, 89.5, 51 * left, 6);
}

function paintHp(brush: Brush, { hp = 0, identity }: Unit): void {
  const { dark, light } = liveryOf(identity?.team);
  paint(brush, identity?.team === Team.ENEMY ? POINTED_BADGE : ROUND_BADGE, dark, light, 1.5);
  brush.fillStyle = "#fff6e3";
  brush.fillText(`${hp}`, 19, 93, 26);
}

/** The HP to show as safe, and as at stake. */
function healthOf({ draft, scene: { motion } }: Battle, unit: Unit, progress: number) {
  const { hp = 0, id } = unit;
  if (motion?.kind === "caption" && motion.unitId === id && (motion.hpChange ?? 0) < 0)
    return [hp, -(motion.hpChange ?? 0) * Math.min(1, 2 - 2 * progress)] as const;
  const plan = draft.plan ?? draft.preview;
  const ends = (plan?.forecast.outcomes ?? []).map(({ unitHp, targetHp }) =>
    id === plannedUnitId(plan) ? targetHp : id === draft.selectedId ? unitHp : hp,
  );
  const worst = Math.min(hp, ...ends);
  return [worst, hp - worst] as const;
}

function pose(
  { view }: Battle,
  home: Point,
  motion: Motion | undefined,
  progress: number,
): { at: Point; opacity: number; facing?: Facing; flash?: boolean } {
  switch (motion?.kind) {
    case "walk": {
      const steps = (motion.path.length - 1) * progress;
      const [from = home, to = from] = motion.path.slice(Math.floor(steps));
      const { x, y } = between(from, to, steps % 1);
      const hop = 0.07 * Math.sin(Math.PI * (steps % 1));
      return { at: { x, y: y - hop }, opacity: 1, facing: facingToward(from, to) };
    }
    case "strike": {
      const target = unitById(view, motion.targetId)?.position ?? home;
      const reach = adjacent(home, target) ? 0.45 * Math.sin(Math.PI * progress ** 2) : 0;
      return { at: between(home, target, reach), opacity: 1, facing: facingToward(home, target) };
    }
    case "caption": {
      const shake = motion.tone === "harm" ? 0.08 * Math.sin(progress * 30) * (1 - progress) : 0;
      const dodge = motion.tone === "miss" ? 0.22 * Math.sin(Math.PI * Math.sqrt(progress)) : 0;
      const flash = motion.tone === "harm" && progress < 0.2;
      return { at: { x: home.x + shake + dodge, y: home.y }, opacity: 1, flash };
    }
    case "fall":
      return { at: { x: home.x, y: home.y + 0.15 * progress }, opacity: 1 - progress };
    case "arrive":
      return { at: { x: home.x, y: home.y - 0.4 * (1 - progress) }, opacity: progress };
    case "escape":
      return { at: { x: home.x, y: home.y - 0.4 * progress }, opacity: 1 - progress };
    case "appear":
      return { at: home, opacity: Math.min(1, 2 * progress) };
    case "vanish":
      return { at: home, opacity: Math.min(1, 2 - 2 * progress) };
    case "bump":
      return { at: between(home, motion.cell, 0.3 * Math.sin(Math.PI * progress)), opacity: 1 };
    default:
      return { at: home, opacity: 1 };
  }
}

export function paintUnits(brush: Brush, battle: Battle, progress: number): void {
  const { view, scene, draft, seat, current } = battle;
  const deploying = view.flow?.stage === Stage.DEPLOYMENT;
  const ready = deploying ? view.units.filter((unit) => isOwn(unit, seat)) : idleUnits(view, seat);
  const moving = (unit: Unit) => unit.id === scene.motion?.unitId;
  const shown = inSight(brush);
  const pixels = brush.getTransform().a * CELL;
  brush.font = "bold 20px system-ui, sans-serif";
  brush.textAlign = "center";
  for (const unit of view.units.filter(isFielded).sort((a, b) => +moving(a) - +moving(b))) {
    if (!unit.position) continue;
    const posed = pose(battle, unit.position, moving(unit) ? scene.motion : undefined, progress);
    const { at, opacity, facing = unit.facing } = posed;
    if (!shown(at)) continue;
    const acting = view.flow?.stage === Stage.FIGHTING && unit.identity?.team === view.flow.acting;
    const spent = acting && unit.done && !playsSingly(view);
    const sideways = posed.facing === Facing.EAST || posed.facing === Facing.WEST;
    const looking = hasSight(view) || sideways ? facing : towardNearestFoe(battle, unit, at);
    inCell(brush, at, () => {
      brush.globalAlpha = opacity;
      paintFigure(brush, unit, looking, posed.flash ? FLASH : spent ? SPENT : "");
      if (pixels >= BAR_PX) paintHealth(brush, unit, ...healthOf(battle, unit, progress));
      if (pixels >= NUMBER_PX) paintHp(brush, unit);
      if (battle.threats?.pinnedIds.includes(unit.id)) {
        paint(brush, PIN_MARK, "", INK, 7);
        paint(brush, PIN_MARK, "", "#ff8a70", 3);
      }
      if (current && ready.includes(unit)) paint(brush, READY_MARK, "#ffd65a", INK, 2.5);
      if (unit.identity?.controllable === false) paint(brush, WARD_MARK, "#a9f5bd", INK, 2.5);
      if (!hasSight(view)) return;
      const { light } = liveryOf(unit.identity?.team);
      pointing(brush, { x: 0, y: 0 }, facing, () => paint(brush, POINTER, light, INK, 3));
      // On a friend, the sign would read as a warning that it has been seen.
      const [strongest] =
        view.info?.viewer && isFriend(view, unit) ? [] : (unit.records?.held ?? []);
      if (strongest) paintSign(brush, strongest.awareness, 80, 20);
    });
  }

  const attacker = unitById(view, draft.selectedId);
  const from = draft.plan?.from?.cell;
  if (!attacker || !from) return;
  inCell(brush, from, () => {
    brush.globalAlpha = 0.6;
    paintFigure(brush, attacker, towardNearestFoe(battle, attacker, from));
  });
}
