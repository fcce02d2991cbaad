import { useState } from "preact/hooks";
import { Portrait } from "../art/portrait";
import { Difficulty, Team } from "../gen/guandu/v1/common_pb";
import { go, roomPath } from "../routes";
import { useSession } from "../session";
import { Action } from "../ui/action";
import { Check } from "../ui/choice";
import { DifficultyPick } from "../ui/difficulty";
import { type Entries, usePick } from "./pick";
import { PLAIN_WISHES, SkirmishOptions, settingsFor, type Wishes } from "./skirmish-options";

export function NewSkirmish({ maps }: { maps: Entries }) {
  const { lobby } = useSession();
  const [map, picker] = usePick("Battlefield", maps);
  const [wishes, setWishes] = useState(PLAIN_WISHES);
  const [difficulty, setDifficulty] = useState(Difficulty.NORMAL);
  const wish = (changes: Partial<Wishes>) => setWishes((others) => ({ ...others, ...changes }));
  const create = async (againstComputer: boolean) => {
    const settings = settingsFor(map, wishes);
    go(roomPath(await lobby.createSkirmish(map.id, againstComputer, settings, difficulty)));
  };
  return (
    <section class="paper stack" aria-label="Skirmish">
      <header class="row">
        <Portrait figure="cavalry" team={Team.ENEMY} />
        <div class="grow">
          <h2>Skirmish</h2>
          <p class="muted">One battle between two armies, on your own terms.</p>
        </div>
      </header>
      {picker}
      <DifficultyPick label="Computer's difficulty" value={difficulty} onChange={setDifficulty} />
      <div class="stack tight">
        <Check
          label="Public: anybody may join or watch"
          checked={wishes.listed}
          change={(listed) => wish({ listed })}
        />
        <details>
          <summary>Fog, teams, draft and clock</summary>
          <SkirmishOptions map={map} wishes={wishes} wish={wish} />
        </details>
      </div>
      <div class="row even foot">
        <Action run={() => create(false)}>
          {wishes.listed ? "Open a room" : "Challenge a friend"}
        </Action>
        <Action class="primary" run={() => create(true)}>
          Fight the computer
        </Action>
      </div>
    </section>
  );
}
