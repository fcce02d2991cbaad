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

/** The side to call "yours": none for an onlooker, nor in a replay's view, which has no seating. */
export const ownSide = ({ info, seating }: BattleView) =>
  (seating && info?.viewer) || Team.UNSPECIFIED;

export const isAwaited = (view: BattleView, seat: Seat | undefined) =>
  seat !== undefined && (view.flow?.awaitedSeats.includes(seat.number) ?? false);

/** A skirmish that has yet to begin. */
export const isMustering = ({ table, flow }: BattleView) =>
  table !== undefined && flow?.stage === Stage.DEPLOYMENT;

/** Whether the computer would stand in for this player, rather than the side forfeiting. */
export const isReplaceable = ({ table, seating }: BattleView, seat: Seat) =>
  Boolean(
    table?.settings?.botReplaces ||
      seating?.taken.some(
        ({ team, number, computer }) => team === seat.team && number !== seat.number && !computer,
      ),
  );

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

export const isOfConquest = ({ info }: BattleView) => Boolean(info?.botsAtMs);

/** Whether another person plays on the seat's side. */
export const hasTeammates = ({ seating }: BattleView, seat: Seat | undefined) =>
  seating?.taken.some(
    ({ team, number, account }) => account && team === seat?.team && number !== seat.number,
  ) ?? false;
