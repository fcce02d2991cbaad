// What a scenario holds, over its terrain.
import { type Brush, CELL, inCell, inSight, paint, placed } from "../../art/brush";
import { INK, liveryOf } from "../../art/figures";
import { paintCostume } from "../../art/sprites";
import { paintWalls } from "../../art/walls";
import type { Point } from "../../battle/geometry";
import { centred, SQUARE, stamp, zone } from "../../battle/paint-cells";
import { paintGoals, paintObjects } from "../../battle/paint-objects";
import type { Palette } from "../../gen/guandu/v1/editor_pb";
import { type Edge, SIDES, STEPS } from "../document/cells";
import type { Json } from "../document/json";
import { isUnit, type Piece, type Plan, type Route } from "../document/plan";
import { lookOf, officerOf, teamOf } from "../lookup";
import type { Staged } from "./board";

const SILK = "#fff6e3";
const ROUTE_COLORS = ["#ffd65a", "#7fe3ff", "#f7a6ff", "#b6f58a"];
const STANDS = {
  player: "M12 81a38 11 0 1 0 76 0a38 11 0 1 0-76 0",
  enemy: "M4 81l46-15 46 15-46 13z",
};
const DISC = "M-17 0a17 17 0 1 0 34 0a17 17 0 1 0-34 0";
const ARROW = "M38-14L55 0 38 14l4-14z";

function label(brush: Brush, text: string, x: number, y: number, color = SILK): void {
  brush.strokeStyle = INK;
  brush.lineWidth = 5;
  brush.strokeText(text, x, y);
  brush.fillStyle = color;
  brush.fillText(text, x, y);
}

export function traceEdges(brush: Brush, edges: Edge[], color: string, width: number): void {
  brush.beginPath();
  for (const [a, b] of edges) {
    brush.moveTo(b.x * CELL, b.y * CELL);
    brush.lineTo((a.x + 1) * CELL, (a.y + 1) * CELL);
  }
  brush.strokeStyle = color;
  brush.lineWidth = width;
  brush.stroke();
}

function paintFacing(brush: Brush, cell: Point, facing: Json | undefined, color: string): void {
  const side = SIDES.find((name) => name === facing);
  if (!side) return;
  centred(brush, cell, 1, () => {
    brush.rotate(Math.atan2(STEPS[side].y, STEPS[side].x));
    paint(brush, ARROW, color, INK, 3);
  });
}

function paintSpawn(brush: Brush, { team, path }: Piece): void {
  const { cloth, light } = liveryOf(teamOf(team));
  paint(
    brush,
    team === "enemy" ? "M50 8l42 42-42 42L8 50z" : "M12 50a38 38 0 1 0 76 0a38 38 0 1 0-76 0",
    `${cloth}70`,
    light,
    5,
  );
  label(brush, `S${Number(path.at(-1)) + 1}`, 50, 50, light);
}

function paintUnit(brush: Brush, palette: Palette, { kind, fields, team }: Piece): void {
  const { dark, light } = liveryOf(teamOf(team));
  const later = kind === "reinforcement";
  if (later) brush.globalAlpha = 0.7;
  paint(brush, team === "enemy" ? STANDS.enemy : STANDS.player, later ? "" : dark, light, 2.5);
  placed(brush, 0, 0, 1, () => {
    const west = fields.facing === "west" || (!fields.facing && team === "enemy");
    if (west) brush.transform(-1, 0, 0, 1, CELL, 0);
    paintCostume(brush, {
      look: lookOf(palette, fields),
      team: teamOf(team),
      fromBehind: fields.facing === "north",
      veil: "",
      ghostly: later,
    });
  });
  const level = fields.level ?? officerOf(palette, fields)?.level;
  if (typeof level === "number") label(brush, `${level}`, 84, 86, light);
  if (fields.officer_id) label(brush, "★", 15, 86, "#ffd65a");
}

function paintRouteLine(brush: Brush, { nodes }: Route, color: string): void {
  brush.beginPath();
  for (const { cell } of nodes)
    if (cell) brush.lineTo((cell.x + 0.5) * CELL, (cell.y + 0.5) * CELL);
  for (const [style, width] of [[INK, 10] as const, [color, 5] as const]) {
    brush.strokeStyle = style;
    brush.lineWidth = width;
    brush.stroke();
  }
  for (const { cell, fields } of nodes) {
    if (!cell) continue;
    paintFacing(brush, cell, fields.facing, color);
    centred(brush, cell, 0.5, () => paint(brush, DISC, color, INK, 5));
  }
}

/** Numbers sit in a corner, side by side where a route repeats a cell. */
function paintNodes(brush: Brush, { nodes }: Route, color: string): void {
  for (const [index, { cell }] of nodes.entries()) {
    if (!cell) continue;
    const earlier = nodes
      .slice(0, index)
      .filter((it) => it.cell?.x === cell.x && it.cell.y === cell.y);
    placed(brush, cell.x * CELL + 22 + 28 * earlier.length, cell.y * CELL + 22, 0.9, () => {
      paint(brush, DISC, color, INK, 3);
      brush.fillStyle = INK;
      brush.fillText(`${index + 1}`, 0, 1);
    });
  }
}

function paintRoomNames(brush: Brush, { rooms }: Plan): void {
  brush.save();
  brush.textAlign = "left";
  brush.font = "italic 600 21px system-ui, sans-serif";
  for (const {
    id,
    cells: [first],
  } of rooms)
    if (first) label(brush, id, first.x * CELL + 16, first.y * CELL + 26);
  brush.restore();
}

export function paintPlan(brush: Brush, staged: Staged, palette: Palette): void {
  const { plan, board, view, voidCells } = staged;
  const shown = inSight(brush);
  const each = (wanted: (piece: Piece) => boolean, draw: (piece: Piece, cell: Point) => void) => {
    for (const piece of plan.pieces.filter(wanted).reverse())
      if (piece.cell && shown(piece.cell)) draw(piece, piece.cell);
  };
  const eachRoute = (draw: typeof paintNodes) => {
    for (const [index, route] of plan.routes.entries())
      draw(brush, route, ROUTE_COLORS[index % ROUTE_COLORS.length] ?? SILK);
  };
  stamp(brush, voidCells, SQUARE, "rgb(21 17 14 / 0.72)");
  const formation = plan.pieces.flatMap(({ kind, cell }) => (kind === "formation" && cell) || []);
  zone(brush, formation, "110 175 255");
  paintGoals(brush, view);
  brush.font = "bold 24px system-ui, sans-serif";
  brush.textAlign = "center";
  brush.textBaseline = "middle";
  each(
    ({ kind }) => kind === "spawn",
    (spawn, cell) => inCell(brush, cell, () => paintSpawn(brush, spawn)),
  );
  const doors = plan.openings.map(({ edge }) => edge);
  traceEdges(brush, doors, "rgb(125 240 176 / 0.75)", 6);
  paintWalls(brush, board);
  paintObjects(brush, view);
  eachRoute(paintRouteLine);
  paintRoomNames(brush, plan);
  each(isUnit, (unit, cell) => {
    inCell(brush, cell, () => paintUnit(brush, palette, unit));
    paintFacing(brush, cell, unit.fields.facing, liveryOf(teamOf(unit.team)).light);
  });
  eachRoute(paintNodes);
}
