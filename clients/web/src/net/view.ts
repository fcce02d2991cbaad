import type { BattleView, Unit } from "../gen/guandu/v1/battle_pb";
import type { ConquestView } from "../gen/guandu/v1/conquest_pb";
import type { SaveView } from "../gen/guandu/v1/save_pb";

const CONQUEST_HISTORY_KEPT = 200;

/** `base`, with every field that `patch` sets replaced whole. */
function overlay<Message extends object>(base: Message, patch: Message): Message {
  const setFields = Object.entries(patch).filter(([, value]) => value !== undefined);
  return { ...base, ...Object.fromEntries(setFields) };
}

export function applyBattleDiff(view: BattleView, diff: BattleView): BattleView {
  const units = new Map<number, Unit>(view.units.map((unit) => [unit.id, unit]));
  for (const patch of diff.units) units.set(patch.id, overlay(units.get(patch.id) ?? patch, patch));
  for (const id of diff.removedUnitIds) units.delete(id);
  return {
    ...overlay(view, diff),
    units: [...units.values()].sort((a, b) => a.id - b.id),
    removedUnitIds: [],
  };
}

export function applySaveDiff(view: SaveView, diff: SaveView): SaveView {
  return { ...overlay(view, diff), history: [...view.history, ...diff.history] };
}

export function applyConquestDiff(view: ConquestView, diff: ConquestView): ConquestView {
  const history = [...view.history, ...diff.history].slice(-CONQUEST_HISTORY_KEPT);
  return { ...overlay(view, diff), history };
}
