import { useState } from "preact/hooks";
import { AutoBattlePlayback } from "../autobattle/playback";
import { Theatre } from "../autobattle/theatre";
import { AutoResult } from "../gen/guandu/v1/auto_battle_pb";
import type { Army, Clash } from "../gen/guandu/v1/conquest_pb";
import { conquestPath } from "../routes";
import { Countdown } from "../table/clock";
import { dotted } from "../words";
import { cityName } from "../world/realm";
import type { Court } from "./court";
import { CityLink, figure, NationLink, Part } from "./parts";

export const involves = ({ nation, view }: Court, { attacker, defender }: Clash) =>
  [attacker, defender].some((army) =>
    nation
      ? army?.nationId === nation.id
      : army?.nationId && army.nationName === view.desk?.fallenNation,
  );

const armyName = (army: Army | undefined) => (army?.nationId ? army.nationName : "The garrison");

export const outcomeText = ({ attacker, captured }: Clash) =>
  captured ? `taken by ${armyName(attacker)}` : `held against ${armyName(attacker)}`;

/** This month's battle rooms. */
export function OpenBattles({ court }: { court: Court }) {
  const open = court.view.clashes?.open.filter(({ battleId }) => battleId) ?? [];
  if (open.length === 0) return null;
  return (
    <Part title="Battles under way">
      {open.map((clash) => (
        <div key={clash.battleId} class="warning row open-battle">
          <div class="grow">
            <strong>Battle for {cityName(court.realm, clash.cityId)}</strong>
            <p>
              {armyName(clash.attacker)} against{" "}
              {clash.defender?.nationId ? clash.defender.nationName : "the garrison"}
            </p>
            <p class="muted">
              {clash.ended ? (
                "It has ended."
              ) : (
                <>
                  The computer takes over in <Countdown atMs={clash.botsAtMs} />
                </>
              )}
            </p>
          </div>
          <a
            class={involves(court, clash) && !clash.ended ? "button primary" : "button"}
            href={conquestPath(court.room.id, "battle", clash.battleId)}
          >
            {involves(court, clash) && !clash.ended ? "Take command" : "Watch"}
          </a>
        </div>
      ))}
    </Part>
  );
}

function ArmyLine({ court, army }: { court: Court; army: Army | undefined }) {
  if (!army) return null;
  return (
    <p>
      <NationLink court={court} id={army.nationId} otherwise={armyName(army)} />{" "}
      <span class="muted">
        {dotted(
          army.officerNames.join(", "),
          `lost ${figure(army.losses)} of ${figure(army.soldiers)}`,
        )}
      </span>
    </p>
  );
}

export function PastClashes({
  court,
  title,
  past,
}: {
  court: Court;
  title: string;
  past: Clash[];
}) {
  // Held whole, since the month may turn while it is being watched.
  const [watched, setWatched] = useState<Clash>();
  if (past.length === 0 && !watched) return null;
  const city = cityName(court.realm, watched?.cityId ?? 0);
  const close = () => setWatched(undefined);
  const held = `${city} holds`;
  return (
    <Part title={title}>
      <ul>
        {past.map((clash) => (
          <li key={clash.cityId} class="past-clash">
            <div class="row">
              <strong class="grow">
                <CityLink court={court} id={clash.cityId} /> {outcomeText(clash)}
              </strong>
              {clash.playback?.script.length ? (
                <button
                  type="button"
                  aria-label={`Watch the fight for ${cityName(court.realm, clash.cityId)}`}
                  onClick={() => setWatched(clash)}
                >
                  Watch
                </button>
              ) : (
                clash.battleId && (
                  <a class="button" href={conquestPath(court.room.id, "battle", clash.battleId)}>
                    See the field
                  </a>
                )
              )}
            </div>
            <ArmyLine court={court} army={clash.attacker} />
            <ArmyLine court={court} army={clash.defender} />
          </li>
        ))}
      </ul>
      {watched?.playback && (
        <Theatre title={`The fight for ${city}`} exit="Close" close={close}>
          <AutoBattlePlayback
            battle={watched.playback}
            sides={[armyName(watched.attacker), armyName(watched.defender)]}
            verdicts={{
              [AutoResult.WIN]: `${armyName(watched.attacker)} ${watched.captured ? `takes ${city}` : "wins the field"}`,
              [AutoResult.LOSS]: held,
              [AutoResult.DRAW]: held,
            }}
            onward={{ label: "Done", go: close }}
          />
        </Theatre>
      )}
    </Part>
  );
}
