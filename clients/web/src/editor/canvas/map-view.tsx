import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Camera } from "../../battle/camera";
import { pointKey } from "../../battle/geometry";
import { frame } from "../../battle/steering";
import { zoomButtons } from "../../battle/tool-buttons";
import { Store, useOwned, useStore } from "../../store";
import type { Bench } from "../context";
import { cellUnder } from "../document/cells";
import { holderOf } from "../document/plan";
import { cellNews } from "../lookup";
import { pressOnMap } from "./keys";
import { type Cursor, Painter } from "./painter";
import { watchPointer } from "./pointer";

function CursorNews({ cursor, palette, plan, desk }: Bench & { cursor: Cursor }) {
  const { place, byKeyboard } = useStore(cursor);
  const holding = byKeyboard && desk.state.stroke ? " · Held: arrows drag, Enter lets go" : "";
  return (
    <p class="editor-news" role="status" aria-live={byKeyboard ? "polite" : "off"}>
      {place
        ? cellNews(palette, plan, cellUnder(place)) + holding
        : `${plan.width} × ${plan.height} cells`}
    </p>
  );
}

/** Must be keyed by the map's size. */
export function MapView(bench: Bench) {
  const { desk, plan } = bench;
  const { marked, selection } = desk.state;
  const camera = useOwned(() => new Camera(plan, { x: 0, y: 0 }));
  const [cursor] = useState<Cursor>(() => new Store({}));
  const viewport = useRef<HTMLDivElement>(null);
  const canvas = useRef<HTMLCanvasElement>(null);

  useLayoutEffect(() => {
    const surface = viewport.current;
    if (!surface || !canvas.current) return;
    const unframe = camera.subscribe(() => frame(surface, camera));
    const measure = () => camera.resize(surface.clientWidth, surface.clientHeight);
    const observer = new ResizeObserver(measure);
    observer.observe(surface);
    measure();
    camera.showAll();
    const painter = new Painter(canvas.current, camera, cursor, bench);
    const unwatch = watchPointer(surface, camera, desk, cursor);
    return () => {
      unwatch();
      painter.close();
      observer.disconnect();
      unframe();
    };
  }, [camera, bench.palette]);

  const selected = holderOf(plan.pieces, selection)?.cell;
  useLayoutEffect(() => {
    const cell = marked[0] ?? selected;
    if (!cell || desk.state.stroke) return;
    camera.reveal(cell, 0);
    const { top = 0 } = viewport.current?.getBoundingClientRect() ?? {};
    if (marked[0] && top < 0) scrollBy(0, top);
  }, [marked[0], selected && pointKey(selected)]);

  const { closer, further, whole } = zoomButtons(camera);
  return (
    <>
      <div class="editor-field">
        <div class={`viewport using-${desk.state.kit.tool}`} ref={viewport}>
          <canvas ref={canvas} />
          <div
            class="board frame"
            style={{ "--columns": plan.width, "--rows": plan.height }}
            role="application"
            // biome-ignore lint/a11y/noNoninteractiveTabindex: the map takes the arrow keys
            tabIndex={0}
            aria-label="Map"
            aria-description="Arrow keys move the cursor, Enter uses the tool, and Space starts a drag."
            data-columns={plan.width}
            data-marked={marked.map(pointKey).join(" ")}
            onKeyDown={(event) => pressOnMap(event, desk, camera, cursor) && event.preventDefault()}
          />
        </div>
      </div>
      <div class="editor-under row">
        <CursorNews {...bench} cursor={cursor} />
        {further}
        {closer}
        {whole}
      </div>
    </>
  );
}
