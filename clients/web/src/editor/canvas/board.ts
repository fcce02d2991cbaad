// A plan in the terms that the battle's art is drawn from.
import { create } from "@bufbuild/protobuf";
import { pointKey } from "../../battle/geometry";
import { BattleViewSchema, BoardSchema, Standing } from "../../gen/guandu/v1/battle_pb";
import { Facing } from "../../gen/guandu/v1/common_pb";
import type { Palette } from "../../gen/guandu/v1/editor_pb";
import { beside, type Edge, edgeBetween, edgeKey, rectangle, SIDES } from "../document/cells";
import { joinsRooms } from "../document/map-edits";
import type { Kind, Plan } from "../document/plan";

const UNKNOWN = { id: "unknown", color: "#c23fb4" };

function wallsOf(plan: Plan): Edge[] {
  const walls = new Map(plan.walls.map(({ edge }) => [edgeKey(edge), edge]));
  const open = new Set(
    plan.openings.filter(({ edge }) => joinsRooms(plan, edge)).map(({ edge }) => edgeKey(edge)),
  );
  for (const room of plan.rooms) {
    for (const cell of room.cells) {
      for (const other of SIDES.map((side) => beside(cell, side))) {
        if (plan.roomAt.get(pointKey(other)) === room) continue;
        const edge = edgeBetween(cell, other);
        if (!open.has(edgeKey(edge))) walls.set(edgeKey(edge), edge);
      }
    }
  }
  return [...walls.values()];
}

export function stage(plan: Plan, palette: Palette) {
  const { width, height, rows, rooms, roomAt, pieces } = plan;
  const indexes = new Map(palette.terrains.map(({ key }, index) => [key, index]));
  const all = rectangle({ x: 0, y: 0 }, { x: width - 1, y: height - 1 });
  const cellsOf = (kind: Kind) =>
    pieces.flatMap((piece) => (piece.kind === kind && piece.cell) || []);
  const board = create(BoardSchema, {
    width,
    height,
    terrains: [...palette.terrains.map(({ terrain }) => terrain ?? UNKNOWN), UNKNOWN],
    cells: all.map(({ x, y }) => indexes.get(rows[y]?.[x] ?? "") ?? palette.terrains.length),
    walls: wallsOf(plan).map(([cell, other]) => ({
      cell,
      side: other.x > cell.x ? Facing.EAST : Facing.SOUTH,
    })),
    exits: cellsOf("exit"),
    objectiveCells: cellsOf("goal"),
  });
  const view = create(BattleViewSchema, {
    board,
    units: cellsOf("unit").map((position) => ({ position, standing: Standing.FIELDED })),
    objects: {
      traps: cellsOf("trap").map((cell) => ({ cell })),
      items: cellsOf("item").map((cell) => ({ cell })),
    },
  });
  const voidCells = rooms.length > 0 ? all.filter((cell) => !roomAt.has(pointKey(cell))) : [];
  return { plan, board, view, voidCells };
}

export type Staged = ReturnType<typeof stage>;
