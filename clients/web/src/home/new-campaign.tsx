import { useState } from "preact/hooks";
import { Portrait } from "../art/portrait";
import { Difficulty, Team } from "../gen/guandu/v1/common_pb";
import { go, roomPath } from "../routes";
import { useSession } from "../session";
import { DifficultyPick } from "../ui/difficulty";
import { attempt } from "../ui/toasts";
import { type Entries, usePick } from "./pick";

export function NewCampaign({ campaigns }: { campaigns: Entries }) {
  const { lobby } = useSession();
  const [{ id }, picker] = usePick("Story", campaigns);
  const [name, setName] = useState("");
  const [difficulty, setDifficulty] = useState(Difficulty.NORMAL);
  const [waiting, setWaiting] = useState(false);
  const submit = async (event: Event) => {
    event.preventDefault();
    setWaiting(true);
    await attempt(lobby.createSave(id, name.trim(), difficulty).then((room) => go(roomPath(room))));
    setWaiting(false);
  };
  return (
    <form class="paper stack" aria-label="Campaign" onSubmit={submit}>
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
      <DifficultyPick value={difficulty} onChange={setDifficulty} />
      <label class="field">
        Save name
        <input
          value={name}
          placeholder="Optional"
          onInput={(event) => setName(event.currentTarget.value)}
        />
      </label>
      <button type="submit" class="primary foot" disabled={waiting}>
        Start campaign
      </button>
    </form>
  );
}
