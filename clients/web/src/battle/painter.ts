import { type Brush, CELL } from "../art/brush";
import { paintWalls } from "../art/walls";
import type { Board } from "../gen/guandu/v1/battle_pb";
import type { Camera, Lens } from "./camera";
import type { Battle } from "./context";
import { Ground } from "./ground";
import { reducedMotion } from "./pace";
import { paintEffects } from "./paint-effects";
import { paintAim, paintCursors, paintMarks } from "./paint-marks";
import { paintGoals, paintObjects } from "./paint-objects";
import { paintUnits } from "./paint-units";
import { paintBeliefs, paintCones } from "./paint-watch";
import type { Scene } from "./scene";

/** Finer screens cost more than the eye gains. */
const FINEST_RATIO = 2;

/** Under reduced motion each cue is one still picture. */
function progressOf({ motion }: Scene): number {
  if (!motion) return 1;
  if (reducedMotion.matches) return motion.kind === "walk" ? 1 : 0.6;
  return Math.min(1, (performance.now() - motion.began) / motion.duration);
}

function cleared(canvas: HTMLCanvasElement, lens: Lens, ratio: number): Brush | undefined {
  const [width, height] = [Math.round(lens.width * ratio), Math.round(lens.height * ratio)];
  if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
  const brush = canvas.getContext("2d") ?? undefined;
  brush?.resetTransform();
  brush?.clearRect(0, 0, width, height);
  return brush;
}

/** Keeps two canvases the size of the viewport up to date, and rests while nothing moves. */
export class Painter {
  private readonly ground: Ground;
  private readonly unwatch: () => void;
  private frame = 0;
  private groundDone = false;
  private painted?: { lens: Lens; battle: Battle; progress: number };

  constructor(
    private readonly canvases: { ground: HTMLCanvasElement; figures: HTMLCanvasElement },
    private readonly camera: Camera,
    private readonly board: Board,
    private battle: Battle,
  ) {
    this.ground = new Ground(board);
    this.unwatch = camera.subscribe(() => this.show(this.battle));
  }

  close(): void {
    this.unwatch();
    cancelAnimationFrame(this.frame);
  }

  show(battle: Battle): void {
    this.battle = battle;
    this.frame ||= requestAnimationFrame(() => this.paint());
  }

  private paint(): void {
    const { battle, painted } = this;
    const lens = this.camera.state;
    const progress = progressOf(battle.scene);
    const moved = lens !== painted?.lens;
    this.frame = 0;
    this.painted = { lens, battle, progress };
    const ratio = Math.min(FINEST_RATIO, devicePixelRatio);
    const origin = { x: Math.round(lens.x * ratio), y: Math.round(lens.y * ratio) };

    const below = (moved || !this.groundDone) && cleared(this.canvases.ground, lens, ratio);
    const zooming = lens.size !== painted?.lens.size;
    if (below) this.groundDone = this.ground.paint(below, origin, lens.size * ratio, zooming);

    const changed = moved || battle !== painted?.battle || progress !== painted.progress;
    const above = changed && cleared(this.canvases.figures, lens, ratio);
    if (above) {
      const scale = (lens.size * ratio) / CELL;
      above.setTransform(scale, 0, 0, scale, origin.x, origin.y);
      this.paintFigures(above, progress);
    }
    if (!this.groundDone || (progress < 1 && !reducedMotion.matches)) this.show(battle);
  }

  private paintFigures(brush: Brush, progress: number): void {
    const { battle } = this;
    brush.lineJoin = "round";
    paintCones(brush, battle);
    paintGoals(brush, battle.view);
    paintMarks(brush, battle);
    paintObjects(brush, battle.view);
    paintWalls(brush, this.board);
    paintBeliefs(brush, battle);
    paintCursors(brush, battle);
    paintUnits(brush, battle, progress);
    paintAim(brush, battle);
    paintEffects(brush, battle, progress);
  }
}
