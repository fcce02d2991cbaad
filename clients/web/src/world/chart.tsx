import { useId, useMemo } from "preact/hooks";
import { type Atlas, type Landform, LandformKind } from "../gen/guandu/v1/world_pb";
import { type District, districtsOf } from "./districts";
import { along, bowed, curvePath, linePath, pair, scatter, unitOf } from "./plane";
import type { Realm } from "./realm";

const ofKind = (atlas: Atlas, kind: LandformKind) =>
  atlas.landforms.filter((landform) => landform.kind === kind && landform.points.length > 1);

/** Only the corners are rounded, so that a city by the shore stays ashore. */
const shore = ({ points }: Landform, unit: number) =>
  curvePath(along([...points, ...points.slice(0, 1)], 14 * unit), true);

function Peaks({ ranges, unit }: { ranges: Landform[]; unit: number }) {
  const peaks = ranges
    .flatMap(({ points }) => along(points, 11 * unit))
    .map(({ x, y }, index) => ({
      x: x + (scatter(index + 0.1) - 0.5) * 7 * unit,
      y: y + (index % 2 ? 4 : -4) * unit + 4 * unit,
      size: (0.7 + 0.55 * scatter(index + 0.7)) * unit,
    }))
    .sort((a, b) => a.y - b.y);
  return (
    <g class="peaks">
      {peaks.map((peak) => (
        <g key={peak} transform={`translate(${pair(peak)}) scale(${peak.size})`}>
          <path d="M-10 0Q-5-4-2-11 0-15 2-11 5-4 10 0" />
          <path class="shade" d="M.5-13Q4-5 10 0H2Q3-6 .5-13" />
        </g>
      ))}
    </g>
  );
}

function Names({ landforms, unit }: { landforms: Landform[]; unit: number }) {
  return (
    <g class="landform-names" font-size={10 * unit}>
      {landforms.map((landform) => {
        const { kind, name, points } = landform;
        const middle = points[Math.floor(points.length * 0.4)];
        if (!name || !middle || kind === LandformKind.LAND) return null;
        const wet = kind === LandformKind.RIVER || kind === LandformKind.LAKE;
        return (
          <text key={landform} x={middle.x} y={middle.y + 17 * unit} class={wet ? "wet" : ""}>
            {name}
          </text>
        );
      })}
    </g>
  );
}

function Territories({ realm, districts }: { realm: Realm; districts: Map<number, District> }) {
  const id = useId();
  const ownerOf = (cityId: number) => realm.places.get(cityId)?.city.nationId;
  const lands = [...realm.nations.values()].map((nation) => {
    const own = [...districts].flatMap(([cityId, land]) =>
      ownerOf(cityId) === nation.id ? land : [],
    );
    const sides = own.flatMap(({ sides }) => sides);
    return {
      nation,
      outline: own.map(({ outline }) => outline).join(""),
      frontier: sides
        .map(({ path, beyond }) => (ownerOf(beyond) === nation.id ? "" : path))
        .join(""),
    };
  });
  const inner = [...districts].flatMap(([cityId, { sides }]) =>
    sides.flatMap(({ path, beyond }) => (beyond > cityId ? path : [])),
  );
  return (
    <>
      <path class="boundary" d={inner.join("")} />
      {lands.map(({ nation, outline, frontier }) => (
        <g key={nation.id}>
          <clipPath id={`${id}-${nation.id}`}>
            <path d={outline} />
          </clipPath>
          <path class="territory" d={outline} fill={nation.color} />
          <path
            class="wash"
            d={frontier}
            stroke={nation.color}
            clip-path={`url(#${id}-${nation.id})`}
          />
          <path class="frontier" d={frontier} />
        </g>
      ))}
    </>
  );
}

function roadsOf({ places }: Realm): string {
  const roads = [...places.values()].flatMap((from) =>
    from.city.neighbourIds.flatMap((id) => {
      const to = places.get(id);
      if (!to || id < from.city.id) return [];
      const bend = (scatter(id * 97 + from.city.id) - 0.5) * 0.2;
      return `M${pair(from)}Q${pair(bowed(from, to, bend))} ${pair(to)}`;
    }),
  );
  return roads.join("");
}

interface Props {
  realm: Realm;
  atlas: Atlas;
  /** Cities whose land stands out. */
  lit: number[];
}

/** Everything that is painted on the silk, in the atlas's own units. */
export function Chart({ realm, atlas, lit }: Props) {
  const id = useId();
  const unit = unitOf(atlas);
  const districts = useMemo(() => districtsOf(atlas), [atlas]);
  const { width, height } = atlas;
  const sheet = `M0 0H${width}V${height}H0Z`;
  const shores = ofKind(atlas, LandformKind.LAND).map((landform) => shore(landform, unit));
  const land = shores.join("") || sheet;
  const lines = (kind: LandformKind, draw: (landform: Landform) => string) =>
    ofKind(atlas, kind).map(draw).join("");
  const rivers = lines(LandformKind.RIVER, ({ points }) => curvePath(points));
  const wall = lines(LandformKind.WALL, ({ points }) => linePath(points));
  const roads = roadsOf(realm);
  return (
    <g style={{ "--unit": `${unit}px` }}>
      <defs>
        <pattern
          id={`${id}-waves`}
          width="44"
          height="30"
          patternUnits="userSpaceOnUse"
          patternTransform={`scale(${unit})`}
        >
          <path class="waves" d="M2 9q5-6 10 0 5-6 10 0M24 24q5-6 10 0 4-6 9 0" />
        </pattern>
        <clipPath id={`${id}-land`}>
          <path d={land} />
        </clipPath>
        <clipPath id={`${id}-sheet`}>
          <path d={sheet} />
        </clipPath>
      </defs>
      <g clip-path={`url(#${id}-sheet)`}>
        <path class="sea" d={sheet} />
        <path d={sheet} fill={`url(#${id}-waves)`} />
        <path class="shallows" d={land} stroke-width={26 * unit} />
        <path class="shallows" d={land} stroke-width={11 * unit} />
        <path class="land" d={land} />
        <g clip-path={`url(#${id}-land)`}>
          <Territories realm={realm} districts={districts} />
          <path class="lit" d={lit.map((city) => districts.get(city)?.outline ?? "").join("")} />
          <path class="river bank" d={rivers} />
          <path class="river" d={rivers} />
        </g>
        <path class="lake" d={lines(LandformKind.LAKE, (lake) => curvePath(lake.points, true))} />
        <path class="coast" d={land} />
        <Peaks ranges={ofKind(atlas, LandformKind.MOUNTAINS)} unit={unit} />
        <path class="wall" d={wall} />
        <path class="wall towers" d={wall} />
        <Names landforms={atlas.landforms} unit={unit} />
        <path class="road bed" d={roads} />
        <path class="road" d={roads} />
      </g>
      <path class="hem" d={sheet} />
    </g>
  );
}
