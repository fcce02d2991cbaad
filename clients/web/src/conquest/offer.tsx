import type { ComponentChildren } from "preact";
import type { Offer, WorldOrder } from "../gen/guandu/v1/conquest_pb";
import { play } from "../sound/sound";
import { Check } from "../ui/choice";
import { attempt } from "../ui/toasts";
import { cityName } from "../world/realm";
import type { Court } from "./court";
import {
  attacksOn,
  cancel,
  give,
  giveAll,
  inStep,
  isQueued,
  orderFor,
  termsText,
  useOffer,
} from "./orders";

interface ButtonProps {
  court: Court;
  offer: Offer;
  /** In place of the offer's summary. */
  label?: ComponentChildren;
  stale?: boolean;
}

/** Gives the order, or takes it back if it has been given. A refused one says why. */
export function OfferButton({ court, offer, label, stale = false }: ButtonProps) {
  const { order, refusal, summary } = offer;
  if (!order) return null;
  const queued = isQueued(court, order);
  const closed = !court.commanding || (refusal !== undefined && !queued);
  const toggle = () => {
    if (closed) return;
    play("click");
    attempt(queued ? cancel(court, order.officerId) : give(court, inStep(court, order)));
  };
  return (
    <button
      type="button"
      class="offer"
      aria-pressed={queued}
      aria-busy={stale}
      aria-disabled={closed}
      onClick={toggle}
    >
      <strong>{label ?? summary}</strong> <span>{refusal?.message ?? termsText(offer)}</span>
    </button>
  );
}

/** An `OfferButton` for an order that the player has put together. */
export function OrderButton({
  court,
  order,
  label,
}: Pick<ButtonProps, "court" | "label"> & { order: WorldOrder }) {
  const { offer, stale, problem } = useOffer(court, order);
  if (!offer) return <p class="muted offer-awaited">{problem ?? "Reckoning…"}</p>;
  // The figures can be a moment behind the controls. The order never is.
  return <OfferButton court={court} offer={{ ...offer, order }} label={label} stale={stale} />;
}

/** Appears once an attack on the city has been ordered. */
export function InPerson({ court, cityId }: { court: Court; cityId: number }) {
  const attacks = attacksOn(court, cityId);
  if (attacks.length === 0) return null;
  const change = (inPerson: boolean) =>
    giveAll(
      court,
      attacks.map(({ officerId }) =>
        orderFor(officerId, { case: "attack", value: { cityId, inPerson } }),
      ),
    );
  return (
    <div>
      <Check
        label={`Fight for ${cityName(court.realm, cityId)} in person`}
        checked={attacks.some(({ inPerson }) => inPerson)}
        disabled={!court.commanding}
        change={change}
      />
      <p class="muted">
        On a battlefield, if every person involved asks for it. Otherwise it is an auto-battle.
      </p>
    </div>
  );
}
