import { type Brush, CELL, inCell, paint } from "../../art/brush";
import { INK } from "../../art/figures";
import type { Camera } from "../../battle/camera";
import type { Point } from "../../battle/geometry";
import { border, zone } from "../../battle/paint-cells";
import { Severity } from "../../gen/guandu/v1/editor_pb";
import type { Store } from "../../store";
import type { Bench } from "../context";
import { cellUnder, rectangle } from "../document/cells";
import { holderOf, type Plan } from "../document/plan";
import { edgesOf } from "../document/tools";
import { spansCorners, worksOnEdges } from "../toolbox";
import { type Staged, stage } from "./board";
import { paintPlan, traceEdges } from "./paint-plan";
import { Tiles } from "./tiles";

const FINEST_RATIO = 2;
const BADGES = { error: "M66 18a16 16 0 1 0 32 0a16 16 0 1 0-32 0", warning: "M82 0l18 34H64z" };

/** Where the pointer or the keyboard's cursor is, in cells and fractions of one. */
export type Cursor = Store<{ place?: Point; byKeyboard?: boolean }>;

function outline(brush: Brush, cells: Point[], color: string, width: number): void {
  border(brush, cells, INK, width + 4);
  border(brush, cells, color, width);
}

/** Keeps the canvas up to date, and rests while nothing changes. */
export class Painter {
  private readonly tiles = new Tiles();
  private readonly unwatchers: (() => void)[];
  private staged?: Staged;
  private frame = 0;

  constructor(
    private readonly canvas: HTMLCanvasElement,
    private readonly camera: Camera,
    private readonly cursor: Cursor,
    private readonly bench: Omit<Bench, "plan">,
  ) {
    const { desk, validator } = bench;
    const stores = [camera, cursor, desk, desk.work, validator];
    this.unwatchers = stores.map((store) => store.subscribe(() => this.request()));
    this.request();
  }

  close(): void {
    for (const unwatch of this.unwatchers) unwatch();
    cancelAnimationFrame(this.frame);
  }

  private request(): void {
    this.frame ||= requestAnimationFrame(() => this.paint());
  }

  private paint(): void {
    this.frame = 0;
    const { canvas } = this;
    const { desk, palette } = this.bench;
    const plan = desk.state.preview ?? desk.work.state.plan;
    if (this.staged?.plan !== plan) this.staged = stage(plan, palette);
    const lens = this.camera.state;
    const ratio = Math.min(FINEST_RATIO, devicePixelRatio);
    const [width, height] = [Math.round(lens.width * ratio), Math.round(lens.height * ratio)];
    if (canvas.width !== width || canvas.height !== height)
      Object.assign(canvas, { width, height });
    const brush = canvas.getContext("2d");
    if (!brush || width * height === 0) return;
    const origin = { x: Math.round(lens.x * ratio), y: Math.round(lens.y * ratio) };
    const size = lens.size * ratio;
    brush.clearRect(0, 0, width, height);
    if (!this.tiles.paint(brush, this.staged.board, origin, size)) this.request();
    brush.save();
    brush.setTransform(size / CELL, 0, 0, size / CELL, origin.x, origin.y);
    brush.lineJoin = "round";
    paintPlan(brush, this.staged, palette);
    this.paintFindings(brush);
    this.paintSelection(brush, plan);
    this.paintCursor(brush);
    brush.restore();
  }

  private paintFindings(brush: Brush): void {
    zone(brush, this.bench.desk.state.marked, "255 90 70");
    for (const {
      finding,
      cells: [cell],
    } of this.bench.validator.state.findings) {
      if (!cell) continue;
      const grave = finding.severity === Severity.ERROR;
      inCell(brush, cell, () => {
        paint(brush, grave ? BADGES.error : BADGES.warning, grave ? "#e0402f" : "#ffd65a", INK, 3);
        paint(brush, "M82 9v12m0 3v5", "", grave ? "#ffffff" : INK, 5);
      });
    }
  }

  private paintSelection(brush: Brush, { pieces, rooms }: Plan): void {
    const { selection } = this.bench.desk.state;
    const cell = holderOf(pieces, selection)?.cell;
    outline(brush, cell ? [cell] : (holderOf(rooms, selection)?.cells ?? []), "#ffd65a", 6);
  }

  private paintCursor(brush: Brush): void {
    const { place, byKeyboard } = this.cursor.state;
    if (!place) return;
    const { kit, stroke = { from: place, to: place, trail: [cellUnder(place)], byKeyboard } } =
      this.bench.desk.state;
    if (worksOnEdges(kit.tool))
      traceEdges(brush, edgesOf(stroke, kit), "rgb(255 255 255 / 0.7)", 10);
    if (worksOnEdges(kit.tool) && !byKeyboard) return;
    const from = spansCorners(kit.tool) ? stroke.from : place;
    outline(brush, rectangle(cellUnder(from), cellUnder(place)), "#ffffff", 3);
  }
}
