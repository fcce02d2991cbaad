// This browser remembers a month's routine orders, to give them again with one click.
import { fromJsonString, toJsonString } from "@bufbuild/protobuf";
import { useEffect } from "preact/hooks";
import { type WorldOrder, WorldOrderSchema } from "../gen/guandu/v1/conquest_pb";
import { recall, remember } from "../memory";
import type { Court } from "./court";

function earlier({ room, view }: Court) {
  return recall(room.id).routines?.findLast(({ month }) => month !== view.status?.decision);
}

export function useRoutineKeeping(court: Court): void {
  const { room, view, commanding } = court;
  useEffect(() => {
    if (!commanding) return;
    const orders = (view.desk?.orders ?? []).flatMap(({ order }) =>
      order?.kind.case === "develop" || order?.kind.case === "recruit"
        ? toJsonString(WorldOrderSchema, order)
        : [],
    );
    const now = orders.length > 0 ? { month: view.status?.decision ?? 0, orders } : [];
    remember(room.id, { routines: [earlier(court) ?? [], now].flat() });
  }, [view.desk, commanding]);
}

/** For those officers who still serve, and have no order yet. */
export function lastRoutine(court: Court): WorldOrder[] {
  return (earlier(court)?.orders ?? [])
    .map((text) => fromJsonString(WorldOrderSchema, text, { ignoreUnknownFields: true }))
    .filter(
      ({ officerId }) =>
        !court.orders.has(officerId) && court.staff.some(({ id }) => id === officerId),
    );
}
