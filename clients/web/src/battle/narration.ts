import type { BattleView, Cue } from "../gen/guandu/v1/battle_pb";
import { Team } from "../gen/guandu/v1/common_pb";
import { signed } from "../words";
import { unitById } from "./units";

export function phaseName(view: BattleView, team: Team | undefined): string {
  const viewer = view.info?.viewer;
  if (!viewer) return team === Team.ENEMY ? "Red phase" : "Blue phase";
  return team === viewer ? "Your phase" : "Enemy phase";
}

export function changeText({ hpChange, mpChange }: { hpChange: number; mpChange: number }): string {
  const changes = [hpChange && `${signed(hpChange)} HP`, mpChange && `${signed(mpChange)} MP`];
  return changes.filter(Boolean).join(", ") || "no effect";
}

/** The log's sentence for a cue; empty for one that is not worth a line. */
export function narrate({ kind }: Cue, view: BattleView): string {
  const name = (id: number) => unitById(view, id)?.identity?.name ?? "Someone";
  switch (kind.case) {
    case "struck": {
      const { unitId, targetId, counter, hit, damage } = kind.value;
      const verb = counter ? "counters" : "attacks";
      return `${name(unitId)} ${verb} ${name(targetId)}: ${hit ? `${damage} damage` : "a miss"}.`;
    }
    case "affected": {
      const { unitId, targetId, cause } = kind.value;
      const target = targetId === unitId ? "" : ` on ${name(targetId)}`;
      return `${name(unitId)} uses ${cause}${target}: ${changeText(kind.value)}.`;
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
      return `Turn ${kind.value.turn} · ${phaseName(view, kind.value.team)}`;
    default:
      return "";
  }
}
