import { useLayoutEffect, useRef } from "preact/hooks";
import type { Board } from "../gen/guandu/v1/battle_pb";
import { useOwned, useStore } from "../store";
import { Pointer } from "../tutorial/coach";
import { pressOnBoard, startingCell } from "./board-keys";
import { Camera } from "./camera";
import { CellNote } from "./cell-note";
import type { Battle } from "./context";
import { CursorNews } from "./cursor-news";
import { targetIds } from "./draft";
import { Fog } from "./fog";
import { type Point, pointKey } from "./geometry";
import { watchGestures } from "./gestures";
import { MapTools } from "./map-tools";
import { lastKnown, watchers } from "./paint-watch";
import { Painter } from "./painter";
import { pick, pointAt } from "./picking";
import { Pings } from "./pings";
import { isForGame } from "./shortcuts";
import { frame } from "./steering";
import { isAwaited, unitById } from "./units";

/** Cells kept in view round whatever the camera follows. */
const FOLLOW_MARGIN = 2.5;

const listed = (cells: (Point | undefined)[] = []) =>
  cells.flatMap((cell) => (cell ? pointKey(cell) : [])).join(" ");

/** What the canvas shows, for whoever cannot read pixels. */
function marksOf(battle: Battle) {
  const { draft, threats } = battle;
  const { forecast } = draft.plan ?? draft.preview ?? {};
  return {
    "data-cursor": listed([draft.hover]),
    "data-options-for": draft.options?.unitId,
    "data-moves": listed(draft.options?.moves.map(({ cell }) => cell)),
    "data-area": listed(forecast?.area),
    "data-earshot": listed(forecast?.earshot?.cells),
    "data-cones": watchers(battle)
      .map(({ id }) => id)
      .join(" "),
    "data-last-known": listed(lastKnown(battle).map(({ poi }) => poi)),
    "data-targets": targetIds(draft).join(" "),
    "data-danger": listed(threats?.danger),
    "data-pinned": listed(threats?.pinnedCells),
  };
}

/** Follows the selection, and what others do, except while the player is giving orders. */
function useFollowing(camera: Camera, battle: Battle): void {
  const { view, scene, draft, seat, current } = battle;
  const { motion } = scene;
  const commanding = current && isAwaited(view, seat);
  const selected = unitById(view, draft.selectedId)?.position;
  const stirring =
    motion && ("cell" in motion ? motion.cell : unitById(view, motion.unitId)?.position);
  const reveal = (cell: Point | undefined | false) => {
    if (cell) camera.reveal(cell, FOLLOW_MARGIN);
  };
  useLayoutEffect(() => reveal(commanding && startingCell(battle)), [commanding]);
  useLayoutEffect(() => reveal(selected), [selected]);
  useLayoutEffect(() => reveal(!commanding && stirring), [stirring]);
}

export function BoardCanvas({ battle, board }: { battle: Battle; board: Board }) {
  const camera = useOwned(() => new Camera(board, startingCell(battle)));
  const threats = useStore(battle.orders.threats);
  const shown = { ...battle, threats };
  const latest = useRef(shown);
  latest.current = shown;
  const viewport = useRef<HTMLDivElement>(null);
  const map = useRef<HTMLDivElement>(null);
  const ground = useRef<HTMLCanvasElement>(null);
  const figures = useRef<HTMLCanvasElement>(null);
  const painter = useRef<Painter>();

  useLayoutEffect(() => {
    const surface = viewport.current;
    if (!surface) return;
    const { orders } = latest.current;
    const measure = () => {
      const { width } = camera.state;
      camera.resize(surface.clientWidth, surface.clientHeight);
      // Turning a phone must not leave the player's unit out of sight.
      if (width && width !== camera.state.width)
        camera.reveal(startingCell(latest.current), FOLLOW_MARGIN);
    };
    const press = (event: KeyboardEvent) => {
      const focused = event.target === map.current || event.target === document.body;
      // The stores may be a key ahead of the last render.
      const now = { ...latest.current, draft: orders.state };
      if (!isForGame(event) || !pressOnBoard(event, now, camera, focused)) return;
      event.preventDefault();
      map.current?.focus({ preventScroll: true });
    };
    const unframe = camera.subscribe(() => frame(surface, camera));
    const unwatch = watchGestures(surface, camera, {
      pick: (cell, { altKey, pointerType }) =>
        altKey
          ? pointAt(latest.current, cell)
          : pick(latest.current, cell, pointerType !== "mouse"),
      hover: (cell) => orders.hover(cell),
      cancel: () => orders.cancel(),
    });
    const observer = new ResizeObserver(measure);
    observer.observe(surface);
    measure();
    addEventListener("keydown", press);
    return () => {
      removeEventListener("keydown", press);
      observer.disconnect();
      unwatch();
      unframe();
    };
  }, [camera]);

  useLayoutEffect(() => {
    if (!ground.current || !figures.current) return;
    const canvases = { ground: ground.current, figures: figures.current };
    const made = new Painter(canvases, camera, board, latest.current);
    painter.current = made;
    return () => made.close();
  }, [camera, board]);
  useLayoutEffect(() => painter.current?.show(shown));

  useFollowing(camera, battle);

  const extent = { "--columns": board.width, "--rows": board.height };
  return (
    <>
      <div class={battle.draft.pointing ? "viewport pointing" : "viewport"} ref={viewport}>
        <div class="board frame" style={extent} />
        <canvas ref={ground} />
        {battle.view.info?.rules?.fog && (
          <div class="board" style={extent}>
            <Fog scene={battle.scene} board={board} />
          </div>
        )}
        <canvas ref={figures} />
        <div
          ref={map}
          class="board"
          style={extent}
          role="application"
          // biome-ignore lint/a11y/noNoninteractiveTabindex: the map takes the arrow keys
          tabIndex={0}
          aria-label="Battlefield"
          aria-description="Arrow keys move the cursor, Enter chooses, and ? lists every key."
          data-columns={board.width}
          data-rows={board.height}
          {...marksOf(shown)}
        >
          <Pointer {...battle} />
        </div>
        <Pings room={battle.room} camera={camera} />
        <CellNote battle={battle} camera={camera} />
      </div>
      <CursorNews {...battle} />
      <MapTools camera={camera} />
    </>
  );
}
