// Changes to the ground. Each works on the `data` of the plan that it is given.
import { type Point, pointKey } from "../../battle/geometry";
import { beside, type Edge, type Extent, edgeKey, SIDES, within, written } from "./cells";
import { append, asFields, type Fields, Objection, type Path, setAt, valueAt } from "./json";
import { laidOut } from "./layout";
import { freshId, isRemovable, removeAll } from "./piece-edits";
import { type Plan, type Room, rowsOf } from "./plan";

const setRows = (data: Fields, rows: string[][]) =>
  setAt(
    data,
    ["map", "rows"],
    rows.map((row) => row.join("")),
  );

export function blankScenario({ width, height }: Extent, terrain: string): string {
  const rows = Array.from({ length: height }, () => terrain.repeat(width));
  return `${laidOut({ id: "new_battle", name: "New Battle", mode: "skirmish", map: { rows } })}\n`;
}

export function paintCells({ data }: Plan, cells: Point[], terrain: string): void {
  const rows = rowsOf(data);
  for (const { x, y } of cells) {
    const row = rows[y] ?? [];
    while (row.length < x) row.push(terrain);
    row[x] = terrain;
  }
  setRows(data, rows);
}

/** The cells of one terrain that hang together with `start`, within its room. */
export function stretchFrom(plan: Plan, start: Point): Point[] {
  const alike = (a: Point, b: Point) =>
    plan.rows[a.y]?.[a.x] === plan.rows[b.y]?.[b.x] &&
    plan.roomAt.get(pointKey(a)) === plan.roomAt.get(pointKey(b));
  const found = new Map([[pointKey(start), start]]);
  for (const cell of found.values()) {
    for (const next of SIDES.map((side) => beside(cell, side)))
      if (within(plan, next) && alike(next, start)) found.set(pointKey(next), next);
  }
  return [...found.values()];
}

function asRect(cells: Point[]): number[] | undefined {
  const [xs, ys] = [cells.map(({ x }) => x), cells.map(({ y }) => y)];
  const [left, top] = [Math.min(...xs), Math.min(...ys)];
  const [width, height] = [Math.max(...xs) - left + 1, Math.max(...ys) - top + 1];
  return width * height === cells.length ? [left, top, width, height] : undefined;
}

/** A room keeps the form that it is written in, unless a `rect` can no longer hold it. */
function reshape({ data }: Plan, room: Room, cells: Point[]): void {
  const fields = asFields(valueAt(data, room.path));
  const rect = fields.rect ? asRect(cells) : undefined;
  if (fields.rect) fields.rect = rect;
  if (!rect) fields.cells = cells.map(written);
}

/** Takes cells out of rooms, and returns the rooms that have none left. */
function carve(plan: Plan, rooms: Room[], taken: (cell: Point) => boolean): Room[] {
  const touched = rooms.filter(({ cells }) => cells.some(taken));
  for (const room of touched) {
    const left = room.cells.filter((cell) => !taken(cell));
    if (left.length > 0) reshape(plan, room, left);
  }
  return touched.filter(({ cells }) => cells.every(taken));
}

/** Gives a rectangle of cells to a room, to a new one, or to none. */
export function assignRoom(plan: Plan, cells: Point[], target: Room | "new" | "none"): void {
  const keys = new Set(cells.map(pointKey));
  const others = plan.rooms.filter((room) => room !== target);
  const emptied = carve(plan, others, (cell) => keys.has(pointKey(cell)));
  if (target === "new") {
    const id = freshId(
      "room",
      others.map((room) => room.id),
    );
    append(plan.data, ["map", "rooms"], { id, rect: asRect(cells) });
  } else if (target !== "none") {
    const gained = cells.filter((cell) => plan.roomAt.get(pointKey(cell)) !== target);
    reshape(plan, target, [...target.cells, ...gained]);
  }
  const roomOf = (cell: Point) =>
    keys.has(pointKey(cell)) ? target : (plan.roomAt.get(pointKey(cell)) ?? "none");
  const wallGone = plan.openings.filter(
    ({ edge }) =>
      edge.some((cell) => keys.has(pointKey(cell))) &&
      (roomOf(edge[0]) === roomOf(edge[1]) || edge.some((cell) => roomOf(cell) === "none")),
  );
  removeAll(plan, [...emptied, ...wallGone]);
}

/** Its openings go with it. */
export function removeRoom(plan: Plan, room: Room): void {
  const leadsHere = (cell: Point) => plan.roomAt.get(pointKey(cell)) === room;
  removeAll(plan, [room, ...plan.openings.filter(({ edge }) => edge.some(leadsHere))]);
}

export function joinsRooms({ roomAt }: Plan, edge: Edge): boolean {
  const [a, b] = edge.map((cell) => roomAt.get(pointKey(cell)));
  return a !== undefined && b !== undefined && a !== b;
}

/** Adds walls or openings on the edges, or removes them if the first has one already. */
export function toggleEdges(plan: Plan, list: "walls" | "openings", edges: Edge[]): void {
  const present = new Map(plan[list].map((boundary) => [edgeKey(boundary.edge), boundary]));
  const keys = edges.map(edgeKey);
  if (present.has(keys[0] ?? "")) {
    removeAll(
      plan,
      keys.flatMap((key) => present.get(key) ?? []),
    );
    return;
  }
  const possible = edges.filter((edge) =>
    list === "walls" ? edge.every((cell) => within(plan, cell)) : joinsRooms(plan, edge),
  );
  if (possible.length === 0) {
    throw new Objection(
      list === "walls"
        ? "A wall goes between two cells. The rim of the map needs none."
        : "An opening goes in the wall between two rooms.",
    );
  }
  for (const edge of possible.filter((it) => !present.has(edgeKey(it))))
    append(plan.data, ["map", list], edge.map(written));
  const contrary = plan[list === "walls" ? "openings" : "walls"];
  removeAll(
    plan,
    contrary.filter(({ edge }) => possible.map(edgeKey).includes(edgeKey(edge))),
  );
}

/** What a map of another size would have no place for. */
export function cutOff(plan: Plan, size: Extent) {
  const outside = (cell: Point | undefined) => cell !== undefined && !within(size, cell);
  return {
    // A unit that only borrows a spawn cell takes another.
    pieces: plan.pieces.filter((it) => outside(it.cell) && valueAt(plan.data, it.cellPath)),
    rooms: plan.rooms.filter(({ cells }) => cells.some(outside)),
    boundaries: [...plan.walls, ...plan.openings].filter(({ edge }) => edge.some(outside)),
  };
}

/** Moves the right and bottom rims. What events and conditions name is left to the designer. */
export function resize(plan: Plan, size: Extent, terrain: string): void {
  const { data, rows } = plan;
  const { pieces, rooms, boundaries } = cutOff(plan, size);
  const emptied: { path: Path }[] = carve(plan, rooms, (cell) => !within(size, cell));
  removeAll(plan, [...pieces.filter(isRemovable), ...boundaries, ...emptied]);
  const row = (y: number) => Array.from({ length: size.width }, (_, x) => rows[y]?.[x] ?? terrain);
  setRows(
    data,
    Array.from({ length: size.height }, (_, y) => row(y)),
  );
  const map = asFields(data.map);
  for (const side of ["width", "height"] as const) if (map[side]) map[side] = size[side];
}
