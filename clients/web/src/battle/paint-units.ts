import { type Brush, CELL, inCell, oval, paint, placed } from "../art/brush";
import { figureShapes, INK, liveryOf, OUTLINE_WIDTH } from "../art/figures";
import { Stage, type Unit } from "../gen/guandu/v1/battle_pb";
import { Team } from "../gen/guandu/v1/common_pb";
import type { Battle } from "./context";
import type { Motion, Tone } from "./playback";
import { idleUnits, isFielded, isOwn, type Point, unitById } from "./units";

// The sides differ in the shape of their stands as well as in colour.
const ROUND_STAND = "M12 81a38 11 0 1 0 76 0a38 11 0 1 0-76 0";
const POINTED_STAND = "M4 81l46-15 46 15-46 13z";
const READY_MARK = "M6 6h20L16 22z";
const WARD_MARK = "M7 6h18v10q0 7-9 11-9-4-9-11z";
const BURST = "M0-42L9-14l27-14L18-2l24 14-29 2L8 42-6 16l-26 16 12-27-22-15 29-2z";
const TONES: Record<Tone, string> = {
  harm: "#ffd9c9",
  heal: "#a9f5bd",
  plain: "#ffffff",
  glory: "#ffd65a",
};

const between = (a: Point, b: Point, share: number): Point => ({
  x: a.x + (b.x - a.x) * share,
  y: a.y + (b.y - a.y) * share,
});
const adjacent = (a: Point, b: Point) => Math.hypot(a.x - b.x, a.y - b.y) < 1.5;

/** Figures face their nearest foe. */
function facesLeft({ view }: Battle, unit: Unit, at: Point): boolean {
  const distance = ({ x, y }: Point) => Math.abs(x - at.x) + Math.abs(y - at.y);
  const [nearest = at] = view.units
    .filter((other) => isFielded(other) && other.identity?.team !== unit.identity?.team)
    .flatMap(({ position }) => position ?? [])
    .sort((a, b) => distance(a) - distance(b));
  return nearest.x === at.x ? unit.identity?.team === Team.ENEMY : nearest.x < at.x;
}

function paintFigure(brush: Brush, unit: Unit, mirrored: boolean, spent: boolean): void {
  const team = unit.identity?.team;
  const { dark, light } = liveryOf(team);
  paint(brush, team === Team.ENEMY ? POINTED_STAND : ROUND_STAND, dark, light, 2.5);
  placed(brush, 0, 0, 1, () => {
    if (mirrored) brush.transform(-1, 0, 0, 1, CELL, 0);
    for (const { path, fill, place: [scale, x, y] = [1, 0, 0] } of figureShapes(unit.sheet, team)) {
      placed(brush, x, y, scale, () => {
        paint(brush, path, fill, INK, OUTLINE_WIDTH);
        if (spent) paint(brush, path, "rgb(70 70 76 / 0.62)");
      });
    }
  });
}

function paintHealth(brush: Brush, { hp = 0, sheet }: Unit): void {
  const share = Math.min(1, hp / (sheet?.stats?.hp || 1));
  paint(brush, "M17 88h66v10H17z", INK);
  brush.fillStyle = share > 0.5 ? "#79dd72" : share > 0.25 ? "#f3c944" : "#ff6a55";
  brush.fillRect(19, 90, 62 * share, 6);
}

function pose({ view }: Battle, home: Point, motion: Motion | undefined, progress: number) {
  switch (motion?.kind) {
    case "walk": {
      const steps = (motion.path.length - 1) * progress;
      const [from = home, to = from] = motion.path.slice(Math.floor(steps));
      return { at: between(from, to, steps % 1), opacity: 1 };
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
    const { at, opacity } = pose(
      battle,
      unit.position,
      moving(unit) ? scene.motion : undefined,
      progress,
    );
    const acting = view.flow?.stage === Stage.FIGHTING && unit.identity?.team === view.flow.acting;
    inCell(brush, at, () => {
      brush.globalAlpha = opacity;
      paintFigure(brush, unit, facesLeft(battle, unit, at), acting && unit.acted === true);
      paintHealth(brush, unit);
      if (current && ready.includes(unit)) paint(brush, READY_MARK, "#ffd65a", INK, 2.5);
      if (unit.identity?.controllable === false) paint(brush, WARD_MARK, "#a9f5bd", INK, 2.5);
    });
  }

  const attacker = unitById(view, draft.selectedId);
  const from = draft.plan?.from?.cell;
  if (!attacker || !from) return;
  inCell(brush, from, () => {
    brush.globalAlpha = 0.6;
    paintFigure(brush, attacker, facesLeft(battle, attacker, from), false);
  });
}

function paintCaption(brush: Brush, battle: Battle, at: Point, text: string, color: string) {
  brush.font = "bold 34px Georgia, serif";
  brush.textAlign = "center";
  const margin = brush.measureText(text).width / 2 + 6;
  const boardWidth = (battle.view.board?.width ?? 0) * CELL;
  const x = Math.max(margin, Math.min(boardWidth - margin, (at.x + 0.5) * CELL));
  const y = Math.max(32, at.y * CELL + 30);
  brush.strokeStyle = INK;
  brush.lineWidth = 8;
  brush.strokeText(text, x, y);
  brush.fillStyle = color;
  brush.fillText(text, x, y);
}

/** Arrows, spells and numbers. */
export function paintEffects(brush: Brush, battle: Battle, progress: number): void {
  const { view, scene } = battle;
  const { motion } = scene;
  const actor = unitById(view, motion?.unitId);
  const home = actor?.position;
  if (!motion || !home) return;

  if (motion.kind === "caption") {
    if (motion.tone !== "plain" && progress < 0.4) {
      placed(brush, (home.x + 0.5) * CELL, (home.y + 0.5) * CELL, 0.5 + 1.6 * progress, () => {
        brush.globalAlpha = 1 - progress / 0.4;
        paint(brush, BURST, TONES[motion.tone]);
      });
    }
    const risen = { x: home.x, y: home.y - 0.25 * Math.sqrt(progress) };
    paintCaption(brush, battle, risen, motion.text, TONES[motion.tone]);
  } else if (motion.kind === "strike" || motion.kind === "cast") {
    const target = unitById(view, motion.targetId);
    const goal = target?.position ?? home;
    if (motion.kind === "strike" && adjacent(home, goal)) return;
    const at = between(home, goal, progress);
    placed(
      brush,
      (at.x + 0.5) * CELL,
      (at.y + 0.5) * CELL - 25 * Math.sin(Math.PI * progress),
      1,
      () => {
        brush.rotate(Math.atan2(goal.y - home.y, goal.x - home.x));
        if (motion.kind === "strike")
          return paint(brush, "M-24-2h36v-5l14 7-14 7V2h-36z", "#f6efdd", INK);
        const friendly = target?.identity?.team === actor.identity?.team;
        oval(brush, -8, 0, 28, 17, friendly ? "rgb(120 240 160 / 0.6)" : "rgb(255 120 30 / 0.7)");
        oval(brush, 0, 0, 12, 10, "#fffbe0");
      },
    );
  }
}
