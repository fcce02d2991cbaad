// What each tool does to a scenario, given where the pointer or the cursor went.
import { type Point, pointKey, samePoint } from "../../battle/geometry";
import {
  beside,
  cellUnder,
  type Edge,
  edgeBetween,
  edgeKey,
  edgesAlong,
  rectangle,
  type Side,
  written,
} from "./cells";
import { append, Objection, type Path, setAt } from "./json";
import { assignRoom, paintCells, stretchFrom, toggleEdges } from "./map-edits";
import { addNode, isRemovable, movePiece, placeUnit, removeAll, toggleMarks } from "./piece-edits";
import { holderOf, type Plan, piecesAt } from "./plan";

/** The tool in hand, and what it is loaded with. */
export interface Kit {
  tool: Tool;
  terrain: string;
  team: string;
  /** `class:ID` or `officer:ID`. */
  who: string;
  level?: number;
  facing: string;
  /** For walls by keyboard. */
  side: Side;
  /** By index. */
  room: number | "new" | "none";
  route?: number;
  trap: string;
  item: string;
}

export interface Stroke {
  /** Places, in cells and fractions of one. */
  from: Point;
  to: Point;
  /** The cells passed, in order. */
  trail: Point[];
  byKeyboard?: boolean;
  /** The piece that it drags. */
  held?: Path;
}

/** Returns what to select afterwards. */
type Use = (plan: Plan, kit: Kit, stroke: Stroke) => Path | undefined;

const EDGE_REACH = 0.2;
const corners = ({ from, to }: Stroke) => rectangle(cellUnder(from), cellUnder(to));

export function edgesOf(stroke: Stroke, { side }: Kit): Edge[] {
  if (!stroke.byKeyboard) return edgesAlong(stroke.from, stroke.to);
  return stroke.trail.map((cell) => edgeBetween(cell, beside(cell, side)));
}

/** The wall or opening that a click lands on. */
function boundaryUnder({ walls, openings }: Plan, place: Point) {
  const gap = Math.min(...[place.x, place.y].map((at) => Math.abs(at - Math.round(at))));
  const keys = gap < EDGE_REACH ? edgesAlong(place, place).map(edgeKey) : [];
  return [...walls, ...openings].find(({ edge }) => keys.includes(edgeKey(edge)));
}

/** A drag away from the cell turns what is put there. */
function facingOf(stroke: Stroke, { facing }: Kit): string {
  const [from, to] = [cellUnder(stroke.from), cellUnder(stroke.to)];
  const [dx, dy] = [to.x - from.x, to.y - from.y];
  if (samePoint(from, to)) return facing;
  if (Math.abs(dx) >= Math.abs(dy)) return dx > 0 ? "east" : "west";
  return dy > 0 ? "south" : "north";
}

const selectingNothing =
  (use: (...args: Parameters<Use>) => void): Use =>
  (...args) =>
    void use(...args);

const marking = (kind: "spawn" | "formation" | "exit") =>
  selectingNothing((plan, { team }, { trail }) => {
    const once = new Map(trail.map((cell) => [pointKey(cell), cell]));
    toggleMarks(plan, kind, team, [...once.values()]);
  });

const USES = {
  select(plan, _kit, { held, to }) {
    const piece = holderOf(plan.pieces, held);
    if (piece) movePiece(plan, piece, cellUnder(to));
    return held;
  },
  brush: selectingNothing((plan, { terrain }, { trail }) => paintCells(plan, trail, terrain)),
  rectangle: selectingNothing((plan, kit, stroke) =>
    paintCells(plan, corners(stroke), kit.terrain),
  ),
  fill: selectingNothing((plan, { terrain }, { to }) =>
    paintCells(plan, stretchFrom(plan, cellUnder(to)), terrain),
  ),
  room: selectingNothing((plan, { room }, stroke) =>
    assignRoom(
      plan,
      corners(stroke),
      typeof room === "number" ? (plan.rooms[room] ?? "new") : room,
    ),
  ),
  wall: selectingNothing((plan, kit, stroke) => toggleEdges(plan, "walls", edgesOf(stroke, kit))),
  opening: selectingNothing((plan, kit, stroke) =>
    toggleEdges(plan, "openings", edgesOf(stroke, kit)),
  ),
  unit(plan, kit, stroke) {
    const [sort, ...id] = kit.who.split(":");
    return placeUnit(plan, cellUnder(stroke.from), {
      [`${sort}_id`]: id.join(":"),
      team: kit.team,
      level: kit.level,
      facing: facingOf(stroke, kit) || undefined,
    });
  },
  patrol: (plan, kit, stroke) =>
    addNode(plan, plan.routes[kit.route ?? -1], cellUnder(stroke.from), facingOf(stroke, kit)),
  spawn: marking("spawn"),
  formation: marking("formation"),
  exit: marking("exit"),
  trap(plan, { trap, team }, { to }) {
    const cell = cellUnder(to);
    if (!trap) throw new Objection("This server's pack has no skill of the kind trap.");
    if (piecesAt(plan, cell).some((piece) => piece.kind === "trap" && piece.team === team))
      throw new Objection("A cell holds one trap of each team.");
    return append(plan.data, ["traps"], { skill_id: trap, team, pos: written(cell) });
  },
  item(plan, { item }, { to }) {
    const cell = cellUnder(to);
    if (!item) throw new Objection("This server's pack has no items.");
    const heap = piecesAt(plan, cell).find(({ fields }) => fields.item_id === item);
    if (!heap) return append(plan.data, ["ground_items"], { item_id: item, pos: written(cell) });
    const { count } = heap.fields;
    setAt(plan.data, [...heap.path, "count"], typeof count === "number" ? count + 1 : 2);
    return heap.path;
  },
  erase: selectingNothing((plan, _kit, { from, trail }) => {
    const boundary = trail.length === 1 && boundaryUnder(plan, from);
    const tops = trail.flatMap((cell) => piecesAt(plan, cell).find(isRemovable) ?? []);
    removeAll(plan, boundary ? [boundary] : tops);
  }),
} satisfies Record<string, Use>;

export type Tool =
  | "select"
  | "brush"
  | "rectangle"
  | "fill"
  | "room"
  | "wall"
  | "opening"
  | "unit"
  | "patrol"
  | "spawn"
  | "formation"
  | "exit"
  | "trap"
  | "item"
  | "erase";

export const applyStroke: Use = (plan, kit, stroke) => USES[kit.tool](plan, kit, stroke);
