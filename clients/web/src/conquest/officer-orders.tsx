import type { ComponentChildren } from "preact";
import type { Offer, WorldOrder } from "../gen/guandu/v1/conquest_pb";
import type { WorldOfficer } from "../gen/guandu/v1/world_pb";
import { conquestPath } from "../routes";
import { Icon } from "../ui/icon";
import { Unanswered } from "../ui/states";
import type { Court } from "./court";
import { InPerson, OfferButton } from "./offer";
import { AssignForm, OneOf, PolicyForm, Sized } from "./order-forms";
import { type OrderKind, useOffers } from "./orders";
import { Part, WORKS } from "./parts";

type Case = WorldOrder["kind"]["case"];

const crewOf = (kind?: OrderKind) => (kind?.case === "recruit" ? (kind.value.crew ?? 0) : 0);
const riceOf = (kind?: OrderKind) => (kind?.case === "trade" ? (kind.value.rice ?? 0) : 0);

/** If they are all refused for one reason, that is said once. */
function OfferList({
  court,
  title,
  offers,
  children,
}: {
  court: Court;
  title: string;
  offers: Offer[];
  children?: ComponentChildren;
}) {
  const reasons = new Set(offers.map(({ refusal }) => refusal?.message));
  const [reason] = reasons.size === 1 ? reasons : [];
  const labelOf = ({ order }: Offer) => {
    const kind = order?.kind;
    const work = WORKS.find(({ work }) => kind?.case === "develop" && kind.value.work === work);
    return (
      work && (
        <>
          <Icon name={work.icon} /> {work.name}
        </>
      )
    );
  };
  if (offers.length === 0) return null;
  return (
    <Part title={title}>
      {reason ? (
        <p class="muted">{reason}</p>
      ) : (
        <div class="offers">
          {offers.map((offer, index) => (
            <OfferButton key={index} court={court} offer={offer} label={labelOf(offer)} />
          ))}
        </div>
      )}
      {children}
    </Part>
  );
}

/** Everything that one of the player's officers could do this month. */
export function OfficerOrders({ court, officer }: { court: Court; officer: WorldOfficer }) {
  const asked = useOffers(court, officer.id);
  const { answer } = asked;
  if (!answer) return <Unanswered {...asked} />;
  const { nation } = court;
  const of = (wanted: Case) => answer.offers.filter(({ order }) => order?.kind.case === wanted);
  const queued = court.orders.get(officer.id)?.order?.kind;
  const [recruit] = of("recruit");
  const ruling = nation?.rulerId === officer.id && {
    court,
    ruler: officer,
    nation,
    offers: answer,
  };
  const rare = (title: string, cases: Case[], body: ComponentChildren) => (
    <details class="rare-order" open={cases.includes(queued?.case) || undefined}>
      <summary>{title}</summary>
      <div class="stack tight">{body}</div>
    </details>
  );
  const trades = of("trade").map((offer) => {
    const sign = riceOf(offer.order?.kind) < 0 ? -1 : 1;
    return (
      <Sized
        key={sign}
        court={court}
        offer={offer}
        label={sign < 0 ? "Sell" : "Buy"}
        amountOf={(kind) => Math.max(0, sign * riceOf(kind))}
        kindOf={(amount) => ({ case: "trade", value: { rice: sign * amount } })}
      />
    );
  });
  const troop = [...of("leaveTroop"), ...of("joinTroop")];
  return (
    <>
      <OfferList court={court} title="Develop" offers={of("develop")} />
      {recruit && (
        <Part title="Recruit">
          <Sized
            court={court}
            offer={recruit}
            label="Soldiers"
            amountOf={crewOf}
            kindOf={(crew) => ({ case: "recruit", value: { crew } })}
          />
        </Part>
      )}
      <OfferList court={court} title="Attack" offers={of("attack")}>
        {queued?.case === "attack" && <InPerson court={court} cityId={queued.value.cityId} />}
      </OfferList>
      <OfferList court={court} title="Move" offers={of("move")} />
      <OfferList court={court} title="Hire" offers={of("hire")} />
      <div>
        {trades.length > 0 && rare("Trade rice", ["trade"], trades)}
        {troop.length > 0 &&
          rare(
            "Join or leave a troop",
            ["joinTroop", "leaveTroop"],
            <>
              <p class="muted">Members in the leader's city move and attack with the leader.</p>
              <OneOf court={court} label="Troop" offers={troop} />
            </>,
          )}
        {ruling && rare("Assign an officer", ["assign"], <AssignForm {...ruling} />)}
        {ruling && rare("Set tax, salaries and hiring", ["policy"], <PolicyForm {...ruling} />)}
      </div>
      {court.view.bets?.bets.some(({ open }) => open) && (
        <a class="button" href={conquestPath(court.room.id, "bets", officer.id)}>
          Place a bet
        </a>
      )}
    </>
  );
}
