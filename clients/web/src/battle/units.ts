import { type BattleView, Stage, Standing, type Unit } from "../gen/guandu/v1/battle_pb";
import { type Seat, Team } from "../gen/guandu/v1/common_pb";
import { type Point, samePoint } from "./geometry";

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

/** On the viewer's side. An onlooker looks over the blue army's shoulder. */
export const isFriend = (view: BattleView, unit: Unit) =>
  unit.identity?.team === (view.info?.viewer || Team.PLAYER);

export const isAwaited = (view: BattleView, seat: Seat | undefined) =>
  seat !== undefined && (view.flow?.awaitedSeats.includes(seat.number) ?? false);

/** Whether it matters where units look. */
export const hasSight = ({ info }: BattleView) => Boolean(info?.rules?.stealth || info?.rules?.fog);

/** Whether one unit plays at a time, rather than a whole team. */
export const playsSingly = ({ info, flow }: BattleView) =>
  Boolean(info?.rules?.counterTurns || flow?.emergency);

export const activeUnit = (view: BattleView) => unitById(view, view.flow?.activeUnitId);

/** The seat's units that are waiting for orders. */
export function idleUnits(view: BattleView, seat: Seat | undefined): Unit[] {
  if (view.flow?.stage !== Stage.FIGHTING || !isAwaited(view, seat)) return [];
  const own = view.units.filter((unit) => isFielded(unit) && isOwn(unit, seat));
  return own.filter((unit) => (playsSingly(view) ? unit === activeUnit(view) : !unit.done));
}
