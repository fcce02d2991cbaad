import { Team } from "../../gen/guandu/v1/common_pb";
import { go, roomPath } from "../../routes";
import { Action } from "../../ui/action";
import { Check, Choice } from "../../ui/choice";
import { DifficultyPick } from "../../ui/difficulty";
import type { Bench } from "../context";
import { asFields, eachObject, type Fields, type Json } from "../document/json";

type Flag = [name: string, value: Json];

/** The values that the scenario's `campaign_flags` ask for, but for those of an unset flag. */
function flagsRead(data: Fields): Flag[] {
  const flags = new Map<string, Flag>();
  eachObject(data, [], ({ campaign_flags }) => {
    for (const [name, value] of Object.entries(asFields(campaign_flags)))
      if (typeof value !== "object") flags.set(`${name} ${value || true}`, [name, value || true]);
  });
  return [...flags.values()];
}

const hasSides = ({ mode }: Fields) => mode === "skirmish" || mode === "battlefield";

function flagValue(value: Json) {
  if (typeof value === "string") return { case: "text", value } as const;
  if (typeof value === "number") return { case: "number", value: value | 0 } as const;
  return { case: "truth", value: true } as const;
}

export function PlaytestOptions({ desk, plan }: Bench) {
  const { trial } = desk.state;
  const wish = (changes: Partial<typeof trial>) => desk.update({ trial: { ...trial, ...changes } });
  const flags = flagsRead(plan.data);
  if (!hasSides(plan.data) && flags.length === 0) return null;
  return (
    <>
      <h3>In a playtest</h3>
      {hasSides(plan.data) && (
        <Choice
          label="You lead"
          value={trial.side}
          options={[
            [Team.PLAYER, "The player's side"],
            [Team.ENEMY, "The enemy's side"],
          ]}
          choose={(side) => wish({ side })}
        />
      )}
      {flags.map(([name, value]) => (
        <Check
          key={`${name} ${value}`}
          label={value === true ? `Flag ${name} is set` : `Flag ${name} is ${value}`}
          checked={trial.flags[name] === value}
          change={(set) => wish({ flags: { ...trial.flags, [name]: set && value } })}
        />
      ))}
    </>
  );
}

export function Playtest({ desk, plan, validator }: Bench) {
  const { trial } = desk.state;
  const play = async () => {
    const flags = flagsRead(plan.data)
      .filter(([name, value]) => trial.flags[name] === value)
      .map(([name, value]) => ({ name, value: flagValue(value) }));
    const side = hasSides(plan.data) ? trial.side : Team.PLAYER;
    go(roomPath(await validator.playtest({ difficulty: trial.difficulty, side, flags })));
  };
  return (
    <div class="row editor-playtest">
      <DifficultyPick
        label="Computer"
        value={trial.difficulty}
        onChange={(difficulty) => desk.update({ trial: { ...trial, difficulty } })}
      />
      <Action class="primary" run={play}>
        Playtest
      </Action>
    </div>
  );
}
