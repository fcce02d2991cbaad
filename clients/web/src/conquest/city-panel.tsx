import type { City } from "../gen/guandu/v1/world_pb";
import { Icon } from "../ui/icon";
import { counted, dotted } from "../words";
import { FORTUNES } from "../world/fortunes";
import { cityName, isCapital, isCutOff } from "../world/realm";
import { Seal } from "../world/seal";
import { type Court, isChoosing, officersWhere, soldiersOf } from "./court";
import { NationOffer } from "./nation-panel";
import { InPerson, OrderButton } from "./offer";
import { attacksOn, type OrderKind, orderFor, useOffer } from "./orders";
import {
  CityLink,
  Facts,
  figure,
  GaugeBar,
  Gone,
  NationLink,
  OfficerTable,
  Part,
  WORKS,
} from "./parts";

function Odds({ court, cityId, officerId }: { court: Court; cityId: number; officerId: number }) {
  const { offer } = useOffer(court, orderFor(officerId, { case: "attack", value: { cityId } }));
  return offer?.percent === undefined ? null : (
    <p role="status">
      As ordered: <strong>{offer.percent}%</strong> to win an auto-battle.
    </p>
  );
}

function Defenders({ court, city }: { court: Court; city: City }) {
  const officers = officersWhere(
    court,
    ({ cityId, nationId }) => cityId === city.id && nationId !== 0 && nationId === city.nationId,
  );
  return (
    <p class="muted">
      {dotted(
        `Defense ${figure(city.defense?.value)}`,
        `wall ${figure(city.wall?.value)}`,
        officers.length > 0 &&
          `${counted(officers.length, "officer")} with ${figure(soldiersOf(officers))} soldiers`,
      )}
    </p>
  );
}

/** Puts the question to each of the player's officers who stand a road away. */
function March({ court, city }: { court: Court; city: City }) {
  const { id: cityId } = city;
  const own = city.nationId === court.nation?.id;
  const kind: OrderKind = { case: own ? "move" : "attack", value: { cityId } };
  const near = court.staff
    .filter((officer) => city.neighbourIds.includes(officer.cityId))
    .sort((a, b) => (b.crew?.value ?? 0) - (a.crew?.value ?? 0));
  const [first] = attacksOn(court, cityId);
  if (near.length === 0)
    return own ? null : <p class="muted">None of your officers stands a road away from here.</p>;
  return (
    <Part title={own ? "Move here" : "Attack"}>
      {!own && <Defenders court={court} city={city} />}
      {near.map(({ id, name, crew, cityId: fromId }) => (
        <OrderButton
          key={`${cityId}/${id}`}
          court={court}
          order={orderFor(id, kind)}
          label={
            <>
              {name}{" "}
              <small>
                {figure(crew?.value)} soldiers in {cityName(court.realm, fromId)}
              </small>
            </>
          }
        />
      ))}
      {first && (
        <div class="this-month army">
          <Odds court={court} cityId={cityId} officerId={first.officerId} />
          <InPerson court={court} cityId={cityId} />
        </div>
      )}
    </Part>
  );
}

export function CityPanel({ court, item }: { court: Court; item: number }) {
  const place = court.realm.places.get(item);
  if (!place) return <Gone court={court} text="There is no such city on this map." />;
  const { city, province, nation } = place;
  const fortune = FORTUNES[city.fortune];
  const here = officersWhere(court, ({ cityId }) => cityId === city.id);
  const free = here.filter(({ nationId }) => nationId === 0);
  const march = court.commanding && <March court={court} city={city} />;
  const own = nation !== undefined && nation === court.nation;
  return (
    <>
      <header class="row">
        <div class="grow">
          <h2>{city.name}</h2>
          <p class="muted">{dotted(city.levelName, province, isCapital(place) && "capital")}</p>
        </div>
        <NationLink court={court} id={city.nationId} otherwise="Neutral" />
      </header>
      {nation && isChoosing(court) && <NationOffer court={court} nation={nation} />}
      {isCutOff(place) && (
        <p class="warning">
          <Icon name="severed" /> Cut off from its capital, and wasting away.
        </p>
      )}
      {fortune && (
        <p class={fortune.good ? "rose" : "fell"}>
          <Icon name={fortune.icon} /> {fortune.name} this season
        </p>
      )}
      {!own && march}
      <div>
        <GaugeBar name="People" gauge={city.population} />
        {WORKS.map(({ key, name }) => (
          <GaugeBar key={key} name={name} gauge={city[key]} />
        ))}
        <Facts
          facts={{
            Trust: city.trust,
            Rice: city.trade === undefined ? "no market" : `${city.trade} gold per 100`,
          }}
        />
      </div>
      <Part title="Officers">
        <OfficerTable court={court} officers={here.filter(({ nationId }) => nationId !== 0)} />
      </Part>
      {free.length > 0 && (
        <Part title="Free officers">
          <OfficerTable court={court} officers={free} />
        </Part>
      )}
      {own && march}
      <Part title="Roads">
        <ul class="row wrap">
          {city.neighbourIds.map((id) => (
            <li key={id} class="nation-link">
              <Seal realm={court.realm} nationId={court.realm.places.get(id)?.city.nationId ?? 0} />
              <CityLink court={court} id={id} />
            </li>
          ))}
        </ul>
      </Part>
    </>
  );
}
