import type { RefObject } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { type Brush, CELL } from "../art/brush";
import { paintTerrain } from "../art/terrain";
import { paintVoid, paintWalls } from "../art/walls";
import type { Board } from "../gen/guandu/v1/battle_pb";
import { CellNote } from "./cell-note";
import type { Battle } from "./context";
import { targetIds } from "./draft";
import { Fog } from "./fog";
import { type Point, pointKey } from "./geometry";
import { paintEffects } from "./paint-effects";
import { paintCursors, paintMarks } from "./paint-marks";
import { paintGoals, paintObjects } from "./paint-objects";
import { paintUnits } from "./paint-units";
import { lastKnown, paintBeliefs, paintCones, watchers } from "./paint-watch";
import { unitById } from "./units";

const SMALLEST_CELL_PX = 34;
const LARGEST_CELL_PX = 96;
const FRAME_PX = 24;
// Browsers refuse canvases much larger than this.
const LONGEST_CANVAS_PX = 4096;

/** The largest cell at which the board fits its viewport. Huge maps scroll instead. */
function useCellSize(viewport: RefObject<HTMLElement>, board: Board): number {
  const [size, setSize] = useState(SMALLEST_CELL_PX);
  useLayoutEffect(() => {
    const element = viewport.current;
    if (!element) return;
    const measure = () => {
      const across = (element.offsetWidth - FRAME_PX) / board.width;
      const down = (element.offsetHeight - FRAME_PX) / board.height;
      setSize(Math.max(SMALLEST_CELL_PX, Math.floor(Math.min(across, down, LARGEST_CELL_PX))));
    };
    measure();
    const observer = new ResizeObserver(measure);
    observer.observe(element);
    return () => observer.disconnect();
  }, [viewport, board]);
  return size;
}

function freshBrush(canvas: HTMLCanvasElement | null, board: Board): Brush | undefined {
  const brush = canvas?.getContext("2d");
  if (!canvas || !brush) return undefined;
  const scale = canvas.width / (board.width * CELL);
  brush.setTransform(scale, 0, 0, scale, 0, 0);
  brush.clearRect(0, 0, board.width * CELL, board.height * CELL);
  brush.lineJoin = "round";
  return brush;
}

/** Paints the scene once, or on every frame while something moves. Returns a way to stop. */
function animate(canvas: HTMLCanvasElement | null, board: Board, battle: Battle): () => void {
  let frame = 0;
  const draw = () => {
    const brush = freshBrush(canvas, board);
    if (!brush) return;
    const { motion } = battle.scene;
    const progress = motion ? Math.min(1, (performance.now() - motion.began) / motion.duration) : 1;
    paintCones(brush, battle);
    paintGoals(brush, battle.view);
    paintMarks(brush, battle);
    paintObjects(brush, battle.view);
    paintWalls(brush, board);
    paintBeliefs(brush, battle);
    paintUnits(brush, battle, progress);
    paintCursors(brush, battle);
    paintEffects(brush, battle, progress);
    if (progress < 1) frame = requestAnimationFrame(draw);
  };
  frame = requestAnimationFrame(draw);
  return () => cancelAnimationFrame(frame);
}

const listed = (cells: (Point | undefined)[] = []) =>
  cells.flatMap((cell) => (cell ? pointKey(cell) : [])).join(" ");

export function BoardCanvas({ battle, board }: { battle: Battle; board: Board }) {
  const { view, scene, draft, orders, playback, current } = battle;
  const viewport = useRef<HTMLDivElement>(null);
  const ground = useRef<HTMLCanvasElement>(null);
  const figures = useRef<HTMLCanvasElement>(null);
  const spotlight = useRef<HTMLDivElement>(null);
  const size = useCellSize(viewport, board);
  const longestSide = Math.max(board.width, board.height);
  const density = Math.floor(Math.min(size * devicePixelRatio, LONGEST_CANVAS_PX / longestSide));
  const pixels = { width: board.width * density, height: board.height * density };

  useLayoutEffect(() => {
    const brush = freshBrush(ground.current, board);
    if (!brush || density === 0) return;
    paintTerrain(brush, board);
    paintVoid(brush, board);
  }, [board, density]);
  useLayoutEffect(() => animate(figures.current, board, battle));

  const focus = unitById(view, scene.motion?.unitId ?? draft.selectedId)?.position;
  const spot = focus && { left: focus.x * size, top: focus.y * size, width: size, height: size };
  useLayoutEffect(() => {
    if (focus) spotlight.current?.scrollIntoView({ block: "nearest", inline: "nearest" });
  }, [focus]);

  const cellUnder = ({ offsetX, offsetY }: MouseEvent): Point => ({
    x: Math.floor(offsetX / size),
    y: Math.floor(offsetY / size),
  });
  const cancel = (event: Event) => {
    event.preventDefault();
    orders.cancel();
  };
  return (
    <div class="viewport" ref={viewport}>
      <div class="board" style={{ width: board.width * size, height: board.height * size }}>
        <canvas ref={ground} {...pixels} />
        {view.info?.rules?.fog && <Fog scene={scene} board={board} />}
        <div ref={spotlight} class="spotlight" style={spot} />
        <canvas
          ref={figures}
          {...pixels}
          aria-label="Battlefield"
          data-columns={board.width}
          data-rows={board.height}
          data-options-for={draft.options?.unitId}
          data-moves={listed(draft.options?.moves.map(({ cell }) => cell))}
          data-area={listed((draft.plan ?? draft.preview)?.forecast.area)}
          data-earshot={listed((draft.plan ?? draft.preview)?.forecast.earshot?.cells)}
          data-cones={watchers(battle)
            .map(({ id }) => id)
            .join(" ")}
          data-last-known={listed(lastKnown(battle).map(({ poi }) => poi))}
          data-targets={targetIds(draft).join(" ")}
          onClick={(event) => (current ? orders.click(cellUnder(event)) : playback.hurry())}
          onContextMenu={cancel}
          onMouseMove={(event) => orders.hover(cellUnder(event))}
          onMouseLeave={() => orders.hover(undefined)}
        />
        <CellNote battle={battle} board={board} size={size} />
      </div>
    </div>
  );
}
