// Reads an action script: how things stand after any step of it, and that step in words.
import {
  type AutoAction,
  type AutoBattle,
  AutoSkillKind,
  type AutoTarget,
  type Fighter,
  type FighterId,
} from "../gen/guandu/v1/auto_battle_pb";
import { listText } from "../words";

export type Pose = "standing" | "casting" | "attacking" | "hurt" | "healed" | "dying" | "fallen";

export interface Standing {
  fighter: Fighter;
  /** Numbered if another fighter has the same. */
  name: string;
  hp: number;
  pose: Pose;
  /** What floats above it for this step. */
  call: string;
}

export const keyOf = (id: FighterId | undefined) => `${id?.side}/${id?.slot}`;

function lineUp({ fighters }: AutoBattle): Map<string, Standing> {
  const standing = (fighter: Fighter): Standing => {
    const namesakes = fighters.filter(({ name }) => name === fighter.name);
    const number = namesakes.length > 1 ? `\u00a0${namesakes.indexOf(fighter) + 1}` : "";
    return { fighter, name: fighter.name + number, hp: fighter.hp, pose: "standing", call: "" };
  };
  return new Map(fighters.map((fighter) => [keyOf(fighter.id), standing(fighter)]));
}

/** The fighters once the first `steps` actions have been played. */
export function standingsAfter(battle: AutoBattle, steps: number): Standing[] {
  const all = lineUp(battle);
  const change = (id: FighterId | undefined, changes: Partial<Standing>) =>
    Object.assign(all.get(keyOf(id)) ?? {}, changes);
  const touch = (targets: AutoTarget[], pose: Pose, sign: string) => {
    for (const { fighter, amount, hpLeft } of targets)
      change(fighter, { pose, hp: hpLeft, call: `${sign}${amount}` });
  };
  for (const { kind } of battle.script.slice(0, steps)) {
    for (const one of all.values()) {
      one.pose = one.pose === "dying" || one.pose === "fallen" ? "fallen" : "standing";
      one.call = "";
    }
    if (kind.case === "effect") {
      const call = kind.value.skill === AutoSkillKind.HEAL ? "Heal" : "Mighty strike";
      change(kind.value.fighter, { pose: "casting", call });
    } else if (kind.case === "attack") change(kind.value, { pose: "attacking" });
    else if (kind.case === "hurt") touch(kind.value.targets, "hurt", "−");
    else if (kind.case === "addHp") touch(kind.value.targets, "healed", "+");
    else if (kind.case === "die")
      for (const id of kind.value.fighters) change(id, { pose: "dying" });
  }
  return [...all.values()];
}

/** A sentence for each step, or nothing where the pose says it all. */
export function narrate(battle: AutoBattle): string[] {
  const all = lineUp(battle);
  const nameOf = (id: FighterId | undefined) => all.get(keyOf(id))?.name ?? "Somebody";
  const each = (targets: AutoTarget[], word: string) =>
    listText(
      targets.map(({ fighter, amount }) => `${nameOf(fighter)} ${word} ${amount}`),
      "and",
    );
  let attacker = "";
  return battle.script.map(({ kind }: AutoAction) => {
    switch (kind.case) {
      case "effect":
        return kind.value.skill === AutoSkillKind.HEAL
          ? `${nameOf(kind.value.fighter)} tends the wounded.`
          : `${nameOf(kind.value.fighter)} gathers a mighty strike.`;
      case "addHp":
        return `${each(kind.value.targets, "regains")} HP.`;
      case "attack":
        attacker = nameOf(kind.value);
        return "";
      case "hurt":
        return `${attacker} hits ${each(kind.value.targets, "for")}.`;
      case "die": {
        const names = kind.value.fighters.map(nameOf);
        return `${listText(names, "and")} ${names.length > 1 ? "fall" : "falls"}.`;
      }
      default:
        return "";
    }
  });
}
