import type { Seat } from "../gen/guandu/v1/common_pb";
import { ConquestStage, type ConquestView, type QueuedOrder } from "../gen/guandu/v1/conquest_pb";
import type { Nation, WorldOfficer } from "../gen/guandu/v1/world_pb";
import type { Room } from "../net/room";
import { seatOf } from "../session";
import type { Realm } from "../world/realm";

/** A conquest as one viewer stands in it. Every panel is given this. */
export interface Court {
  room: Room;
  view: ConquestView;
  realm: Realm;
  stage: ConquestStage;
  officers: Map<number, WorldOfficer>;
  seat: Seat | undefined;
  /** The one that the viewer leads. */
  nation: Nation | undefined;
  /** Its officers, city by city from the capital on, and by rank within a city. */
  staff: WorldOfficer[];
  /** By officer. */
  orders: Map<number, QueuedOrder>;
  /** Orders can be given now. */
  commanding: boolean;
  ready: boolean;
  /** The orders are locked, and the next month is a moment away. */
  turning: boolean;
}

export function describeCourt(
  room: Room,
  view: ConquestView,
  realm: Realm,
  accountId: string,
): Court {
  const all = view.officers?.officers ?? [];
  const seat = seatOf(view.seating, accountId);
  const nation = realm.nations.get(view.desk?.nationId ?? 0);
  const { stage: told = ConquestStage.UNSPECIFIED, calendarError = "" } = view.status ?? {};
  // A month without battle rooms passes through their stage too fast to be worth showing.
  const turning = told === ConquestStage.BATTLES && !view.clashes?.open.length && !calendarError;
  const stage = turning ? ConquestStage.ORDERS : told;
  const station = ({ cityId }: WorldOfficer) => (cityId === nation?.capitalId ? 0 : cityId);
  return {
    room,
    view,
    realm,
    stage,
    officers: new Map(all.map((officer) => [officer.id, officer])),
    seat,
    nation,
    staff: all
      .filter(({ nationId }) => nationId === nation?.id)
      .sort((a, b) => station(a) - station(b) || b.rank - a.rank),
    orders: new Map(view.desk?.orders.map((queued) => [queued.order?.officerId ?? 0, queued])),
    turning,
    commanding: nation !== undefined && stage === ConquestStage.ORDERS,
    ready: view.leaders?.leaders.find((leader) => leader.seat === seat?.number)?.ready ?? false,
  };
}

export const seatNumbered = ({ view }: Court, number: number | undefined) =>
  view.seating?.taken.find((seat) => seat.number === number);

/** Undefined where the computer leads. */
export const leaderOf = (court: Court, nationId: number) =>
  seatNumbered(court, court.view.leaders?.leaders.find((one) => one.nationId === nationId)?.seat);

export const officersWhere = ({ officers }: Court, test: (officer: WorldOfficer) => boolean) =>
  [...officers.values()].filter(test).sort((a, b) => b.rank - a.rank);

export const soldiersOf = (officers: WorldOfficer[]) =>
  officers.reduce((sum, { crew }) => sum + (crew?.value ?? 0), 0);

export const isChoosing = ({ seat, nation, stage }: Court) =>
  seat !== undefined && !nation && stage !== ConquestStage.OVER;
