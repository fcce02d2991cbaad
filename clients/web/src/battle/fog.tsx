import { useLayoutEffect, useRef } from "preact/hooks";
import type { Board } from "../gen/guandu/v1/battle_pb";
import type { Scene } from "./scene";
import { isFielded } from "./units";

const GLOOM = [9, 12, 28];
const THICKNESS = 165;
/** How much of its thickness the fog gains or loses in a millisecond. */
const DRIFT = THICKNESS / 220;

/** The cells that the side watches, and those of any foe that is passing through its view. */
function clearCells({ view, motion }: Scene) {
  const fielded = view.units.filter(isFielded);
  const watched = fielded
    .filter(({ identity }) => identity?.team === view.info?.viewer)
    .flatMap(({ sight }) => (sight ? [...sight.core, ...sight.edge, ...sight.around] : []));
  const trodden = motion?.kind === "walk" ? motion.path : [];
  return [...watched, ...trodden, ...fielded.flatMap(({ position }) => position ?? [])];
}

/** One pixel a cell, stretched over the board. It lifts and falls gradually. */
export function Fog({ scene, board }: { scene: Scene; board: Board }) {
  const canvas = useRef<HTMLCanvasElement>(null);
  const shown = useRef<ImageData>();
  const { width, height } = board;
  useLayoutEffect(() => {
    const goal = new Uint8Array(width * height).fill(THICKNESS);
    for (const { x, y } of clearCells(scene)) goal[y * width + x] = 0;
    const atOnce = !shown.current || matchMedia("(prefers-reduced-motion: reduce)").matches;
    shown.current ??= new ImageData(width, height);
    const image = shown.current;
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
      canvas.current?.getContext("2d")?.putImageData(image, 0, 0);
      if (!settled) frame = requestAnimationFrame(drift);
    };
    drift();
    return () => cancelAnimationFrame(frame);
  }, [scene, width, height]);
  return <canvas ref={canvas} class="fog" width={width} height={height} data-testid="fog" />;
}
