import { Store } from "../store";
import { between, type Point } from "./geometry";
import { reducedMotion } from "./pace";

/** For one press of a button or a key. */
export const ZOOM_STEP = 1.3;
/** A map that would need smaller cells to fit is shown in part instead. */
const SMALLEST_FITTED_PX = 34;
const CLOSE_UP_PX = 46;
const LARGEST_FITTED_PX = 96;
const LARGEST_PX = 128;
/** How far past its edge a map can be dragged, to bring a cell out from under a panel. */
const SLACK_PX = 44;
const NARROW_PX = 600;
const GLIDE_MS = 220;

interface Extent {
  width: number;
  height: number;
}

/** In CSS pixels: the viewport, the side of a cell, and where the map's top left corner lies. */
export interface Lens extends Extent, Point {
  size: number;
}

const clamp = (value: number, least: number, most: number) =>
  Math.max(least, Math.min(most, value));

/** Which part of the map is on screen, and how large. */
export class Camera extends Store<Lens> {
  private zoomed = false;
  private gliding = 0;

  constructor(
    private readonly map: Extent,
    /** The cell to begin at, if the map does not fit. */
    private readonly home: Point,
  ) {
    super({ width: 0, height: 0, x: 0, y: 0, size: CLOSE_UP_PX });
  }

  close(): void {
    cancelAnimationFrame(this.gliding);
  }

  resize(width: number, height: number): void {
    const before = this.state;
    if (width === before.width && height === before.height) return;
    const middle = before.width
      ? this.placeAt({ x: before.width / 2, y: before.height / 2 })
      : { x: this.home.x + 0.5, y: this.home.y + 0.5 };
    this.state = { ...before, width, height };
    const usual = this.fitted >= SMALLEST_FITTED_PX ? this.fitted : CLOSE_UP_PX;
    const size = this.zoomed ? before.size : usual;
    this.moveTo({ x: width / 2 - middle.x * size, y: height / 2 - middle.y * size }, size, 0);
  }

  cellAt(pixel: Point): Point | undefined {
    const { x, y } = this.placeAt(pixel);
    const inside = x >= 0 && y >= 0 && x < this.map.width && y < this.map.height;
    return inside ? { x: Math.floor(x), y: Math.floor(y) } : undefined;
  }

  pan(dx: number, dy: number): void {
    this.close();
    this.moveTo({ x: this.state.x + dx, y: this.state.y + dy }, this.state.size);
  }

  /** The place under `pixel` stays there. */
  zoom(factor: number, pixel = { x: this.state.width / 2, y: this.state.height / 2 }): void {
    const place = this.placeAt(pixel);
    const size = clamp(this.state.size * factor, this.fitted, LARGEST_PX);
    this.close();
    this.zoomed = size > this.fitted || size < SMALLEST_FITTED_PX;
    const slack = size > this.fitted ? SLACK_PX : 0;
    this.moveTo({ x: pixel.x - place.x * size, y: pixel.y - place.y * size }, size, slack);
  }

  showAll(): void {
    this.zoom(0);
  }

  /** Moves as little as it can to show a cell with `margin` cells round it. */
  reveal(cell: Point, margin: number): void {
    const { x, y, width, height, size } = this.state;
    const along = (offset: number, index: number, cells: number, length: number) => {
      const room = Math.min(margin * size, (length - size) / 2);
      const first = Math.max(0, index * size - room);
      const last = Math.min(cells * size, (index + 1) * size + room);
      return clamp(offset, -first, length - last);
    };
    const goal = {
      x: along(x, cell.x, this.map.width, width),
      y: along(y, cell.y, this.map.height, height),
    };
    if (goal.x === x && goal.y === y) return;
    this.close();
    const began = performance.now();
    const glide = () => {
      const time = reducedMotion.matches ? 1 : Math.min(1, (performance.now() - began) / GLIDE_MS);
      this.moveTo(between({ x, y }, goal, 1 - (1 - time) ** 2), size);
      if (time < 1) this.gliding = requestAnimationFrame(glide);
    };
    glide();
  }

  /** The cell size at which the whole map shows, clear of the tools where there is room. */
  private get fitted(): number {
    const { width, height } = this.state;
    const across = (width - (width < NARROW_PX ? 10 : 2 * SLACK_PX)) / this.map.width;
    const down = (height - 20) / this.map.height;
    return clamp(Math.floor(Math.min(across, down)), 2, LARGEST_FITTED_PX);
  }

  private placeAt(pixel: Point): Point {
    const { x, y, size } = this.state;
    return { x: (pixel.x - x) / size, y: (pixel.y - y) / size };
  }

  private moveTo({ x, y }: Point, size: number, slack = SLACK_PX): void {
    const held = (offset: number, cells: number, length: number) => {
      const spare = length - cells * size;
      return clamp(offset, Math.min(spare / 2, spare - slack), Math.max(spare / 2, slack));
    };
    this.update({
      size,
      x: held(x, this.map.width, this.state.width),
      y: held(y, this.map.height, this.state.height),
    });
  }
}
