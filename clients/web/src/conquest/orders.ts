// Giving orders, and asking the server what they would come to.
import { create, equals, type MessageInitShape, toJsonString } from "@bufbuild/protobuf";
import { type Offer, type WorldOrder, WorldOrderSchema } from "../gen/guandu/v1/conquest_pb";
import { Refusal } from "../net/connection";
import { useAnswer } from "../ui/answer";
import { toast } from "../ui/toasts";
import { counted, dotted } from "../words";
import type { Court } from "./court";
import { figure } from "./parts";

export type OrderKind = NonNullable<MessageInitShape<typeof WorldOrderSchema>["kind"]>;

export const orderFor = (officerId: number, kind: OrderKind) =>
  create(WorldOrderSchema, { officerId, kind });

export const give = ({ room }: Court, order: WorldOrder) =>
  room.commandConquest({ case: "order", value: order });

export const cancel = ({ room }: Court, officerId: number) =>
  room.commandConquest({ case: "cancel", value: { officerId } });

/** Gives those that the server will take, and tells of the rest in one line. */
export async function giveAll(court: Court, orders: WorldOrder[]): Promise<void> {
  const results = await Promise.allSettled(orders.map((order) => give(court, order)));
  const refusals = results.flatMap((result) => (result.status === "rejected" ? result.reason : []));
  const [first] = refusals;
  if (!first) return;
  if (!(first instanceof Refusal)) throw first;
  toast(
    `${refusals.length} of ${counted(orders.length, "order")} refused. ${first.message}`,
    "refusal",
  );
}

export const attacksOn = ({ orders }: Court, cityId: number) =>
  [...orders.values()].flatMap(({ order }) =>
    order?.kind.case === "attack" && order.kind.value.cityId === cityId
      ? { officerId: order.officerId, inPerson: order.kind.value.inPerson }
      : [],
  );

/** An attack is fought the way that those already ordered on its city are. */
export function inStep(court: Court, order: WorldOrder): WorldOrder {
  if (order.kind.case !== "attack") return order;
  const { cityId } = order.kind.value;
  const inPerson = attacksOn(court, cityId).some((attack) => attack.inPerson);
  return orderFor(order.officerId, { case: "attack", value: { cityId, inPerson } });
}

export function isQueued(court: Court, order: WorldOrder): boolean {
  const queued = court.orders.get(order.officerId)?.order;
  return (
    queued !== undefined && equals(WorldOrderSchema, inStep(court, queued), inStep(court, order))
  );
}

const orderText = (order: WorldOrder | undefined) =>
  order ? toJsonString(WorldOrderSchema, order) : "";

/** What an answer can depend on: the month, and the armies that are being gathered in it. */
const circumstances = ({ view, orders, stage }: Court) =>
  [
    view.status?.decision,
    stage,
    ...[...orders.values()]
      .map(({ order }) => (order?.kind.case === "attack" ? orderText(order) : ""))
      .filter(Boolean),
  ].join();

export const useOffers = (court: Court, officerId: number) =>
  useAnswer(
    () => court.room.offers({ case: "officerId", value: officerId }),
    `${officerId},${circumstances(court)}`,
  );

/** An offer is `stale` while a newer one is on its way. */
export function useOffer(court: Court, order: WorldOrder) {
  const key = `${orderText(order)},${circumstances(court)}`;
  const { answer, problem } = useAnswer(async () => {
    const { offers } = await court.room.offers({ case: "order", value: order });
    return { key, offer: offers[0] };
  }, key);
  const offer = answer?.offer;
  return { offer, stale: answer?.key !== key, problem: problem ?? offer?.refusal?.message };
}

const oddsText = ({ percent, order }: Offer) =>
  percent !== undefined && `${percent}% ${order?.kind.case === "attack" ? "to win" : "chance"}`;

export function termsText(offer: Offer): string {
  const { effect, gold, rice } = offer;
  const price = [gold > 0 && `${figure(gold)}\u00a0gold`, rice > 0 && `${figure(rice)}\u00a0rice`];
  const cost = price.filter(Boolean).join(", ");
  return dotted(oddsText(offer), effect, cost && `costs\u00a0${cost}`);
}
