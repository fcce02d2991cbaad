import { useState } from "preact/hooks";
import { Portrait } from "../art/portrait";
import { Team } from "../gen/guandu/v1/common_pb";
import { type Entries, usePick } from "../home/pick";
import { go, roomPath } from "../routes";
import { useSession } from "../session";
import { Action } from "../ui/action";
import { Check, Choice } from "../ui/choice";
import { durationText } from "./terms";

const durations = (minutes: number[]) =>
  minutes.map((count) => [count, durationText(count)] as const);
const MONTH_TIMERS = [[0, "None"] as const, ...durations([1, 2, 5, 15, 60, 480, 1440, 4320])];
const BATTLE_DEADLINES = durations([5, 15, 30, 60, 480, 1440]);

export function NewConquest({ worlds }: { worlds: Entries }) {
  const { lobby } = useSession();
  const [world, picker] = usePick("World", worlds);
  const [name, setName] = useState("");
  const [settings, setSettings] = useState({
    minutesPerMonth: 0,
    minutesPerBattle: 30,
    skipPeace: false,
  });
  const start = async () =>
    go(roomPath(await lobby.createConquest(world.id, name.trim(), settings)));
  return (
    <section class="paper stack" aria-label="Conquest">
      <header class="row">
        <Portrait figure="strategist" team={Team.PLAYER} />
        <div class="grow">
          <h2>Conquest</h2>
          <p class="muted">Rule a nation month by month, alone or against up to fifteen friends.</p>
        </div>
      </header>
      {picker}
      {world.description && <p class="muted">{world.description}</p>}
      <Check
        label="Skip the years of peace"
        checked={settings.skipPeace}
        change={(skipPeace) => setSettings({ ...settings, skipPeace })}
      />
      <details>
        <summary>Name and timers</summary>
        <div class="stack tight">
          <label class="field">
            Conquest name
            <input
              value={name}
              dir="auto"
              placeholder="Optional"
              onInput={(event) => setName(event.currentTarget.value)}
            />
          </label>
          <div class="row even">
            <Choice
              label="Month timer"
              value={settings.minutesPerMonth}
              options={MONTH_TIMERS}
              choose={(minutesPerMonth) => setSettings({ ...settings, minutesPerMonth })}
            />
            <Choice
              label="Battle deadline"
              value={settings.minutesPerBattle}
              options={BATTLE_DEADLINES}
              choose={(minutesPerBattle) => setSettings({ ...settings, minutesPerBattle })}
            />
          </div>
        </div>
      </details>
      <Action class="primary foot" run={start}>
        Start conquest
      </Action>
    </section>
  );
}
