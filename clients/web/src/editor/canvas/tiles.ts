// Terrain is slow to paint, so it is kept in tiles, and only those that an edit touches are redone.
import { type Bounds, type Brush, blankBrush, CELL } from "../../art/brush";
import { paintTerrain, terrainAt } from "../../art/terrain";
import { type Point, pointKey } from "../../battle/geometry";
import type { Board } from "../../gen/guandu/v1/battle_pb";

const TILE_CELLS = 4;
/** A cell's look depends on those up to this far off. */
const INFLUENCE = 2;
const FRAME_BUDGET_MS = 24;
/** Below so many pixels to a cell, plain colours read as well as art. */
const ART_PX = 10;

interface Tile {
  image: HTMLCanvasElement;
  ground: string;
  density: number;
}

function groundOf(board: Board, { left, top, right, bottom }: Bounds): string {
  let ids = "";
  for (let y = top - INFLUENCE; y < bottom + INFLUENCE; y++)
    for (let x = left - INFLUENCE; x < right + INFLUENCE; x++)
      ids += `${terrainAt(board, x, y)?.id},`;
  return ids;
}

function tileOf(board: Board, bounds: Bounds, density: number, art: boolean): HTMLCanvasElement {
  const { left, top, right, bottom } = bounds;
  const brush = blankBrush((right - left) * density, (bottom - top) * density);
  brush.setTransform(density / CELL, 0, 0, density / CELL, -left * density, -top * density);
  if (art) paintTerrain(brush, board, bounds);
  for (let y = top; y < bottom && !art; y++) {
    for (let x = left; x < right; x++) {
      brush.fillStyle = terrainAt(board, x, y)?.color || "grey";
      brush.fillRect(x * CELL, y * CELL, CELL, CELL);
    }
  }
  return brush.canvas;
}

export class Tiles {
  /** Those that were last on screen. */
  private tiles = new Map<string, Tile>();

  /** Paints in canvas pixels. Returns false if a later call would paint it better. */
  paint(brush: Brush, board: Board, origin: Point, size: number): boolean {
    const density = Math.ceil(size);
    const deadline = performance.now() + FRAME_BUDGET_MS;
    const shown = new Map<string, Tile>();
    const pixel = (axis: "x" | "y", cells: number) => Math.round(origin[axis] + cells * size);
    let finished = true;
    for (let top = 0; top < board.height; top += TILE_CELLS) {
      for (let left = 0; left < board.width; left += TILE_CELLS) {
        const right = Math.min(board.width, left + TILE_CELLS);
        const bottom = Math.min(board.height, top + TILE_CELLS);
        const [x, y, toX, toY] = [
          pixel("x", left),
          pixel("y", top),
          pixel("x", right),
          pixel("y", bottom),
        ];
        if (toX < 0 || toY < 0 || x > brush.canvas.width || y > brush.canvas.height) continue;
        const bounds = { left, top, right, bottom };
        const [key, ground] = [pointKey({ x: left, y: top }), groundOf(board, bounds)];
        let tile = this.tiles.get(key);
        if ((tile?.ground !== ground || tile.density !== density) && performance.now() < deadline)
          tile = { image: tileOf(board, bounds, density, density >= ART_PX), ground, density };
        tile ??= { image: tileOf(board, bounds, 2, false), ground, density: 0 };
        finished &&= tile.ground === ground && tile.density === density;
        shown.set(key, tile);
        brush.drawImage(tile.image, x, y, toX - x, toY - y);
      }
    }
    this.tiles = shown;
    return finished;
  }
}
