import type { Board, Terrain } from "../gen/guandu/v1/battle_pb";
import { type Bounds, type Brush, CELL, inCell, oval, paint } from "./brush";
import { LANDMARKS } from "./landmarks";
import { tracePatch } from "./patches";

const GRASS = "#90a95f";
const PAVED = ["road", "bridge", "gate", "ford"];
const DEEP = ["water", "bridge", "deck"];
const WET = [...DEEP, "ford"];
const HIGH = ["hill", "mountain"];
const SETTLED = ["village", "camp", "fort", "wall", "gate", "rampart", "palisade"];

type Layer = [ids: string[], color: string, reach: number, wobble: number];

/** Three veils, each inside the last, make an edge that fades. */
const faded = (ids: string[], rgb: string): Layer[] =>
  [0.68, 0.56, 0.44].map((reach) => [ids, `rgb(${rgb} / 0.42)`, reach, 0.08]);

/** Ground that flows from cell to cell, bottom layer first. */
const LAYERS: Layer[] = [
  ...faded(["steppe"], "204 188 126"),
  ...faded(["field"], "176 150 88"),
  ...faded(["forest"], "78 118 66"),
  ...faded(HIGH, "166 162 98"),
  ...faded(["mountain"], "128 120 100"),
  ...faded(["marsh", "reeds", "water"], "100 132 92"),
  [["marsh"], "rgb(88 128 116 / 0.6)", 0.4, 0.1],
  ...faded(SETTLED, "186 168 118"),
  ...faded(["flames"], "70 44 34"),
  [PAVED, "rgb(160 150 92 / 0.55)", 0.38, 0.07],
  [PAVED, "#c4ab78", 0.29, 0.05],
  [PAVED, "#d3bd8c", 0.19, 0.06],
  [WET, "#cfc292", 0.55, 0.06],
  [WET, "#6f8560", 0.48, 0.06],
  [WET, "#b3d6d4", 0.46, 0.06],
  [WET, "#93c2c4", 0.43, 0.06],
  [DEEP, "#6aa6b4", 0.43, 0.06],
  [DEEP, "#5594ac", 0.32, 0.08],
  [DEEP, "#4886a4", 0.18, 0.1],
  [["ice"], "#f1f5f2", 0.56, 0.06],
  [["ice"], "#cde2ea", 0.42, 0.08],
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

/** Includes a rim of neighbours, whose trees and peaks may lean in. */
function eachCell(brush: Brush, bounds: Bounds, draw: (x: number, y: number) => void): void {
  for (let y = bounds.top - 1; y <= bounds.bottom; y++) {
    for (let x = bounds.left - 1; x <= bounds.right; x++) inCell(brush, { x, y }, () => draw(x, y));
  }
}

function mottle(brush: Brush, random: () => number): void {
  const shade = random() < 0.5 ? "rgb(226 218 130 / 0.05)" : "rgb(44 92 50 / 0.035)";
  const [x, y, across, down] = [random() * CELL, random() * CELL, random(), random()];
  for (const share of [1, 0.65]) {
    oval(brush, x, y, share * (55 + across * 40), share * (35 + down * 30), shade);
  }
}

/** Paints a part of the map. Parts painted apart fit together. */
export function paintTerrain(brush: Brush, board: Board, bounds: Bounds): void {
  const { left, top, right, bottom } = bounds;
  brush.fillStyle = GRASS;
  brush.fillRect(left * CELL, top * CELL, (right - left) * CELL, (bottom - top) * CELL);
  eachCell(brush, bounds, (x, y) => mottle(brush, cellRandom(y, x)));

  // Ground runs on past the edge of the map.
  const clamp = (value: number, size: number) => Math.max(0, Math.min(size - 1, value));
  const idNear = (x: number, y: number) =>
    terrainAt(board, clamp(x, board.width), clamp(y, board.height))?.id ?? "";
  for (const [ids, color, reach, wobble] of LAYERS) {
    brush.fillStyle = color;
    brush.fill(tracePatch(bounds, (x, y) => ids.includes(idNear(x, y)), { reach, wobble }));
  }

  eachCell(brush, bounds, (x, y) => {
    const terrain = terrainAt(board, x, y);
    if (!terrain) return;
    const landmark = LANDMARKS.get(terrain.id);
    if (!landmark) paint(brush, "M0 0h100v100H0z", terrain.color || GRASS);
    paint(brush, "M0 100V0h100", "", "rgb(30 40 15 / 0.13)", 1.5);
    landmark?.(brush, {
      random: cellRandom(x, y),
      beside: (dx, dy) => terrainAt(board, x + dx, y + dy)?.id ?? "",
    });
  });
}
