// Names and looks for what a scenario refers to by id.
import { create } from "@bufbuild/protobuf";
import { type Point, pointKey } from "../battle/geometry";
import { SheetSchema, SkillKind, Team } from "../gen/guandu/v1/common_pb";
import type { Palette } from "../gen/guandu/v1/editor_pb";
import { dotted } from "../words";
import { beside, cellName, edgeBetween, edgeKey, SIDES } from "./document/cells";
import { asText, type Fields, type Json } from "./document/json";
import { type Piece, type Plan, piecesAt, unitIdOf } from "./document/plan";

export const teamOf = (team: string) => (team === "enemy" ? Team.ENEMY : Team.PLAYER);

export const trapsOf = ({ skills }: Palette) =>
  skills.filter(({ kind }) => kind === SkillKind.TRAP);

export const terrainOf = ({ terrains }: Palette, key: string | undefined) =>
  terrains.find((entry) => entry.key === key)?.terrain;

/** What a new map is made of. */
export function openGround({ terrains }: Palette): string {
  const ease = (entry: (typeof terrains)[number]) =>
    entry.terrain?.id === "plain"
      ? Number.MAX_SAFE_INTEGER
      : (entry.terrain?.moveCosts.reduce((sum, { cost }) => sum + 1 / cost, 0) ?? 0);
  return [...terrains].sort((a, b) => ease(b) - ease(a))[0]?.key ?? ".";
}

export const officerOf = ({ officers }: Palette, unit: Fields) =>
  officers.find(({ id }) => id === unit.officer_id);

export function classOf(palette: Palette, unit: Fields) {
  const classId = unit.class_id ?? officerOf(palette, unit)?.classId;
  return palette.classes.find(({ id }) => id === classId);
}

export function lookOf(palette: Palette, unit: Fields) {
  const { id = "", moveType, range, skillIds = [] } = classOf(palette, unit) ?? {};
  return create(SheetSchema, {
    classId: id,
    moveType: asText(unit.move_type) || moveType,
    range,
    skills: skillIds.map((skill) => ({ id: skill })),
  });
}

export const unitName = (palette: Palette, unit: Fields) =>
  asText(unit.name) ||
  officerOf(palette, unit)?.name ||
  classOf(palette, unit)?.name ||
  unitIdOf(unit) ||
  "Unit";

const nameIn = (entries: { id: string; name: string }[], id: Json | undefined) =>
  entries.find((entry) => entry.id === id)?.name ?? asText(id);

export function pieceName(palette: Palette, { kind, fields, team, path }: Piece): string {
  const side = team === "enemy" ? "Enemy" : "Player";
  const place = Number(path.at(-1)) + 1;
  return {
    unit: () => unitName(palette, fields),
    reinforcement: () => `${unitName(palette, fields)} (reinforcement)`,
    node: () => `Patrol node ${place}`,
    trap: () => `${nameIn(palette.skills, fields.skill_id)} trap`,
    item: () => nameIn(palette.items, fields.item_id),
    goal: () => (path[0] === "events" ? "Event's cell" : "Goal"),
    exit: () => "Exit",
    spawn: () => `${side} spawn ${place}`,
    formation: () => "Formation cell",
  }[kind]();
}

/** All that is on a cell, in words. */
export function cellNews(palette: Palette, plan: Plan, cell: Point): string {
  const key = plan.rows[cell.y]?.[cell.x];
  const room = plan.roomAt.get(pointKey(cell));
  const edges = SIDES.flatMap((side) => {
    const here = edgeKey(edgeBetween(cell, beside(cell, side)));
    const has = (list: Plan["walls"]) => list.some(({ edge }) => edgeKey(edge) === here);
    return [has(plan.walls) && `wall ${side}`, has(plan.openings) && `opening ${side}`];
  });
  return dotted(
    cellName(cell),
    terrainOf(palette, key)?.name ?? "Unknown terrain",
    room ? `room ${room.id}` : plan.rooms.length > 0 && "void",
    ...edges,
    ...piecesAt(plan, cell).map((piece) => pieceName(palette, piece)),
  );
}
