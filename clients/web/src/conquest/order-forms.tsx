// The orders that take an amount or a choice. Limits and lists come from the officer's offers.
import { useState } from "preact/hooks";
import type { Offer, Offers } from "../gen/guandu/v1/conquest_pb";
import type { Nation, WorldOfficer } from "../gen/guandu/v1/world_pb";
import { Check, Choice } from "../ui/choice";
import { cityName, placesOf } from "../world/realm";
import type { Court } from "./court";
import { OfferButton, OrderButton } from "./offer";
import { type OrderKind, orderFor } from "./orders";
import { figure } from "./parts";

interface AmountProps {
  label: string;
  value: number;
  least: number;
  most: number;
  change(value: number): void;
}

export function Amount({ label, value, least, most, change }: AmountProps) {
  // Large amounts go by round steps. The last step falls short, so that the most can be had.
  const step = most - least > 1000 ? 100 : most - least > 100 ? 10 : 1;
  const floor = Math.floor(least / step) * step;
  return (
    <label class="amount">
      <span>{label}</span>
      <input
        type="range"
        min={floor}
        max={Math.ceil(most / step) * step}
        step={step}
        value={value === most ? Math.ceil(most / step) * step : value}
        aria-valuetext={figure(value)}
        onInput={({ currentTarget }) =>
          change(Math.max(least, Math.min(most, currentTarget.valueAsNumber)))
        }
      />
      <b aria-hidden="true">{figure(value)}</b>
    </label>
  );
}

interface SizedProps {
  court: Court;
  offer: Offer;
  label: string;
  /** The amount in an order of this kind; 0 for any other order. */
  amountOf(kind: OrderKind | undefined): number;
  kindOf(amount: number): OrderKind;
}

/** An offer whose amount can be changed. */
export function Sized({ court, offer, label, amountOf, kindOf }: SizedProps) {
  const officerId = offer.order?.officerId ?? 0;
  const queued = amountOf(court.orders.get(officerId)?.order?.kind);
  const [chosen, choose] = useState(queued || amountOf(offer.order?.kind));
  if (offer.most < 1) return <OfferButton court={court} offer={offer} />;
  const amount = Math.max(1, Math.min(chosen, offer.most));
  return (
    <>
      <Amount label={label} value={amount} least={1} most={offer.most} change={choose} />
      <OrderButton court={court} order={orderFor(officerId, kindOf(amount))} />
    </>
  );
}

/** Many offers of one kind, of which one is on show. */
export function OneOf({ court, label, offers }: { court: Court; label: string; offers: Offer[] }) {
  const [index, setIndex] = useState(0);
  const offer = offers[index] ?? offers[0];
  if (!offer) return null;
  return (
    <>
      {offers.length > 1 && (
        <Choice
          label={label}
          value={index}
          options={offers.map(({ summary }, at) => [at, summary])}
          choose={setIndex}
        />
      )}
      <OfferButton court={court} offer={offer} />
    </>
  );
}

interface RulerProps {
  court: Court;
  ruler: WorldOfficer;
  nation: Nation;
  offers: Offers;
}

export function AssignForm({ court, ruler, nation, offers }: RulerProps) {
  const queued = court.orders.get(ruler.id)?.order?.kind;
  const other = court.staff.find(({ id }) => id !== ruler.id) ?? ruler;
  const [value, setValue] = useState<{ officerId: number; cityId: number; rank: number }>(
    queued?.case === "assign"
      ? queued.value
      : { officerId: other.id, cityId: other.cityId, rank: 0 },
  );
  return (
    <>
      <Choice
        label="Officer"
        value={value.officerId}
        options={court.staff.map(({ id, name, cityId }) => [
          id,
          `${name} (${cityName(court.realm, cityId)})`,
        ])}
        choose={(officerId) => setValue({ ...value, officerId })}
      />
      <div class="row even">
        <Choice
          label="City"
          value={value.cityId}
          options={placesOf(court.realm, nation.id).map(({ city }) => [city.id, city.name])}
          choose={(cityId) => setValue({ ...value, cityId })}
        />
        <Choice
          label="Rank"
          value={value.rank}
          options={[
            [0, "Unchanged"],
            ...offers.ranks.map(({ rank, name }) => [rank, name] as const),
          ]}
          choose={(rank) => setValue({ ...value, rank })}
        />
      </div>
      <OrderButton court={court} order={orderFor(ruler.id, { case: "assign", value })} />
    </>
  );
}

export function PolicyForm({ court, ruler, nation, offers }: RulerProps) {
  const queued = court.orders.get(ruler.id)?.order?.kind;
  const before = queued?.case === "policy" ? queued.value : nation;
  const [tax, setTax] = useState(before.tax);
  const [bill, setBill] = useState(before.bill);
  const [blocked, setBlocked] = useState(before.hiringBlocked ?? nation.hiringBlocked);
  const fixed = court.view.status?.hiringPolicyFixed;
  const value = { tax, bill, hiringBlocked: fixed ? undefined : blocked };
  const limits = ({ min = 0, max = 0 } = {}) => ({ least: min, most: max });
  return (
    <>
      <Amount label="Tax, %" value={tax} {...limits(offers.tax)} change={setTax} />
      <Amount label="Salaries, %" value={bill} {...limits(offers.bill)} change={setBill} />
      <Check
        label="Take in no new officers"
        checked={blocked}
        disabled={fixed}
        change={setBlocked}
      />
      <OrderButton court={court} order={orderFor(ruler.id, { case: "policy", value })} />
    </>
  );
}
