// Changes to the things on a map. Each works on the `data` of the plan that it is given.
import { type Point, samePoint } from "../../battle/geometry";
import { written } from "./cells";
import {
  append,
  asFields,
  asList,
  eachObject,
  type Fields,
  Objection,
  type Path,
  removeAt,
  setAt,
  valueAt,
} from "./json";
import { isUnit, type Kind, type Piece, type Plan, piecesAt, type Route, unitIdOf } from "./plan";

export function freshId(stem: string, taken: string[]): string {
  let number = 1;
  while (taken.includes(`${stem}_${number}`)) number++;
  return `${stem}_${number}`;
}

const unitIds = ({ pieces }: Plan) => pieces.filter(isUnit).map(({ fields }) => unitIdOf(fields));

function requireVacant(plan: Plan, cell: Point): void {
  if (piecesAt(plan, cell).some(({ kind }) => kind === "unit"))
    throw new Objection("A unit already stands there.");
}

export function placeUnit(plan: Plan, cell: Point, unit: Fields): Path {
  requireVacant(plan, cell);
  const { officer_id, class_id, team, ...rest } = unit;
  const ids = unitIds(plan);
  if (officer_id && ids.includes(String(officer_id)))
    throw new Objection("That officer is already on the map.");
  const who = officer_id ? { officer_id } : { unit_id: freshId(String(class_id), ids), class_id };
  return append(plan.data, ["deployments"], { ...who, team, pos: written(cell), ...rest });
}

export function movePiece(plan: Plan, piece: Piece, cell: Point): void {
  if (samePoint(piece.cell, cell)) return;
  if (piece.kind === "unit") requireVacant(plan, cell);
  setAt(plan.data, piece.cellPath, written(cell));
}

/** Marks the cells, or unmarks them if the first is marked already. */
export function toggleMarks(plan: Plan, kind: Kind, team: string, cells: Point[]): void {
  const lists: Partial<Record<Kind, Path>> = {
    spawn: ["map", "spawns", team],
    formation: ["formation", "cells"],
  };
  const marksAt = (cell: Point) =>
    piecesAt(plan, cell).filter((it) => it.kind === kind && (kind !== "spawn" || it.team === team));
  if (cells[0] && marksAt(cells[0]).length > 0) {
    removeAll(plan, cells.flatMap(marksAt));
    return;
  }
  for (const cell of cells.filter((it) => marksAt(it).length === 0))
    append(plan.data, lists[kind] ?? ["map", "exits"], written(cell));
}

/** A route that starts under a unit without one becomes that unit's. */
export function addNode(plan: Plan, route: Route | undefined, cell: Point, facing: string): Path {
  const node = { pos: written(cell), ...(facing && { facing }) };
  if (route) return append(plan.data, [...route.path, "nodes"], node);
  const id = freshId(
    "patrol",
    plan.routes.map((other) => other.id),
  );
  const guard = piecesAt(plan, cell).find(isUnit);
  if (guard && !asFields(guard.fields.ai).patrol)
    setAt(plan.data, [...guard.path, "ai", "patrol"], id);
  return [...append(plan.data, ["patrols"], { id, nodes: [node] }), "nodes", 0];
}

/** Returns the entry's new path. */
export function reorder({ data }: Plan, path: Path, by: number): Path {
  const list = asList(valueAt(data, path.slice(0, -1)));
  const from = Number(path.at(-1));
  const to = Math.max(0, Math.min(list.length - 1, from + by));
  list.splice(to, 0, ...list.splice(from, 1));
  return [...path.slice(0, -1), to];
}

/** Goals and reinforcements belong to conditions and events, which would break without them. */
export const isRemovable = ({ kind }: Piece) => kind !== "goal" && kind !== "reinforcement";

function redirectGuards(plan: Plan, from: string, to: string | undefined): void {
  for (const { fields } of plan.pieces.filter(isUnit)) {
    if (asFields(fields.ai).patrol === from) setPatrol(fields, to);
  }
}

/** Even an empty `ai` makes a guard, so it goes with its last key. */
export function setPatrol(unit: Fields, id: string | undefined): void {
  setAt(unit, ["ai", "patrol"], id);
  if (Object.keys(asFields(unit.ai)).length === 0) removeAt(unit, ["ai"]);
}

/** Removes entries of lists. A route goes with its last node. */
export function removeAll(plan: Plan, things: { path: Path }[]): void {
  const emptied = plan.routes.filter(
    ({ nodes }) => nodes.length > 0 && nodes.every((node) => things.includes(node)),
  );
  for (const { id } of emptied) redirectGuards(plan, id, undefined);
  // From the back and from the inside, so that the paths still to come stay true.
  const paths = [...new Set([...things, ...emptied])].map(({ path }) => path);
  paths.sort((a, b) => b.length - a.length || Number(b.at(-1)) - Number(a.at(-1)));
  for (const path of paths) removeAt(plan.data, path);
}

function requireUnused(id: string, taken: string[]): void {
  if (!id) throw new Objection("An id cannot be empty.");
  if (taken.includes(id)) throw new Objection(`The id ${id} is taken.`);
}

export function renameRoute(plan: Plan, route: Route, id: string): void {
  requireUnused(
    id,
    plan.routes.map((other) => other.id),
  );
  setAt(plan.data, [...route.path, "id"], id);
  redirectGuards(plan, route.id, id);
}

/** The conditions, events and roster that name the unit follow. */
export function renameUnit(plan: Plan, { fields }: Piece, id: string): void {
  const [old, ids] = [unitIdOf(fields), unitIds(plan)];
  requireUnused(id, ids);
  fields[fields.id && !fields.unit_id ? "id" : "unit_id"] = id;
  // Two branches of a story may spawn the same id, and the other keeps it.
  if (ids.filter((other) => other === old).length > 1) return;
  for (const key of ["conditions", "events", "roster"]) {
    eachObject(plan.data[key], [], ({ unit_ids, required_units }) => {
      for (const list of [asList(unit_ids), asList(required_units)])
        if (list.includes(old)) list[list.indexOf(old)] = id;
    });
  }
}
