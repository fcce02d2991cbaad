import type { RefObject } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { between, distance, type Point } from "./plane";

export interface Size {
  width: number;
  height: number;
}

/** The point of the atlas at the middle of the frame; at zoom 1 the whole atlas fits. */
interface Aim extends Point {
  zoom: number;
}

const MOST_ZOOM = 6;
const DRAG_PX = 6;
/** How near the frame's edge a place may be and still count as in view. */
const MARGIN_PX = 48;

const clamp = (value: number, least: number, most: number) =>
  Math.max(least, Math.min(most, value));

function useSize(frame: RefObject<HTMLElement>): Size {
  const [size, setSize] = useState({ width: 0, height: 0 });
  useLayoutEffect(() => {
    const element = frame.current;
    if (!element) return;
    const measure = () => setSize({ width: element.clientWidth, height: element.clientHeight });
    const observer = new ResizeObserver(measure);
    observer.observe(element);
    measure();
    return () => observer.disconnect();
  }, [frame]);
  return size;
}

/** Pans and zooms a sheet within a frame. Until it is moved it shows `home` at a legible scale. */
export function useCamera(
  frame: RefObject<HTMLElement>,
  sheet: Size,
  home: Point | undefined,
  legibleScale: number,
) {
  const size = useSize(frame);
  const fit = Math.min(size.width / sheet.width, size.height / sheet.height) || 1;
  const keptInside = ({ x, y, zoom: wanted }: Aim): Aim => {
    const zoom = clamp(wanted, 1, MOST_ZOOM);
    const inside = (at: number, seen: number, whole: number) => {
      const half = Math.min(seen / (fit * zoom), whole) / 2;
      return clamp(at, half, whole - half);
    };
    return { x: inside(x, size.width, sheet.width), y: inside(y, size.height, sheet.height), zoom };
  };
  const [moved, setMoved] = useState<Aim>();
  const start = home ? { ...home, zoom: legibleScale / fit } : { x: 0, y: 0, zoom: 1 };
  const aim = keptInside(moved ?? start);
  const steer = (change: (from: Aim) => Aim) =>
    setMoved((last) => keptInside(change(keptInside(last ?? start))));

  const scale = fit * aim.zoom;
  // Whole pixels keep the lettering sharp.
  const offset = {
    x: Math.round(size.width / 2 - aim.x * scale),
    y: Math.round(size.height / 2 - aim.y * scale),
  };
  const middle = { x: size.width / 2, y: size.height / 2 };
  return {
    measured: size.width > 0,
    scale,
    /** Of the sheet's corner, in the frame's pixels. */
    offset,
    zoom: aim.zoom,
    closest: aim.zoom >= MOST_ZOOM,
    pan: (dx: number, dy: number) =>
      steer(({ x, y, zoom }) => ({ x: x - dx / (fit * zoom), y: y - dy / (fit * zoom), zoom })),
    /** Keeps what lies under `pivot`, a pixel of the frame, where it is. */
    magnify: (factor: number, pivot: Point = middle) =>
      steer(({ x, y, zoom: before }) => {
        const zoom = clamp(before * factor, 1, MOST_ZOOM);
        const shift = (1 / before - 1 / zoom) / fit;
        return { x: x + (pivot.x - middle.x) * shift, y: y + (pivot.y - middle.y) * shift, zoom };
      }),
    reveal({ x, y }: Point) {
      const outside = (at: number, seen: number) => at < MARGIN_PX || at > seen - MARGIN_PX;
      if (outside(x * scale + offset.x, size.width) || outside(y * scale + offset.y, size.height))
        steer(({ zoom }) => ({ x, y, zoom }));
    },
  };
}

export type Camera = ReturnType<typeof useCamera>;

/**
 * Handlers for the frame: drag, pinch and wheel steer the camera, and anything less is a tap.
 * An `inset` map leaves scrolling to its page.
 */
export function useGestures(camera: Camera, tap: (onSheet: Point) => void, inset = false) {
  const pointers = useRef(new Map<number, Point>()).current;
  const dragged = useRef(false);
  const pixelOf = (event: MouseEvent): Point => {
    const { left, top } = (event.currentTarget as Element).getBoundingClientRect();
    return { x: event.clientX - left, y: event.clientY - top };
  };
  return {
    onPointerDown(event: PointerEvent) {
      if (event.button !== 0) return;
      if (event.isPrimary) pointers.clear();
      dragged.current = pointers.size > 0;
      pointers.set(event.pointerId, pixelOf(event));
    },
    onPointerMove(event: PointerEvent) {
      const [from, to] = [pointers.get(event.pointerId), pixelOf(event)];
      if (!from || !event.buttons || (!dragged.current && distance(from, to) < DRAG_PX)) return;
      dragged.current = true;
      // Also keeps the end of a drag from clicking the city that it began on.
      (event.currentTarget as Element).setPointerCapture(event.pointerId);
      const other = [...pointers].find(([id]) => id !== event.pointerId)?.[1];
      pointers.set(event.pointerId, to);
      camera.pan((to.x - from.x) / pointers.size, (to.y - from.y) / pointers.size);
      if (other)
        camera.magnify(distance(to, other) / (distance(from, other) || 1), between(to, other));
    },
    onPointerUp(event: PointerEvent) {
      const onMark = (event.target as Element).closest("button");
      if (!pointers.delete(event.pointerId) || dragged.current || onMark) return;
      const [{ x, y }, { offset, scale }] = [pixelOf(event), camera];
      tap({ x: (x - offset.x) / scale, y: (y - offset.y) / scale });
    },
    onPointerCancel: (event: PointerEvent) => pointers.delete(event.pointerId),
    onTouchMove(event: TouchEvent) {
      // A quick drag would become an unseen fling, and the next tap would only serve to stop that.
      if (!inset && dragged.current && event.cancelable) event.preventDefault();
    },
    onWheel(event: WheelEvent) {
      if (inset && !event.ctrlKey) return;
      event.preventDefault();
      camera.magnify(2 ** (-clamp(event.deltaY, -120, 120) / 400), pixelOf(event));
    },
  };
}
