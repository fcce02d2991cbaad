import { useLayoutEffect, useRef } from "preact/hooks";
import { blankBrush } from "../art/brush";
import type { Board } from "../gen/guandu/v1/battle_pb";
import { reducedMotion } from "./pace";
import type { Scene } from "./scene";
import { isFielded } from "./units";

const GLOOM = [9, 12, 28];
const THICKNESS = 165;
/** How much of its thickness the fog gains or loses in a millisecond. */
const DRIFT = THICKNESS / 220;

/** Pixels to a cell. Stretching blurs about one, which softens the edge. */
const GRAIN = 6;

/** The cells that the side watches, and those of any foe that is passing through its view. */
function clearCells({ view, motion }: Scene) {
  const fielded = view.units.filter(isFielded);
  const watched = fielded
    .filter(({ identity }) => identity?.team === view.info?.viewer)
    .flatMap(({ sight }) => (sight ? [...sight.core, ...sight.edge, ...sight.around] : []));
  const trodden = motion?.kind === "walk" ? motion.path : [];
  return [...watched, ...trodden, ...fielded.flatMap(({ position }) => position ?? [])];
}

/** Stretched over the board. It lifts and falls gradually. */
export function Fog({ scene, board }: { scene: Scene; board: Board }) {
  const canvas = useRef<HTMLCanvasElement>(null);
  const shown = useRef<ImageData>();
  const { width, height } = board;
  useLayoutEffect(() => {
    const goal = new Uint8Array(width * height).fill(THICKNESS);
    for (const { x, y } of clearCells(scene)) goal[y * width + x] = 0;
    const atOnce = !shown.current || reducedMotion.matches;
    shown.current ??= new ImageData(width, height);
    const image = shown.current;
    const cells = blankBrush(width, height);
    let frame = 0;
    let then = performance.now();
    const drift = () => {
      const now = performance.now();
      const stride = atOnce ? THICKNESS : Math.ceil((now - then) * DRIFT);
      then = now;
      let settled = true;
      goal.forEach((wanted, cell) => {
        const before = image.data[4 * cell + 3] ?? 0;
        const after = before + Math.max(-stride, Math.min(stride, wanted - before));
        image.data.set([...GLOOM, after], 4 * cell);
        settled &&= after === wanted;
      });
      cells.putImageData(image, 0, 0);
      const brush = canvas.current?.getContext("2d");
      if (!brush) return;
      brush.imageSmoothingEnabled = false;
      brush.globalCompositeOperation = "copy";
      brush.drawImage(cells.canvas, 0, 0, width * GRAIN, height * GRAIN);
      if (!settled) frame = requestAnimationFrame(drift);
    };
    drift();
    return () => cancelAnimationFrame(frame);
  }, [scene.view, scene.motion, width, height]);
  return (
    <canvas
      ref={canvas}
      class="fog"
      width={width * GRAIN}
      height={height * GRAIN}
      data-testid="fog"
    />
  );
}
