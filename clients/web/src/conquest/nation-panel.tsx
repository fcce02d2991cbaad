import type { Nation } from "../gen/guandu/v1/world_pb";
import { conquestPath, go } from "../routes";
import { seatName } from "../session";
import { play } from "../sound/sound";
import { Action } from "../ui/action";
import { counted, dotted } from "../words";
import { placesOf } from "../world/realm";
import { Seal } from "../world/seal";
import { type Court, isChoosing, leaderOf, officersWhere, soldiersOf } from "./court";
import { CityLink, Facts, figure, Gone, OfficerLink, OfficerTable, Part } from "./parts";

const LEADERBOARD_ROWS = 10;

/** For somebody who has yet to choose. */
export function NationOffer({ court, nation }: { court: Court; nation: Nation }) {
  const leader = leaderOf(court, nation.id);
  const lead = async () => {
    await court.room.commandConquest({ case: "lead", value: { nationId: nation.id } });
    play("glory");
    go(conquestPath(court.room.id, "orders"));
  };
  if (leader) return <p class="warning">{seatName(leader)} leads this nation. Pick another.</p>;
  return (
    <Action class="primary large" run={lead}>
      Lead {nation.name}
    </Action>
  );
}

function NationSheet({ court, nation }: { court: Court; nation: Nation }) {
  const officers = officersWhere(court, ({ nationId }) => nationId === nation.id);
  const leader = leaderOf(court, nation.id);
  const cities = placesOf(court.realm, nation.id);
  return (
    <>
      <a class="link" href={conquestPath(court.room.id, "nation")}>
        All nations
      </a>
      <header class="row nation-head">
        <Seal realm={court.realm} nationId={nation.id} />
        <div class="grow">
          <h2>{nation.name}</h2>
          <p class="muted">
            {dotted(
              nation.levelName,
              nation.invader && "invaders",
              `led by ${leader ? seatName(leader) : "the computer"}`,
            )}
          </p>
        </div>
      </header>
      {nation.description && <p class="prose">{nation.description}</p>}
      {isChoosing(court) && <NationOffer court={court} nation={nation} />}
      <Facts
        facts={{
          Ruler: nation.rulerId > 0 && <OfficerLink court={court} id={nation.rulerId} />,
          Capital: nation.capitalId > 0 && <CityLink court={court} id={nation.capitalId} />,
          Gold: figure(nation.gold),
          Rice: figure(nation.rice),
          Tax: `${nation.tax}%`,
          Salaries: `${nation.bill}%`,
          Soldiers: figure(soldiersOf(officers)),
          Hiring: nation.hiringBlocked ? "closed" : "open",
        }}
      />
      <Part title="Cities">
        <ul class="row wrap">
          {cities.length === 0 && <li class="muted">None.</li>}
          {cities.map(({ city }) => (
            <li key={city.id}>
              <CityLink court={court} id={city.id} />
            </li>
          ))}
        </ul>
      </Part>
      <Part title="Officers">
        <OfficerTable court={court} officers={officers} />
      </Part>
    </>
  );
}

function Leaderboard({ court }: { court: Court }) {
  const best = officersWhere(court, ({ score }) => score > 0).sort((a, b) => b.score - a.score);
  if (best.length === 0) return null;
  return (
    <Part title="Most renowned">
      <ol>
        {best.slice(0, LEADERBOARD_ROWS).map(({ id, nationId, score }) => (
          <li key={id} class="row renowned">
            <Seal realm={court.realm} nationId={nationId} />
            <OfficerLink court={court} id={id} />
            <span class="note">{figure(score)}</span>
          </li>
        ))}
      </ol>
    </Part>
  );
}

function NationList({ court }: { court: Court }) {
  const { realm, room, view } = court;
  const choosing = isChoosing(court);
  const rows = [...realm.nations.values()]
    .map((nation) => ({
      nation,
      cities: placesOf(realm, nation.id).length,
      officers: officersWhere(court, ({ nationId }) => nationId === nation.id),
      leader: leaderOf(court, nation.id),
    }))
    .sort((a, b) => b.cities - a.cities || b.officers.length - a.officers.length);
  return (
    <>
      {!court.nation && view.desk?.fallenNation && (
        <p class="warning" role="alert">
          <strong>{view.desk.fallenNation} has fallen.</strong>
          {choosing && " Lead another nation, or stay and watch."}
        </p>
      )}
      <header>
        <h2>{choosing ? "Choose your nation" : "Nations"}</h2>
        {choosing && (
          <p class="muted">
            {view.info?.description} Pick one here or on the map, or first{" "}
            <a class="link" href={conquestPath(room.id, "players")}>
              invite friends
            </a>
            .
          </p>
        )}
      </header>
      {rows.length === 0 && <p class="empty">No nation stands.</p>}
      <ul class="nation-list" aria-label="Nations">
        {rows.map(({ nation, cities, officers, leader }) => (
          <li key={nation.id}>
            <a class="row" href={conquestPath(room.id, "nation", nation.id)}>
              <Seal realm={realm} nationId={nation.id} />
              <span class="grow">
                <strong>{nation.name}</strong> {court.officers.get(nation.rulerId)?.name}
                <span class="muted">
                  {dotted(
                    `${cities} ${cities === 1 ? "city" : "cities"}`,
                    counted(officers.length, "officer"),
                    soldiersOf(officers) > 0 && `${figure(soldiersOf(officers))} soldiers`,
                  )}
                </span>
              </span>
              {leader && (
                <span class="tag name">{leader === court.seat ? "you" : seatName(leader)}</span>
              )}
            </a>
          </li>
        ))}
      </ul>
      {!choosing && <Leaderboard court={court} />}
    </>
  );
}

export function NationPanel({ court, item }: { court: Court; item: number }) {
  if (!item) return <NationList court={court} />;
  const nation = court.realm.nations.get(item);
  if (!nation) return <Gone court={court} text="This nation stands no longer." />;
  return <NationSheet court={court} nation={nation} />;
}
