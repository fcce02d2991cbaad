import { type BattleView, Stage, Standing, type Unit } from "../gen/guandu/v1/battle_pb";
import type { Seat } from "../gen/guandu/v1/common_pb";

export interface Point {
  x: number;
  y: number;
}

export const samePoint = (a: Point | undefined, b: Point | undefined) =>
  a !== undefined && a.x === b?.x && a.y === b.y;

export const isFielded = (unit: Unit) => unit.standing === Standing.FIELDED;

export const unitById = (view: BattleView, id: number | undefined) =>
  view.units.find((unit) => unit.id === id);

export const unitAt = (view: BattleView, cell: Point | undefined) =>
  view.units.find((unit) => isFielded(unit) && samePoint(unit.position, cell));

export const isOwn = (unit: Unit, seat: Seat | undefined) =>
  seat !== undefined &&
  unit.identity?.controllable === true &&
  unit.identity.team === seat.team &&
  unit.seat === seat.number;

export const isAwaited = (view: BattleView, seat: Seat | undefined) =>
  seat !== undefined && (view.flow?.awaitedSeats.includes(seat.number) ?? false);

/** The seat's units that have yet to act in this phase. */
export const idleUnits = (view: BattleView, seat: Seat | undefined) =>
  view.flow?.stage === Stage.FIGHTING && isAwaited(view, seat)
    ? view.units.filter((unit) => isFielded(unit) && isOwn(unit, seat) && !unit.acted)
    : [];
