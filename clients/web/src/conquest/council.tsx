import type { QueuedOrder, WorldOrder } from "../gen/guandu/v1/conquest_pb";
import type { WorldOfficer } from "../gen/guandu/v1/world_pb";
import { conquestPath } from "../routes";
import { Action } from "../ui/action";
import { Check } from "../ui/choice";
import { Icon } from "../ui/icon";
import { attempt } from "../ui/toasts";
import { counted, dateText, dotted } from "../words";
import { cityName } from "../world/realm";
import { involves } from "./clashes";
import type { Court } from "./court";
import { cancel, giveAll, termsText, useOffer } from "./orders";
import { CityLink, figure, OfficerLink, Part } from "./parts";
import { QUICK_ORDERS, QuickOrders, QuickOrdersForAll } from "./quick-orders";
import { lastRoutine } from "./routine";

interface OfficerProps {
  court: Court;
  officer: WorldOfficer;
}

function Terms({ court, order }: { court: Court; order: WorldOrder }) {
  const { offer, problem } = useOffer(court, order);
  return <span class={problem ? "fell" : "muted"}>{problem ?? (offer && termsText(offer))}</span>;
}

function Queued({
  court,
  officer,
  queued: { order, summary },
}: OfficerProps & { queued: QueuedOrder }) {
  return (
    <div class="standing-order">
      <p class="grow">
        <b>{summary}</b> {court.commanding && order && <Terms court={court} order={order} />}
      </p>
      {court.commanding && (
        <Action
          class="small"
          label={`Cancel the order of ${officer.name}`}
          run={() => cancel(court, officer.id)}
        >
          Cancel
        </Action>
      )}
    </div>
  );
}

export function StandingOrder({ court, officer }: OfficerProps) {
  const queued = court.orders.get(officer.id);
  if (queued) return <Queued court={court} officer={officer} queued={queued} />;
  return (
    <p class="standing-order muted">
      {court.view.desk?.stance?.advisers ? "Left to the advisers" : "No order"}
    </p>
  );
}

function OfficerRow({ court, officer }: OfficerProps) {
  const { id, name, leadership, strength, intellect, crew } = officer;
  return (
    <li class="staff-row" aria-label={name}>
      <div>
        <strong>
          <OfficerLink court={court} id={id} />
        </strong>
        <p class="staff-figures">
          <span title="Leadership, strength and intellect">
            L{leadership} S{strength} I{intellect}
          </span>{" "}
          <span title="Soldiers">
            <Icon name="banner" />
            {figure(crew?.value)}
          </span>
        </p>
      </div>
      {court.commanding && <QuickOrders court={court} officer={officer} />}
      <StandingOrder court={court} officer={officer} />
    </li>
  );
}

function Garrison({ court, cityId }: { court: Court; cityId: number }) {
  const officers = court.staff.filter((officer) => officer.cityId === cityId);
  const name = cityName(court.realm, cityId);
  return (
    <section aria-label={`Officers in ${name}`}>
      <header class="staff-row staff-city">
        <h3>
          <CityLink court={court} id={cityId} />
        </h3>
        {court.commanding && officers.length > 1 && (
          <QuickOrdersForAll
            court={court}
            label={`All in ${name} without an order`}
            officers={officers}
          />
        )}
      </header>
      <ul>
        {officers.map((officer) => (
          <OfficerRow key={officer.id} court={court} officer={officer} />
        ))}
      </ul>
    </section>
  );
}

function Digest({ court }: { court: Court }) {
  const failed = court.view.desk?.reports.filter(({ done }) => !done).length ?? 0;
  const fights = court.view.clashes?.past.filter((clash) => involves(court, clash)).length ?? 0;
  if (failed + fights === 0) return null;
  return (
    <a class="warning digest" href={conquestPath(court.room.id, "reports")}>
      Last month:{" "}
      {dotted(
        fights > 0 && counted(fights, "battle"),
        failed > 0 && `${counted(failed, "order")} failed`,
      )}
      . <span class="link">Read</span>
    </a>
  );
}

function StanceChecks({ court }: { court: Court }) {
  const { advisers = false, defendInPerson = false } = court.view.desk?.stance ?? {};
  const change = (changes: object) =>
    attempt(
      court.room.commandConquest({
        case: "setStance",
        value: { advisers, defendInPerson, ...changes },
      }),
    );
  return (
    <Part title="Standing instructions">
      <Check
        label="Advisers find work for officers without an order"
        checked={advisers}
        change={(advisers) => change({ advisers })}
      />
      <p class="muted">They develop, recruit and hire, but never march.</p>
      <Check
        label="Defend my cities in person"
        checked={defendInPerson}
        change={(defendInPerson) => change({ defendInPerson })}
      />
    </Part>
  );
}

function Guide({ court }: { court: Court }) {
  const { status, info } = court.view;
  const months = ({ year = 0, month = 0 } = {}) => 12 * year + month;
  const peace = months(status?.date) < months(info?.warBegins);
  return (
    <div class="guide">
      <details>
        <summary>How to give orders</summary>
        <p>
          Each officer takes one order a month, unseen by your rivals. The buttons beside a name
          give the common orders, and those beside a city give them to all there who have none. The
          bar under each shows how full that work or company is. Pick a name for everything else, or
          a city on the map to attack it or move there.
          {peace && ` Attacks open in ${dateText(info?.warBegins).toLowerCase()}.`}
        </p>
      </details>
      <ul aria-hidden="true">
        {QUICK_ORDERS.map(({ name, icon }) => (
          <li key={name}>
            <Icon name={icon} /> {name}
          </li>
        ))}
      </ul>
    </div>
  );
}

/** The month's orders, officer by officer. */
export function Council({ court }: { court: Court }) {
  const { staff, orders, commanding } = court;
  const routine = lastRoutine(court);
  return (
    <>
      <Digest court={court} />
      <header class="row wrap">
        <div class="grow">
          <h2>Orders</h2>
          <p class="muted" role="status">
            {orders.size} of {staff.length} given
          </p>
        </div>
        {commanding && routine.length > 0 && (
          <Action
            title="Your last orders to develop and recruit"
            run={() => giveAll(court, routine)}
          >
            Repeat last
          </Action>
        )}
        {commanding && orders.size > 0 && (
          <Action run={() => Promise.all([...orders.keys()].map((id) => cancel(court, id)))}>
            Cancel all
          </Action>
        )}
      </header>
      {commanding && <Guide court={court} />}
      {[...new Set(staff.map(({ cityId }) => cityId))].map((cityId) => (
        <Garrison key={cityId} court={court} cityId={cityId} />
      ))}
      <StanceChecks court={court} />
    </>
  );
}
