import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import type { Atlas } from "../gen/guandu/v1/world_pb";
import { type Arrow, MapArrow } from "./arrows";
import { useCamera, useGestures } from "./camera";
import { Chart } from "./chart";
import { CityMark, type Pin } from "./city-mark";
import { markSize, placeLabels } from "./labels";
import { Legend } from "./legend";
import { distance, nearest, type Point } from "./plane";
import { isCapital, type Place, type Realm } from "./realm";

interface Props {
  realm: Realm;
  atlas: Atlas;
  /** The city to open on; 0 for the whole map. */
  homeId: number;
  /** Is kept in view; 0 for none. */
  selectedId: number;
  /** Cities whose land stands out. */
  lit: number[];
  pins: Pin[];
  arrows: Arrow[];
  /** Sentences for the key, on what the pins and arrows mean. */
  keys: string[];
  /** Within a page that scrolls, which then keeps the wheel. */
  inset?: boolean;
  pick(cityId: number): void;
}

const ZOOM_STEP = 1.5;
const TAP_REACH_PX = 44;
/** From a city to its nearest neighbour, typically: with room for arrows, and without room for names. */
const LEGIBLE_PX = 92;
const CROWDED_PX = 34;
const HEADINGS: Record<string, Point> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};

function typicalGap(places: Place[]): number {
  const gaps = places.map((place) =>
    Math.min(...places.map((other) => distance(place, other) || Number.POSITIVE_INFINITY)),
  );
  return gaps.sort((a, b) => a - b)[gaps.length >> 1] ?? Number.POSITIVE_INFINITY;
}

/** The nearest place that way, where straying to the side counts double. */
function nextTowards(places: Place[], from: Point, heading: Point): Place | undefined {
  const ahead = ({ x, y }: Point) => (x - from.x) * heading.x + (y - from.y) * heading.y;
  const aside = ({ x, y }: Point) => Math.abs((x - from.x) * heading.y + (y - from.y) * heading.x);
  const cost = (place: Place) => ahead(place) + 2 * aside(place);
  return places.filter((place) => ahead(place) > 0).sort((a, b) => cost(a) - cost(b))[0];
}

export function WorldMap(props: Props) {
  const { realm, atlas, homeId, selectedId, lit, pins, arrows, inset, pick } = props;
  const frame = useRef<HTMLDivElement>(null);
  const places = useMemo(() => [...realm.places.values()], [realm]);
  const gap = useMemo(() => typicalGap(places), [places]);
  const camera = useCamera(frame, atlas, realm.places.get(homeId), LEGIBLE_PX / gap);
  const { scale, offset } = camera;
  const [focusedId, setFocusedId] = useState(0);

  useLayoutEffect(() => {
    const selected = realm.places.get(selectedId);
    if (selected && camera.measured) camera.reveal(selected);
  }, [selectedId, camera.measured]);

  const tap = (point: Point) => {
    const place = nearest(places, point);
    if (place && distance(place, point) * scale < TAP_REACH_PX) pick(place.city.id);
  };
  const gestures = useGestures(camera, tap, inset);
  const placeAt = ({ target }: Event) =>
    realm.places.get(Number((target as HTMLElement).dataset.city));
  const onFocusIn = (event: FocusEvent) => {
    const place = placeAt(event);
    setFocusedId(place?.city.id ?? 0);
    if (place && (event.target as Element).matches(":focus-visible")) camera.reveal(place);
  };
  const onKeyDown = (event: KeyboardEvent) => {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const [from, heading] = [placeAt(event), HEADINGS[event.key]];
    if (from && heading) {
      const id = nextTowards(places, from, heading)?.city.id;
      frame.current
        ?.querySelector<HTMLElement>(`[data-city="${id}"]`)
        ?.focus({ preventScroll: true });
    } else if (event.key === "+" || event.key === "=") camera.magnify(ZOOM_STEP);
    else if (event.key === "-") camera.magnify(1 / ZOOM_STEP);
    else return;
    event.preventDefault();
  };

  const chart = useMemo(
    () => <Chart realm={realm} atlas={atlas} lit={lit} />,
    [realm, atlas, lit.join()],
  );
  const crowded = gap * scale < CROWDED_PX;
  const pinsAt = (cityId: number) => pins.filter((pin) => pin.cityId === cityId);
  const weight = (place: Place) =>
    place.city.level + (isCapital(place) ? 10 : 0) + (pinsAt(place.city.id).length > 0 ? 20 : 0);
  const sides = placeLabels(
    [...places].sort((a, b) => weight(b) - weight(a)),
    scale,
    crowded,
  );
  const tabStop = focusedId || selectedId || homeId || places[0]?.city.id;

  return (
    <section class={`world-map ${inset ? "inset" : ""}`} aria-label={`Map of ${atlas.name}`}>
      <div ref={frame} class="map-frame" {...gestures} {...{ onKeyDown, onFocusIn }}>
        {camera.measured && (
          <div
            class={crowded ? "map-sheet crowded" : "map-sheet"}
            style={{ translate: `${offset.x}px ${offset.y}px` }}
          >
            <svg
              class="chart"
              width={atlas.width * scale}
              height={atlas.height * scale}
              aria-hidden="true"
            >
              <g transform={`scale(${scale})`}>{chart}</g>
            </svg>
            {places.map((place) => {
              const { id, level } = place.city;
              return (
                <CityMark
                  key={id}
                  realm={realm}
                  place={place}
                  scale={scale}
                  size={markSize(level, crowded)}
                  side={sides.get(id)}
                  pins={pinsAt(id)}
                  selected={id === selectedId}
                  tabStop={id === tabStop}
                  pick={() => pick(id)}
                />
              );
            })}
            <svg class="map-arrows" aria-hidden="true">
              {arrows.map((arrow) => (
                <MapArrow
                  key={Object.values(arrow).join()}
                  realm={realm}
                  arrow={arrow}
                  scale={scale}
                />
              ))}
            </svg>
          </div>
        )}
      </div>
      <div class="map-zoom">
        <button
          type="button"
          aria-label="Zoom in"
          aria-disabled={camera.closest}
          onClick={() => camera.magnify(ZOOM_STEP)}
        >
          +
        </button>
        <button
          type="button"
          aria-label="Zoom out"
          aria-disabled={camera.zoom === 1}
          onClick={() => camera.magnify(1 / ZOOM_STEP)}
        >
          −
        </button>
      </div>
      <Legend realm={realm} keys={props.keys} />
    </section>
  );
}
