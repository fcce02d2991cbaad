// Ranges, paths and markers: everything between the ground and the figures.
import { type Brush, CELL, inCell, oval, paint } from "../art/brush";
import { Stage } from "../gen/guandu/v1/battle_pb";
import type { Battle } from "./context";
import { targetIds } from "./orders";
import { isFielded, isOwn, type Point, samePoint, unitById } from "./units";

const TILE = "M5 5h90v90H5z";
const HATCH = "M0 50L50 0M0 100L100 0M50 100l50-50";
const BRACKETS = "M4 26V4h22M74 4h22v22M96 74v22H74M26 96H4V74";
const SIDES = [
  [0, -1, "M0 0h100"],
  [1, 0, "M100 0v100"],
  [0, 1, "M0 100h100"],
  [-1, 0, "M0 0v100"],
] as const;

function tiles(brush: Brush, cells: (Point | undefined)[], fill: string, outline: string): void {
  for (const cell of cells)
    if (cell) inCell(brush, cell, () => paint(brush, TILE, fill, outline, 2.5));
}

/** Hatched and outlined, so that it reads without its colour. */
function zone(brush: Brush, cells: Point[], rgb: string): void {
  const inside = new Set(cells.map(({ x, y }) => `${x},${y}`));
  for (const cell of cells) {
    inCell(brush, cell, () => {
      paint(brush, "M0 0h100v100H0z", `rgb(${rgb} / 0.2)`);
      paint(brush, HATCH, "", `rgb(${rgb} / 0.35)`, 3);
      for (const [dx, dy, side] of SIDES) {
        if (!inside.has(`${cell.x + dx},${cell.y + dy}`)) paint(brush, side, "", `rgb(${rgb})`, 4);
      }
    });
  }
}

function trail(brush: Brush, path: Point[]): void {
  const end = path.at(-1);
  if (!end) return;
  for (const [color, width] of [
    ["#221a15", 15],
    ["#ffe9a8", 10],
  ] as const) {
    brush.beginPath();
    for (const { x, y } of path) brush.lineTo((x + 0.5) * CELL, (y + 0.5) * CELL);
    brush.strokeStyle = color;
    brush.lineWidth = width;
    brush.stroke();
    inCell(brush, end, () => oval(brush, 50, 50, 8 + width / 2, 8 + width / 2, color));
  }
}

function objective(brush: Brush): void {
  paint(brush, TILE, "rgb(255 214 90 / 0.35)", "#ffd65a", 4);
  paint(brush, "M36 84V16", "", "#221a15", 5);
  paint(brush, "M38 16h38l-11 14 11 14H38z", "#ffd65a", "#221a15", 2.5);
}

function paintOptions(brush: Brush, { view, draft, seat }: Battle): void {
  const { options, aim, plan, hover } = draft;
  const unit = unitById(view, draft.selectedId);
  if (!options || !unit) return;
  if (!isOwn(unit, seat)) zone(brush, options.threat, "200 50 30");
  if (!aim) {
    const moves = options.moves.filter(
      (move) => !plan || move.attackTargetIds.includes(plan.targetId),
    );
    tiles(
      brush,
      moves.map(({ cell }) => cell),
      "rgb(120 140 255 / 0.5)",
      "rgb(205 230 255 / 0.85)",
    );
    trail(brush, (plan ? plan.from : moves.find(({ cell }) => samePoint(cell, hover)))?.path ?? []);
  }
  for (const id of targetIds(draft)) {
    const target = unitById(view, id);
    const friend = target?.identity?.team === unit.identity?.team;
    const fill = friend ? "rgb(90 230 150 / 0.55)" : "rgb(240 60 40 / 0.55)";
    tiles(brush, [target?.position], fill, "#fff3df");
  }
}

export function paintMarks(brush: Brush, battle: Battle): void {
  const { view, draft, current } = battle;
  if (draft.danger) zone(brush, draft.danger, "140 30 130");
  if (view.flow?.stage === Stage.DEPLOYMENT) {
    tiles(brush, view.board?.formationCells ?? [], "rgb(120 140 255 / 0.5)", "#d8ecff");
  }
  for (const cell of view.board?.objectiveCells ?? []) inCell(brush, cell, () => objective(brush));
  if (current) paintOptions(brush, battle);
}

export function paintCursors(brush: Brush, { view, draft, scene }: Battle): void {
  const bracket = (cell: Point | undefined, color: string, width: number) =>
    cell && inCell(brush, cell, () => paint(brush, BRACKETS, "", color, width));
  bracket(draft.hover, "rgb(255 255 255 / 0.85)", 4);
  for (const unit of [unitById(view, draft.selectedId), unitById(view, draft.plan?.targetId)]) {
    if (!unit || !isFielded(unit) || scene.motion?.unitId === unit.id) continue;
    bracket(unit.position, "#221a15", 10);
    bracket(unit.position, "#ffd65a", 6);
  }
}
