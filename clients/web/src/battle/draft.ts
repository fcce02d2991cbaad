// The order that a player is putting together, and what the server's options let a click mean.
import type {
  Destination,
  Forecast,
  Options,
  Targets,
  Unit,
  UseSkill,
} from "../gen/guandu/v1/battle_pb";
import { facingToward, type Point, samePoint } from "./geometry";

/** A skill or item that waits for its target. */
export interface Aim {
  kind: "skills" | "items";
  id: string;
}

/** A unit, a cell or a direction. */
export type Target = Exclude<UseSkill["aim"], { case: undefined }>;

/** An action that waits for the player's confirmation. */
export interface Plan {
  target: Target;
  /** Empty for a plain attack. */
  skillId: string;
  /** Where to move first. */
  from?: Destination;
  forecast: Forecast;
}

export interface Draft {
  selectedId?: number;
  options?: Options;
  aim?: Aim;
  plan?: Plan;
  /** What the aimed skill, or else an attack, would do to the hovered cell. */
  preview?: Plan;
  hover?: Point;
  /** The next click shows teammates a cell. */
  pointing?: boolean;
  /** Every foe's cone of sight is shown. */
  allCones: boolean;
  /** The selected unit broke off its last walk at the sight of a foe. */
  startled?: boolean;
  /** An order is on its way, so further ones are ignored. */
  sending: boolean;
}

const atUnit = (id: number): Target => ({ case: "targetId", value: id });

export const plannedUnitId = (plan: Plan | undefined) =>
  plan?.target.case === "targetId" ? plan.target.value : undefined;

export function sameTarget(a: Target | undefined, b: Target | undefined): boolean {
  if (a?.case === "cell" && b?.case === "cell") return samePoint(a.value, b.value);
  return a !== undefined && a.case === b?.case && a.value === b.value;
}

export const targetsOf = (options: Options | undefined, aim: Aim | undefined) =>
  aim && options?.[aim.kind].find(({ id }) => id === aim.id);

export const everyTarget = (targets: Targets | undefined): Target[] => [
  ...(targets?.targetIds ?? []).map(atUnit),
  ...(targets?.cells ?? []).map((value): Target => ({ case: "cell", value })),
  ...(targets?.directions ?? []).map((value): Target => ({ case: "direction", value })),
];

/** Whom a click would target now. */
export function targetIds({ options, aim }: Draft): number[] {
  if (!options) return [];
  if (aim) return targetsOf(options, aim)?.targetIds ?? [];
  const afterMoving = options.moves.flatMap((move) => move.attackTargetIds);
  return [...new Set([...options.attackTargetIds, ...afterMoving])];
}

/** What pointing at a cell aims at: its occupant, else the cell, else the way that it lies. */
export function targetAt(draft: Draft, cell: Point, user?: Unit, occupant?: Unit) {
  if (occupant && targetIds(draft).includes(occupant.id)) return atUnit(occupant.id);
  const way = facingToward(user?.position, cell);
  return everyTarget(targetsOf(draft.options, draft.aim)).find((target) =>
    target.case === "cell"
      ? samePoint(target.value, cell)
      : target.case === "direction" && target.value === way,
  );
}

export const moveTo = ({ options }: Draft, cell: Point | undefined) =>
  options?.moves.find((move) => samePoint(move.cell, cell));

/** The walk that the next click would start. */
export function pendingMove(draft: Draft): Destination | undefined {
  if (draft.aim) return undefined;
  return draft.plan ? draft.plan.from : (moveTo(draft, draft.hover) ?? draft.preview?.from);
}
