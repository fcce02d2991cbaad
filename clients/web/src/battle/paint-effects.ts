// Arrows, spells, noises and numbers: what is only there while a cue plays.
import { type Brush, CELL, oval, paint, placed } from "../art/brush";
import { INK } from "../art/figures";
import { paintSign } from "../art/signs";
import { SkillKind } from "../gen/guandu/v1/common_pb";
import type { Battle } from "./context";
import { adjacent, between, type Point } from "./geometry";
import { centred, SQUARE, stamp } from "./paint-cells";
import { TRAP_JAWS } from "./paint-objects";
import type { Motion, Tone } from "./scene";
import { unitById } from "./units";

const BURST = "M0-42L9-14l27-14L18-2l24 14-29 2L8 42-6 16l-26 16 12-27-22-15 29-2z";
const SLASH = "M38-44Q-2-18-40 40 16 2 38-44z";
const SMALLEST_CAPTION_PX = 15;
const TONES: Record<Tone, string> = {
  harm: "#ffd9c9",
  miss: "#d8e6f0",
  heal: "#a9f5bd",
  plain: "#ffffff",
  glory: "#ffd65a",
};

const BLAST_COLORS: Partial<Record<SkillKind, string>> = {
  [SkillKind.HEAL]: "120 240 160",
  [SkillKind.SHOUT]: "255 225 150",
  [SkillKind.TRAP]: "215 222 230",
};

type Of<Kind> = Motion & { kind: Kind };

function paintCaption(
  brush: Brush,
  battle: Battle,
  at: Point,
  text: string,
  color: string,
  size = 34,
) {
  // However far the map is zoomed out, a caption stays large enough to read.
  const least = (SMALLEST_CAPTION_PX * devicePixelRatio) / brush.getTransform().a;
  brush.font = `bold ${Math.round(Math.max(size, least))}px Georgia, serif`;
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

function burst(brush: Brush, at: Point, color: string, progress: number): void {
  if (progress >= 0.4) return;
  centred(brush, at, 0.5 + 1.6 * progress, () => {
    brush.globalAlpha = 1 - progress / 0.4;
    paint(brush, BURST, color);
  });
}

/** A blow cuts and scatters sparks; healing and glory rise in motes. */
function impact(brush: Brush, at: Point, tone: Tone, progress: number): void {
  if (tone === "plain" || tone === "miss") return;
  centred(brush, at, 1, () => {
    brush.globalAlpha = 1 - progress;
    if (tone === "harm" && progress < 0.35) paint(brush, SLASH, "#ffffff", "#ff8a50", 2);
    for (let mote = 0; mote < 9; mote++) {
      const [angle, flight] = [mote * 2.4, 20 + 45 * Math.sqrt(progress)];
      const [x, y] =
        tone === "harm"
          ? [flight * Math.cos(angle), flight * Math.sin(angle) + 25 * progress ** 2]
          : [38 * Math.cos(angle), 35 + 12 * Math.sin(angle) - (50 + 6 * mote) * progress];
      oval(brush, x, y, 4, 4, tone === "harm" ? "#ffc15a" : TONES[tone]);
    }
  });
}

function ripples(brush: Brush, at: Point, rgb: string, reach: number, progress: number): void {
  for (const lag of [0, 0.2, 0.4]) {
    if (progress <= lag) continue;
    brush.beginPath();
    brush.arc(
      (at.x + 0.5) * CELL,
      (at.y + 0.5) * CELL,
      (progress - lag) * reach * CELL,
      0,
      2 * Math.PI,
    );
    brush.strokeStyle = `rgb(${rgb} / ${1 - progress ** 2})`;
    brush.lineWidth = 8;
    brush.stroke();
  }
}

/** The area lights up in a wave that runs outwards from its source. */
function blast(
  brush: Brush,
  battle: Battle,
  { source, cells, skill }: Of<"blast">,
  progress: number,
) {
  const rgb = BLAST_COLORS[skill] ?? "255 140 40";
  const distance = ({ x, y }: Point) => (source ? Math.hypot(x - source.x, y - source.y) : 0);
  const reach = Math.max(1, ...cells.map(distance));
  for (const cell of cells) {
    const local = Math.max(0, Math.min(1, 2 * progress - distance(cell) / reach));
    const glow = Math.sin(Math.PI * local) * (skill === SkillKind.SHOUT ? 0.3 : 0.75);
    stamp(brush, [cell], SQUARE, `rgb(${rgb} / ${glow.toFixed(3)})`);
    if (skill === SkillKind.DAMAGE && local > 0) burst(brush, cell, "#fff0b8", local * 0.4);
  }
  if (skill !== SkillKind.SHOUT || !source) return;
  ripples(brush, source, rgb, reach, progress);
  paintCaption(brush, battle, { x: source.x, y: source.y - 0.3 }, "Alarm!", TONES.glory);
}

function missile(brush: Brush, { view }: Battle, motion: Of<"strike" | "cast">, progress: number) {
  const [actor, target] = [unitById(view, motion.unitId), unitById(view, motion.targetId)];
  const home = actor?.position;
  if (!home) return;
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

export function paintEffects(brush: Brush, battle: Battle, progress: number): void {
  const { motion } = battle.scene;
  const home = unitById(battle.view, motion?.unitId)?.position;
  const risen = home && { x: home.x, y: home.y - 0.25 * Math.sqrt(progress) };
  switch (motion?.kind) {
    case "caption": {
      if (home) impact(brush, home, motion.tone, progress);
      const pop = motion.hpChange ? 46 + 22 * Math.max(0, 1 - 5 * progress) : undefined;
      if (risen) paintCaption(brush, battle, risen, motion.text, TONES[motion.tone], pop);
      break;
    }
    case "escape":
      if (risen) paintCaption(brush, battle, risen, "Escaped", TONES.heal);
      break;
    case "strike":
    case "cast":
      missile(brush, battle, motion, progress);
      break;
    case "notice": {
      const swell = 1 + 0.9 * Math.sin(Math.PI * Math.sqrt(progress));
      if (home) centred(brush, home, 1, () => paintSign(brush, motion.awareness, 30, -30, swell));
      break;
    }
    case "bump":
      if (home) burst(brush, between(home, motion.cell, 0.5), TONES.plain, 0.4 * progress);
      break;
    case "blast":
      blast(brush, battle, motion, progress);
      break;
    case "noise":
      ripples(brush, motion.cell, "111 224 220", 2.5, progress);
      break;
    case "snap":
      centred(brush, motion.cell, 1 + 0.4 * Math.sin(Math.PI * progress), () =>
        paint(brush, TRAP_JAWS, "#c6ced6", INK, 3),
      );
      burst(brush, motion.cell, TONES.harm, progress);
      break;
  }
}
