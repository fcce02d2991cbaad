// What a scenario puts on its map, each thing with the path where it is written.
import { type Point, pointKey, samePoint } from "../../battle/geometry";
import { asCell, asEdge, type Edge, type Extent, MOST_SIDE, rectangle } from "./cells";
import {
  asFields,
  asList,
  asText,
  eachObject,
  type Fields,
  isFields,
  type Json,
  type Path,
  startsWith,
  valueAt,
} from "./json";

export type Kind =
  "unit" | "reinforcement" | "node" | "trap" | "item" | "goal" | "exit" | "spawn" | "formation";

export interface Piece {
  kind: Kind;
  path: Path;
  /** Where its cell is written, or would be. */
  cellPath: Path;
  cell?: Point;
  /** Empty for a piece that is only a cell. */
  fields: Fields;
  team: string;
}

export interface Room {
  id: string;
  path: Path;
  cells: Point[];
}

export interface Route {
  id: string;
  path: Path;
  nodes: Piece[];
}

export interface Boundary {
  path: Path;
  edge: Edge;
}

export interface Plan extends Extent {
  data: Fields;
  /** Terrain keys by row. A row may be short. */
  rows: string[][];
  rooms: Room[];
  roomAt: Map<string, Room>;
  walls: Boundary[];
  openings: Boundary[];
  routes: Route[];
  /** Those that lie on top come first. */
  pieces: Piece[];
}

export const isUnit = ({ kind }: Piece) => kind === "unit" || kind === "reinforcement";
export const unitIdOf = ({ unit_id, id, officer_id }: Fields) =>
  asText(unit_id) || asText(id) || asText(officer_id);

export const piecesAt = ({ pieces }: Plan, cell: Point) =>
  pieces.filter((piece) => samePoint(piece.cell, cell));

/** The innermost of the things that a path lies in. */
export function holderOf<Thing extends { path: Path }>(things: Thing[], path: Path | undefined) {
  const holders = things.filter((thing) => path && startsWith(path, thing.path));
  return holders.sort((a, b) => b.path.length - a.path.length)[0];
}

const entriesAt = (data: Fields, path: Path) =>
  asList(valueAt(data, path)).map((value, index) => ({ value, path: [...path, index] }));

function standing(kind: Kind, fields: Fields, path: Path): Piece {
  const cellPath = [...path, "pos"];
  return { kind, path, cellPath, cell: asCell(fields.pos), fields, team: asText(fields.team) };
}

const objects = (data: Fields, kind: Kind, list: Path) =>
  entriesAt(data, list).flatMap(({ value, path }) =>
    isFields(value) ? [standing(kind, value, path)] : [],
  );

const marks = (data: Fields, kind: Kind, list: Path, team = "") =>
  entriesAt(data, list).map(
    ({ value, path }): Piece => ({
      kind,
      path,
      cellPath: path,
      cell: asCell(value),
      fields: {},
      team,
    }),
  );

/** The units that events bring in, and the cells that conditions and events wait on. */
function scripted(data: Fields): Piece[] {
  const pieces: Piece[] = [];
  for (const key of ["events", "conditions"]) {
    eachObject(data[key], [key], (fields, path) => {
      const { type, deployment } = fields;
      if (type === "unit_reaches_tile") pieces.push(standing("goal", fields, path));
      if (type === "spawn_deployment" && isFields(deployment))
        pieces.push(standing("reinforcement", deployment, [...path, "deployment"]));
      if (type === "spawn_deployments")
        pieces.push(...objects(data, "reinforcement", [...path, "deployments"]));
    });
  }
  return pieces;
}

/** Shows a unit without a `pos` on the first free spawn cell of its team. */
function seatOnSpawns(units: Piece[], spawns: Piece[]): void {
  for (const unit of units.filter(({ cell }) => !cell)) {
    unit.cell = spawns.find(
      ({ team, cell }) => team === unit.team && !units.some((other) => samePoint(other.cell, cell)),
    )?.cell;
  }
}

function roomCells(room: Json): Point[] {
  const { rect, cells } = asFields(room);
  const [corner, size] = [asCell(rect), asCell(asList(rect).slice(2))];
  if (!corner || !size) return asList(cells).flatMap((cell) => asCell(cell) ?? []);
  const last = (axis: "x" | "y") => corner[axis] + Math.min(size[axis], MOST_SIDE) - 1;
  const sound = Math.min(size.x, size.y) > 0 && Math.hypot(corner.x, corner.y) < 2 * MOST_SIDE;
  return sound ? rectangle(corner, { x: last("x"), y: last("y") }) : [];
}

const boundaries = (data: Fields, key: string): Boundary[] =>
  entriesAt(data, ["map", key]).flatMap(({ value, path }) => {
    const edge = asEdge(value);
    return edge ? [{ path, edge }] : [];
  });

export const rowsOf = (data: Fields) =>
  asList(valueAt(data, ["map", "rows"])).map((row) => [...asText(row)]);

export function survey(data: Fields): Plan {
  const rows = rowsOf(data);
  const widest = rows.reduce((most, row) => Math.max(most, row.length), 1);
  const rooms = entriesAt(data, ["map", "rooms"]).map(({ value, path }) => ({
    id: asText(asFields(value).id),
    path,
    cells: roomCells(value),
  }));
  const routes = entriesAt(data, ["patrols"]).map(({ value, path }) => ({
    id: asText(asFields(value).id),
    path,
    nodes: objects(data, "node", [...path, "nodes"]),
  }));
  const units = [...objects(data, "unit", ["deployments"]), ...objects(data, "unit", ["units"])];
  const spawns = ["player", "enemy"].flatMap((team) =>
    marks(data, "spawn", ["map", "spawns", team], team),
  );
  seatOnSpawns(units, spawns);
  return {
    data,
    width: Math.min(MOST_SIDE, widest),
    height: Math.min(MOST_SIDE, rows.length),
    rows,
    rooms,
    roomAt: new Map(rooms.flatMap((room) => room.cells.map((cell) => [pointKey(cell), room]))),
    walls: boundaries(data, "walls"),
    openings: boundaries(data, "openings"),
    routes,
    pieces: [
      ...units,
      ...scripted(data),
      ...routes.flatMap(({ nodes }) => nodes),
      ...objects(data, "trap", ["traps"]),
      ...objects(data, "item", ["ground_items"]),
      ...marks(data, "exit", ["map", "exits"]),
      ...spawns,
      ...marks(data, "formation", ["formation", "cells"], "player"),
    ],
  };
}
