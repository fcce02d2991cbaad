import { Likeness } from "../art/likeness";
import { lookOf } from "../autobattle/look";
import type { WorldOfficer } from "../gen/guandu/v1/world_pb";
import { conquestPath, redirect } from "../routes";
import { dotted, idText } from "../words";
import { coloursOf } from "../world/seal";
import { StandingOrder } from "./council";
import type { Court } from "./court";
import { OfficerOrders } from "./officer-orders";
import { CityLink, Facts, figure, GaugeBar, Gone, NationLink, OfficerLink, WORKS } from "./parts";

function Stepper({ court, officer }: { court: Court; officer: WorldOfficer }) {
  const { staff, room } = court;
  const index = staff.indexOf(officer);
  const step = (by: number) =>
    redirect(conquestPath(room.id, "officer", staff.at((index + by) % staff.length)?.id));
  return (
    <div class="row">
      <a class="link grow" href={conquestPath(room.id, "orders")}>
        All officers
      </a>
      <button type="button" aria-label="Previous officer" onClick={() => step(-1)}>
        ‹
      </button>
      <span class="muted">
        {index + 1} of {staff.length}
      </span>
      <button type="button" aria-label="Next officer" onClick={() => step(1)}>
        ›
      </button>
    </div>
  );
}

function Record({ court, officer }: { court: Court; officer: WorldOfficer }) {
  const { crew, injury, troopId, postCityId, uniqueItems } = officer;
  const hasCrew = (crew?.value ?? 0) > 0;
  return (
    <Facts
      facts={{
        Age: officer.age,
        "Fights as": idText(officer.classId),
        Training: hasCrew && officer.training,
        Morale: hasCrew && officer.morale,
        Gold: figure(officer.gold),
        Rice: figure(officer.rice),
        Dedication: figure(officer.dedication),
        Score: figure(officer.score),
        Injury: injury > 0 && `${injury}%`,
        Treasures: uniqueItems > 0 && uniqueItems,
        "Gift in peace":
          WORKS.find(({ work }) => work === officer.domesticSpeciality)?.name ?? false,
        "Gift in war": officer.warSpeciality || false,
        Post: postCityId > 0 && <CityLink court={court} id={postCityId} />,
        Troop: troopId > 0 && <OfficerLink court={court} id={troopId} />,
      }}
    />
  );
}

export function OfficerPanel({ court, item }: { court: Court; item: number }) {
  const officer = court.officers.get(item);
  if (!officer) return <Gone court={court} text="This officer is no longer among the living." />;
  const own = officer.nationId === court.nation?.id;
  const { name, leadership, strength, intellect } = officer;
  const record = <Record court={court} officer={officer} />;
  return (
    <>
      {own && <Stepper court={court} officer={officer} />}
      <header class="row officer-head" style={coloursOf(court.realm, officer.nationId)}>
        <Likeness name={name} figure={lookOf(officer.classId)} />
        <div class="grow">
          <h2>{name}</h2>
          <p class="muted">
            {dotted(
              officer.nationId > 0 && officer.rankName,
              officer.troopLeader && "gathers a troop",
            )}{" "}
            <NationLink court={court} id={officer.nationId} otherwise="Serves nobody," /> in{" "}
            <CityLink court={court} id={officer.cityId} />
          </p>
        </div>
      </header>
      <div class="stack tight">
        <dl class="talents">
          {Object.entries({ Leadership: leadership, Strength: strength, Intellect: intellect }).map(
            ([stat, value]) => (
              <div key={stat}>
                <dt>{stat}</dt>
                <dd>{value}</dd>
              </div>
            ),
          )}
        </dl>
        <GaugeBar name="Soldiers" gauge={officer.crew} />
        {own && court.commanding ? (
          <details>
            <summary>Record</summary>
            {record}
          </details>
        ) : (
          record
        )}
      </div>
      {own && (
        <div class="this-month" role="status">
          <StandingOrder court={court} officer={officer} />
        </div>
      )}
      {own && court.commanding && (
        <OfficerOrders key={officer.id} court={court} officer={officer} />
      )}
    </>
  );
}
