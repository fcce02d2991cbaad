import { useState } from "preact/hooks";
import { Landscape } from "../art/landscape";
import { Portrait } from "../art/portrait";
import { Team } from "../gen/guandu/v1/common_pb";
import type { CatalogEntry, RoomFound } from "../gen/guandu/v1/lobby_pb";
import { go, roomPath } from "../routes";
import { useSession } from "../session";
import { useStore } from "../store";
import { Action } from "../ui/action";
import { Rename } from "../ui/rename";
import { useTitle } from "../ui/status";
import { attempt } from "../ui/toasts";
import { Games } from "./games";

const enter = async (room: Promise<RoomFound>) => go(roomPath(await room));

/** The id picked among `entries`, and the control that picks it. */
function usePick(label: string, entries: CatalogEntry[]) {
  const [picked, setPicked] = useState("");
  const id = (entries.find((entry) => entry.id === picked) ?? entries[0])?.id ?? "";
  const control = (
    <label class="field">
      {label}
      <select value={id} onChange={(event) => setPicked(event.currentTarget.value)}>
        {entries.map((entry) => (
          <option key={entry.id} value={entry.id}>
            {entry.title}
          </option>
        ))}
      </select>
    </label>
  );
  return [id, control] as const;
}

function NewCampaign({ campaigns }: { campaigns: CatalogEntry[] }) {
  const { lobby } = useSession();
  const [id, picker] = usePick("Story", campaigns);
  const [name, setName] = useState("");
  const [waiting, setWaiting] = useState(false);
  const submit = async (event: Event) => {
    event.preventDefault();
    setWaiting(true);
    await attempt(enter(lobby.createSave(id, name.trim())));
    setWaiting(false);
  };
  return (
    <form class="paper stack" onSubmit={submit}>
      <header class="row">
        <Portrait figure="hero" team={Team.PLAYER} />
        <div class="grow">
          <h2>Campaign</h2>
          <p class="muted">
            Lead an army from battle to battle, alone or with up to three friends.
          </p>
        </div>
      </header>
      {picker}
      <div class="row bottom">
        <label class="field grow">
          Save name
          <input
            value={name}
            placeholder="Optional"
            onInput={(event) => setName(event.currentTarget.value)}
          />
        </label>
        <button type="submit" class="primary" disabled={waiting}>
          Start campaign
        </button>
      </div>
    </form>
  );
}

function NewSkirmish({ maps }: { maps: CatalogEntry[] }) {
  const { lobby } = useSession();
  const [id, picker] = usePick("Battlefield", maps);
  return (
    <section class="paper stack">
      <header class="row">
        <Portrait figure="cavalry" team={Team.ENEMY} />
        <div class="grow">
          <h2>Skirmish</h2>
          <p class="muted">One battle between two armies, with nothing carried over.</p>
        </div>
      </header>
      {picker}
      <div class="row even foot">
        <Action run={() => enter(lobby.createSkirmish(id, false))}>Challenge a friend</Action>
        <Action run={() => enter(lobby.createSkirmish(id, true))}>Fight the computer</Action>
      </div>
    </section>
  );
}

export function Home() {
  const { lobby, account } = useSession();
  const { campaigns = [], skirmishes = [] } = useStore(lobby).catalog ?? {};
  useTitle("");
  return (
    <main class="home">
      <Landscape />
      <header class="masthead">
        <div>
          <h1>Guandu</h1>
          <p>Turn-based tactics at the end of the Han</p>
        </div>
        <Rename label="Your name" name={account.name} rename={(name) => lobby.rename(name)} />
      </header>
      <div class="modes">
        {campaigns.length > 0 && <NewCampaign campaigns={campaigns} />}
        {skirmishes.length > 0 && <NewSkirmish maps={skirmishes} />}
      </div>
      <Games />
    </main>
  );
}
