import type { Bench } from "../context";
import { ConditionForm } from "./condition-form";
import { Field, Pick, Switch, wordOptions } from "./fields";
import { PlaytestOptions } from "./playtest";
import { Resize } from "./size-form";

export function ScenarioPanel(bench: Bench) {
  const { desk } = bench;
  const at = (label: string, ...path: string[]) => ({ desk, label, path });
  return (
    <>
      <Field {...at("Scenario name", "name")} />
      <div class="editor-pair">
        <Field {...at("Scenario id", "id")} />
        <Pick
          {...at("Mode", "mode")}
          blank="Campaign"
          options={wordOptions("skirmish", "battlefield")}
          alias="campaign"
        />
      </div>
      <Resize {...bench} />
      <h3>Rules</h3>
      <Pick
        {...at("Turn order", "rules", "turn_order")}
        blank="Team phases"
        alias="phases"
        options={[["ctr", "A counter for each unit"]]}
      />
      <div class="editor-pair editor-switches">
        <Switch {...at("Fog", "rules", "fog")} />
        <Switch {...at("Stealth", "rules", "stealth")} />
        <Switch {...at("No dice", "rules", "no_random")} />
        <Switch {...at("Emergency turns", "rules", "emergency_turns")} />
      </div>
      <h3>Victory</h3>
      <Field {...at("Victory, as players read it", "objectives", "victory")} />
      <ConditionForm
        {...bench}
        path={["conditions", "victory"]}
        label="Won when"
        blank="The enemy is routed"
      />
      <h3>Defeat</h3>
      <Field {...at("Defeat, as players read it", "objectives", "defeat")} />
      <ConditionForm
        {...bench}
        path={["conditions", "defeat"]}
        label="Lost when"
        blank="The player is routed"
      />
      <PlaytestOptions {...bench} />
      <p class="muted">The briefing, events, shop and rewards are edited under JSON.</p>
    </>
  );
}
