// Terrain is slow to paint and never changes, so it is kept in tiles, painted as they are needed.
import { type Brush, blankBrush, CELL } from "../art/brush";
import { paintTerrain, terrainAt } from "../art/terrain";
import { paintVoid } from "../art/walls";
import type { Board } from "../gen/guandu/v1/battle_pb";
import { type Point, pointKey } from "./geometry";

const TILE_CELLS = 4;
/** Enough for any map that fits the screen to show at once. */
const FIRST_TILES = 30;
const TILES_A_FRAME = 2;
const PIXELS_KEPT = 24_000_000;

interface Tile {
  image: HTMLCanvasElement;
  /** Pixels to a cell. */
  density: number;
}

export class Ground {
  /** The most recently shown come last. */
  private readonly tiles = new Map<string, Tile>();
  /** One pixel a cell, which stands in for tiles that are not painted yet. */
  private readonly sketch: HTMLCanvasElement;

  constructor(private readonly board: Board) {
    const brush = blankBrush(board.width, board.height);
    for (let y = 0; y < board.height; y++) {
      for (let x = 0; x < board.width; x++) {
        brush.fillStyle = terrainAt(board, x, y)?.color || "#90a95f";
        brush.fillRect(x, y, 1, 1);
      }
    }
    this.sketch = brush.canvas;
  }

  /**
   * Paints in canvas pixels, with the map's corner at `origin` and `size` to a cell. While
   * `zooming`, tiles of another size will do. Returns false if a later call would paint it better.
   */
  paint(brush: Brush, origin: Point, size: number, zooming: boolean): boolean {
    const { width, height } = this.board;
    const density = Math.ceil(size);
    let allowance = this.tiles.size === 0 ? FIRST_TILES : TILES_A_FRAME;
    let finished = true;
    for (let y = 0; y < height; y += TILE_CELLS) {
      for (let x = 0; x < width; x += TILE_CELLS) {
        const [across, down] = [Math.min(TILE_CELLS, width - x), Math.min(TILE_CELLS, height - y)];
        const [left, top] = [Math.round(origin.x + x * size), Math.round(origin.y + y * size)];
        const right = Math.round(origin.x + (x + across) * size);
        const bottom = Math.round(origin.y + (y + down) * size);
        if (right < 0 || bottom < 0 || left > brush.canvas.width || top > brush.canvas.height)
          continue;
        const key = pointKey({ x, y });
        let tile = this.tiles.get(key);
        const wanted = !tile || (tile.density !== density && !zooming);
        if (wanted && allowance-- > 0) tile = this.tile({ x, y }, across, down, density);
        finished &&= tile?.density === density;
        const place = [left, top, right - left, bottom - top] as const;
        if (!tile) {
          brush.drawImage(this.sketch, x, y, across, down, ...place);
          continue;
        }
        this.tiles.delete(key);
        this.tiles.set(key, tile);
        brush.drawImage(tile.image, ...place);
      }
    }
    this.trim();
    return finished;
  }

  private tile({ x, y }: Point, across: number, down: number, density: number): Tile {
    const brush = blankBrush(across * density, down * density);
    brush.setTransform(density / CELL, 0, 0, density / CELL, -x * density, -y * density);
    paintTerrain(brush, this.board, { left: x, top: y, right: x + across, bottom: y + down });
    paintVoid(brush, this.board);
    return { image: brush.canvas, density };
  }

  private trim(): void {
    let pixels = 0;
    for (const [key, { image }] of [...this.tiles].reverse()) {
      pixels += image.width * image.height;
      if (pixels > PIXELS_KEPT) this.tiles.delete(key);
    }
  }
}
