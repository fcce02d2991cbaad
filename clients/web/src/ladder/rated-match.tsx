import { useEffect, useState } from "preact/hooks";
import { notify } from "../alerts/notifications";
import { Portrait } from "../art/portrait";
import { Team } from "../gen/guandu/v1/common_pb";
import { type Entries, usePick } from "../home/pick";
import { battlePath, go, route } from "../routes";
import { useSession } from "../session";
import { useStore } from "../store";
import { Action } from "../ui/action";
import { Choice } from "../ui/choice";
import { Problem } from "../ui/form";
import { clockText, useSeconds } from "../ui/ticking";
import { toast } from "../ui/toasts";

const PACES = [
  [false, "Live: 10 min + 1 min a turn"],
  [true, "Daily: a day per turn"],
] as const;

function Searching({ since }: { since: number }) {
  const { lobby } = useSession();
  const seconds = useSeconds(() => performance.now() - since);
  return (
    <div class="row searching">
      <p class="grow">
        <strong role="status">Looking for an opponent…</strong> {clockText(seconds)}
      </p>
      <Action run={() => lobby.matchmaking.cancel()}>Cancel</Action>
    </div>
  );
}

export function RatedMatch({ maps }: { maps: Entries }) {
  const { matchmaking } = useSession().lobby;
  const { search, refusal } = useStore(matchmaking);
  const [map, picker] = usePick("Battlefield", maps);
  const [daily, setDaily] = useState(false);
  return (
    <section class="paper stack" aria-label="Rated match">
      <header class="row">
        <Portrait figure="warrior" team={Team.ENEMY} />
        <div class="grow">
          <h2>Rated match</h2>
          <p class="muted">Meet a stranger of your own strength, and climb the leaderboard.</p>
        </div>
      </header>
      {search ? (
        <>
          <p>
            <strong>{maps.find(({ id }) => id === search.scenarioId)?.title}</strong>
            <br />
            {PACES.find(([pace]) => pace === search.daily)?.[1]}
          </p>
          <p class="muted grow">
            The longer you wait, the wider the range of ratings. Keep this page open.
          </p>
          <Searching since={search.since} />
        </>
      ) : (
        <>
          {picker}
          <Choice label="Pace" value={daily} options={PACES} choose={setDaily} />
          <Problem text={refusal?.message} />
          <button
            type="button"
            class="primary foot"
            onClick={() => matchmaking.seek(map.id, daily)}
          >
            Find a match
          </button>
        </>
      )}
    </section>
  );
}

/** The search goes on while the player looks at other pages, and ends in the match's room. */
export function SearchElsewhere() {
  const { matchmaking } = useSession().lobby;
  const { search, matched, refusal } = useStore(matchmaking);
  const elsewhere = !["", "watch"].includes(useStore(route).screen);
  useEffect(() => {
    if (!matched) return;
    matchmaking.forget();
    toast("An opponent is found.");
    notify("An opponent is found", "Your rated match is waiting.", battlePath(matched));
    go(battlePath(matched));
  }, [matchmaking, matched]);
  useEffect(() => {
    if (refusal && elsewhere) toast(refusal.message, "refusal");
  }, [refusal]);
  if (!search || !elsewhere) return null;
  return (
    <div class="panel prompt">
      <Searching since={search.since} />
    </div>
  );
}
