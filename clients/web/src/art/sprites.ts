// A figure is some thirty paths, so the board paints each once and copies it from then on.
import { Team } from "../gen/guandu/v1/common_pb";
import { type Brush, blankBrush, CELL, paint, placed } from "./brush";
import { figureShapes, INK, type Look, liveryOf, lookKey, OUTLINE_WIDTH } from "./figures";

export interface Costume {
  look: Look;
  team: Team | undefined;
  fromBehind: boolean;
  /** A colour laid over the whole figure. */
  veil: string;
  /** Outlined in the side's light colour instead of ink. */
  ghostly: boolean;
}

const DENSITY_STEP_PX = 16;
const SPRITES_KEPT = 300;
const sprites = new Map<string, HTMLCanvasElement>();

function sprite({ look, team, fromBehind, veil, ghostly }: Costume, side: number) {
  const brush = blankBrush(side, side);
  brush.scale(side / CELL, side / CELL);
  const outline = ghostly ? liveryOf(team).light : INK;
  const shapes = figureShapes(look, team, fromBehind);
  // The first pass leaves a heavier line round the whole, which lifts it off the ground.
  for (const width of [2.2 * OUTLINE_WIDTH, 0.7 * OUTLINE_WIDTH]) {
    for (const { path, fill, place: [scale, x, y] = [1, 0, 0] } of shapes) {
      placed(brush, x, y, scale, () => paint(brush, path, fill, outline, width));
    }
  }
  const light = brush.createLinearGradient(70, 15, 30, 90);
  light.addColorStop(0, "rgb(255 245 210 / 0.16)");
  light.addColorStop(0.5, "rgb(120 100 100 / 0)");
  light.addColorStop(1, "rgb(20 10 40 / 0.3)");
  brush.globalCompositeOperation = "source-atop";
  for (const coat of veil ? [light, veil] : [light]) {
    brush.fillStyle = coat;
    brush.fillRect(0, 0, CELL, CELL);
  }
  return brush.canvas;
}

/** Fills the cell at the brush's origin. */
export function paintCostume(brush: Brush, costume: Costume): void {
  const pixels = Math.abs(brush.getTransform().a) * CELL;
  const side = DENSITY_STEP_PX * Math.max(2, Math.ceil(pixels / DENSITY_STEP_PX));
  const { look, team = Team.PLAYER, fromBehind, veil, ghostly } = costume;
  const key = `${lookKey(look)} ${team} ${fromBehind} ${veil} ${ghostly} ${side}`;
  if (sprites.size > SPRITES_KEPT) sprites.clear();
  const image = sprites.get(key) ?? sprite(costume, side);
  sprites.set(key, image);
  brush.drawImage(image, 0, 0, CELL, CELL);
}
