// The board is painted in cell units: one cell is 100 by 100, whatever its size on screen.
export type Brush = CanvasRenderingContext2D;

export const CELL = 100;

const parsed = new Map<string, Path2D>();

function pathOf(svgPath: string): Path2D {
  const path = parsed.get(svgPath) ?? new Path2D(svgPath);
  parsed.set(svgPath, path);
  return path;
}

/** Fills an SVG path, outlines it, or both. */
export function paint(brush: Brush, svgPath: string, fill: string, outline = "", width = 2): void {
  const path = pathOf(svgPath);
  if (fill) {
    brush.fillStyle = fill;
    brush.fill(path);
  }
  if (outline) {
    brush.strokeStyle = outline;
    brush.lineWidth = width;
    brush.stroke(path);
  }
}

export function oval(
  brush: Brush,
  x: number,
  y: number,
  rx: number,
  ry: number,
  fill: string,
): void {
  brush.beginPath();
  brush.ellipse(x, y, rx, ry, 0, 0, 2 * Math.PI);
  brush.fillStyle = fill;
  brush.fill();
}

/** Runs `draw` with the origin moved and scaled, and undoes whatever it changes on the brush. */
export function placed(brush: Brush, x: number, y: number, scale: number, draw: () => void): void {
  brush.save();
  brush.translate(x, y);
  brush.scale(scale, scale);
  draw();
  brush.restore();
}

export function inCell(brush: Brush, cell: { x: number; y: number }, draw: () => void): void {
  placed(brush, cell.x * CELL, cell.y * CELL, 1, draw);
}

/** Cells, from `left` and `top` up to but not including `right` and `bottom`. */
export interface Bounds {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

/** Tells the cells whose paint could reach the brush's canvas from those that need none. */
export function inSight(brush: Brush): (cell: { x: number; y: number }) => boolean {
  const { a: scale, e: left, f: top } = brush.getTransform();
  const size = scale * CELL;
  const { width, height } = brush.canvas;
  const within = (start: number, length: number) => start > -2 * size && start < length + size;
  return ({ x, y }) => within(left + x * size, width) && within(top + y * size, height);
}

export function blankBrush(width: number, height: number): Brush {
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  const brush = canvas.getContext("2d");
  if (!brush) throw new Error("This browser cannot draw on a canvas.");
  brush.lineJoin = "round";
  return brush;
}
