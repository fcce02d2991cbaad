import { Awareness, type BattleView, type Cue } from "../gen/guandu/v1/battle_pb";
import { SkillKind, type Team } from "../gen/guandu/v1/common_pb";
import { colourOf, signed } from "../words";
import { activeUnit, ownSide, playsSingly, unitById } from "./units";

/** A state of awareness as a label, as news of the unit that has come to it, and before a name. */
export const AWARENESS_WORDS: Record<Awareness, { label: string; news: string; of: string }> = {
  [Awareness.UNSPECIFIED]: { label: "Unaware", news: "suspects nothing", of: "Unaware of" },
  [Awareness.LOST_TRACK]: { label: "Lost track", news: "has lost the trail", of: "Lost track of" },
  [Awareness.MAY_HAVE_HEARD]: {
    label: "Heard something",
    news: "hears something",
    of: "Has heard",
  },
  [Awareness.MAY_HAVE_SEEN]: { label: "Suspicious", news: "grows suspicious", of: "Has glimpsed" },
  [Awareness.SEEN]: { label: "Alert", news: "spots a foe", of: "Has seen" },
};

export function phaseName(view: BattleView, team: Team | undefined): string {
  const viewer = ownSide(view);
  if (!viewer) return `${colourOf(team)} phase`;
  return team === viewer ? "Your phase" : "Enemy phase";
}

/** Whose turn or phase it is. */
export function actingText(view: BattleView): string {
  const { acting, emergency } = view.flow ?? {};
  const name = activeUnit(view)?.identity?.name;
  if (!acting) return "Under fog";
  if (!playsSingly(view)) return phaseName(view, acting);
  if (name) return `${name}'s ${emergency ? "emergency " : ""}turn`;
  return view.info?.viewer ? "Opponent acting" : "Under way";
}

export function changeText({ hpChange, mpChange }: { hpChange: number; mpChange: number }): string {
  const changes = [hpChange && `${signed(hpChange)} HP`, mpChange && `${signed(mpChange)} MP`];
  return changes.filter(Boolean).join(", ") || "no effect";
}

export const isHeading = ({ kind }: Cue) => kind.case === "phaseBegan" || kind.case === "turnBegan";

/** The log's sentence for a cue; empty for one that is not worth a line. */
export function narrate({ kind }: Cue, view: BattleView, areaSkill: string): string {
  const known = (id: number) => unitById(view, id)?.identity?.name;
  const name = (id: number) => known(id) ?? "Someone unseen";
  switch (kind.case) {
    case "struck": {
      const { unitId, targetId, counter, hit, damage } = kind.value;
      const blow = `${name(unitId)} ${counter ? "counters" : "attacks"}`;
      if (!known(targetId)) return `${blow} someone unseen.`;
      return `${blow} ${name(targetId)}: ${hit ? `${damage} damage` : "a miss"}.`;
    }
    case "affected": {
      const { unitId, targetId, cause, hpChange } = kind.value;
      if (!known(targetId)) return `${name(unitId)} uses ${cause} on someone unseen.`;
      if (!known(unitId) || cause === areaSkill) {
        return `${cause} ${hpChange < 0 ? "hits" : "reaches"} ${name(targetId)}: ${changeText(kind.value)}.`;
      }
      const target = targetId === unitId ? "" : ` on ${name(targetId)}`;
      return `${name(unitId)} uses ${cause}${target}: ${changeText(kind.value)}.`;
    }
    case "unleashed": {
      const { unitId, skillName } = kind.value;
      if (kind.value.kind === SkillKind.SHOUT) return `${name(unitId)} shouts an alarm!`;
      return `${name(unitId)} ${kind.value.kind === SkillKind.TRAP ? "sets" : "uses"} ${skillName}.`;
    }
    case "sighted":
      return `${name(kind.value.id)} comes into view.`;
    case "vanished":
      return `${name(kind.value.unitId)} is out of sight.`;
    case "noticed":
      return `${name(kind.value.unitId)} ${AWARENESS_WORDS[kind.value.awareness].news}.`;
    case "crouched":
      return `${name(kind.value.unitId)} ${kind.value.crouching ? "crouches" : "stands up"}.`;
    case "noise":
      return "A noise rings out.";
    case "trapSprung":
      return `A trap springs: ${kind.value.skillName}!`;
    case "bumped":
      return `${name(kind.value.unitId)} bumps into a foe.`;
    case "handled": {
      const { unitId, itemName, pickedUp } = kind.value;
      return `${name(unitId)} ${pickedUp ? "picks up" : "drops"} ${itemName}.`;
    }
    case "escaped":
      return `${name(kind.value.unitId)} escapes.`;
    case "turnBegan": {
      const { unitId, emergency } = kind.value;
      return emergency ? `${name(unitId)} is spotted: emergency turn` : `${name(unitId)}'s turn`;
    }
    case "defeated":
      return `${name(kind.value.unitId)} is defeated.`;
    case "arrived":
      return `${name(kind.value.unitId)} enters the field.`;
    case "advanced": {
      const { level, promotedTo } = kind.value.advancement ?? {};
      const news = promotedTo ? `is promoted to ${promotedTo}` : `reaches level ${level}`;
      return `${name(kind.value.unitId)} ${news}.`;
    }
    case "gearBroke":
      return `${name(kind.value.unitId)}'s ${kind.value.itemName} breaks.`;
    case "phaseBegan":
      if (view.info?.rules?.counterTurns) return `Turn ${kind.value.turn}`;
      return `Turn ${kind.value.turn} · ${phaseName(view, kind.value.team)}`;
    default:
      return "";
  }
}

export function isOwnBlow({ kind }: Cue, view: BattleView): boolean {
  const blow = (kind.case === "struck" && !kind.value.counter) || kind.case === "affected";
  return blow && unitById(view, kind.value.unitId)?.identity?.team === view.info?.viewer;
}
