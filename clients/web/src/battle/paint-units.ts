import { type Brush, CELL, inCell, paint, placed } from "../art/brush";
import { figureShapes, INK, liveryOf, OUTLINE_WIDTH } from "../art/figures";
import { paintSign } from "../art/signs";
import { Stage, type Unit } from "../gen/guandu/v1/battle_pb";
import { Facing, Team } from "../gen/guandu/v1/common_pb";
import type { Battle } from "./context";
import { adjacent, between, facingToward, type Point } from "./geometry";
import { pointing } from "./paint-cells";
import type { Motion } from "./scene";
import { hasSight, idleUnits, isFielded, isFriend, isOwn, playsSingly, unitById } from "./units";

// The sides differ in the shape of their stands as well as in colour.
const ROUND_STAND = "M12 81a38 11 0 1 0 76 0a38 11 0 1 0-76 0";
const POINTED_STAND = "M4 81l46-15 46 15-46 13z";
const READY_MARK = "M6 6h20L16 22z";
const WARD_MARK = "M7 6h18v10q0 7-9 11-9-4-9-11z";
const POINTER = "M41-15L58 0 41 15l4-15z";

/** Where looks do not matter, figures face their nearest foe. */
function towardNearestFoe({ view }: Battle, unit: Unit, at: Point): Facing {
  const distance = ({ x, y }: Point) => Math.abs(x - at.x) + Math.abs(y - at.y);
  const [nearest = at] = view.units
    .filter((other) => isFielded(other) && other.identity?.team !== unit.identity?.team)
    .flatMap(({ position }) => position ?? [])
    .sort((a, b) => distance(a) - distance(b));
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
    const shapes = figureShapes(unit.sheet, team, facing === Facing.NORTH);
    for (const { path, fill, place: [scale, x, y] = [1, 0, 0] } of shapes) {
      placed(brush, x, y, scale, () => {
        paint(brush, path, fill, invisible ? light : INK, OUTLINE_WIDTH);
        if (veil) paint(brush, path, veil);
      });
    }
  });
}

/** A foe where it was last known to be. */
export function paintGhost(brush: Brush, unit: Unit, at: Point): void {
  inCell(brush, at, () => {
    brush.globalAlpha = 0.4;
    paintFigure(brush, unit, unit.facing, "rgb(205 205 220)");
  });
}

function paintHealth(brush: Brush, { hp = 0, sheet }: Unit): void {
  const share = Math.min(1, hp / (sheet?.stats?.hp || 1));
  paint(brush, "M17 88h66v10H17z", INK);
  brush.fillStyle = share > 0.5 ? "#79dd72" : share > 0.25 ? "#f3c944" : "#ff6a55";
  brush.fillRect(19, 90, 62 * share, 6);
}

function pose(
  { view }: Battle,
  home: Point,
  motion: Motion | undefined,
  progress: number,
): { at: Point; opacity: number; facing?: Facing } {
  switch (motion?.kind) {
    case "walk": {
      const steps = (motion.path.length - 1) * progress;
      const [from = home, to = from] = motion.path.slice(Math.floor(steps));
      return { at: between(from, to, steps % 1), opacity: 1, facing: facingToward(from, to) };
    }
    case "strike": {
      const target = unitById(view, motion.targetId)?.position ?? home;
      const reach = adjacent(home, target) ? 0.45 * Math.sin(Math.PI * progress ** 2) : 0;
      return { at: between(home, target, reach), opacity: 1 };
    }
    case "caption": {
      const shake = motion.tone === "harm" ? 0.06 * Math.sin(progress * 30) * (1 - progress) : 0;
      return { at: { x: home.x + shake, y: home.y }, opacity: 1 };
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
  for (const unit of view.units.filter(isFielded).sort((a, b) => +moving(a) - +moving(b))) {
    if (!unit.position) continue;
    const {
      at,
      opacity,
      facing = unit.facing,
    } = pose(battle, unit.position, moving(unit) ? scene.motion : undefined, progress);
    const acting = view.flow?.stage === Stage.FIGHTING && unit.identity?.team === view.flow.acting;
    const spent = acting && unit.done && !playsSingly(view);
    const looking = hasSight(view) ? facing : towardNearestFoe(battle, unit, at);
    inCell(brush, at, () => {
      brush.globalAlpha = opacity;
      paintFigure(brush, unit, looking, spent ? "rgb(70 70 76 / 0.62)" : "");
      paintHealth(brush, unit);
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
