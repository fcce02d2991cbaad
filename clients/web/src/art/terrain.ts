import type { Board, Terrain } from "../gen/guandu/v1/battle_pb";
import { type Brush, CELL, inCell, oval, paint } from "./brush";
import { LANDMARKS } from "./landmarks";

const GRASS = "#8bab5e";
const PAVED = ["road", "bridge", "gate"];
const WET = ["water", "bridge"];

/** Ground that flows from cell to cell, bottom layer first. */
const PATCHES: [ids: string[], color: string, width: number][] = [
  [["forest"], "#6d9350", 96],
  [["hill", "mountain"], "#9aa55e", 96],
  [["mountain"], "#8b8668", 92],
  [["marsh"], "#728f5c", 96],
  [["village", "camp", "fort"], "#b5ac75", 90],
  [PAVED, "#a9a266", 68],
  [PAVED, "#d0b986", 58],
  [WET, "#cdc08c", 100],
  [WET, "#6ea3bd", 90],
  [WET, "#4f89b0", 72],
];

export function terrainAt(board: Board, x: number, y: number): Terrain | undefined {
  if (x < 0 || y < 0 || x >= board.width || y >= board.height) return undefined;
  return board.terrains[board.cells[y * board.width + x] ?? -1];
}

function cellRandom(x: number, y: number): () => number {
  let state = Math.imul(x + 1, 0x9e3779b1) ^ Math.imul(y + 1, 0x85ebca6b);
  return () => {
    state = Math.imul(state ^ (state >>> 15), 0x2c1b3c6d) + 0x632be5ab;
    return (state >>> 0) / 2 ** 32;
  };
}

function eachCell(brush: Brush, board: Board, draw: (x: number, y: number) => void): void {
  for (let y = 0; y < board.height; y++) {
    for (let x = 0; x < board.width; x++) inCell(brush, { x, y }, () => draw(x, y));
  }
}

/** Joins the centres of neighbouring cells of a kind with a thick round line. */
function paintPatch(brush: Brush, board: Board, [ids, color, width]: (typeof PATCHES)[number]) {
  const clamp = (value: number, size: number) => Math.max(0, Math.min(size - 1, value));
  // Ground runs on past the edge of the map.
  const has = (x: number, y: number) =>
    ids.includes(terrainAt(board, clamp(x, board.width), clamp(y, board.height))?.id ?? "");
  for (let y = -1; y < board.height; y++) {
    for (let x = -1; x < board.width; x++) {
      if (!has(x, y)) continue;
      inCell(brush, { x, y }, () => {
        oval(brush, 50, 50, width / 2, width / 2, color);
        if (has(x + 1, y)) paint(brush, "M50 50h100", "", color, width);
        if (has(x, y + 1)) paint(brush, "M50 50v100", "", color, width);
        if (has(x + 1, y) && has(x, y + 1) && has(x + 1, y + 1)) {
          paint(brush, "M50 50h100v100H50z", color);
        }
      });
    }
  }
}

export function paintTerrain(brush: Brush, board: Board): void {
  brush.fillStyle = GRASS;
  brush.fillRect(0, 0, board.width * CELL, board.height * CELL);
  eachCell(brush, board, (x, y) => {
    const random = cellRandom(y, x);
    const shade = random() < 0.5 ? "rgb(225 225 130 / 0.09)" : "rgb(40 90 40 / 0.06)";
    oval(brush, random() * CELL, random() * CELL, 40 + random() * 40, 25 + random() * 25, shade);
  });
  for (const patch of PATCHES) paintPatch(brush, board, patch);
  eachCell(brush, board, (x, y) => {
    const terrain = terrainAt(board, x, y);
    const landmark = LANDMARKS.get(terrain?.id ?? "");
    if (!landmark) paint(brush, "M0 0h100v100H0z", terrain?.color || GRASS);
    paint(brush, "M0 100V0h100", "", "rgb(30 40 15 / 0.16)", 1.5);
    landmark?.(brush, {
      random: cellRandom(x, y),
      beside: (dx, dy) => terrainAt(board, x + dx, y + dy)?.id ?? "",
    });
  });
}
