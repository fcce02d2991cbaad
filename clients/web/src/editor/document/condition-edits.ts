// Changes to victory and defeat conditions.
import { asFields, asList, type Fields, type Path, removeAt, setAt, valueAt } from "./json";
import { unitIdOf } from "./plan";

const FILTER = ["team", "unit_ids", "officer_ids"];

/** Each type's keys, beside `after_event`. */
const CONDITION_KEYS: Record<string, string[]> = {
  all_units_defeated: FILTER,
  any_unit_defeated: FILTER,
  any_officer_defeated: FILTER,
  unit_reaches_tile: [...FILTER, "pos"],
  all_units_escaped: ["team", "survivors"],
  turn_reached: ["turn", "team"],
  turn_limit: ["turn"],
  any: ["conditions"],
  all: ["conditions"],
};

export const keysOf = ({ type }: Fields) =>
  Object.entries(CONDITION_KEYS).find(([name]) => name === type)?.[1] ?? [];

/** What holds where the file says nothing. */
const rout = (path: Path): Fields => ({
  type: "all_units_defeated",
  team: path.includes("victory") ? "enemy" : "player",
});

/** Keeps the keys that the new type reads, and those that no type does. A group takes it in whole. */
export function retype(data: Fields, path: Path, type: string | undefined): void {
  const old = asFields(valueAt(data, path));
  const keys = keysOf({ type });
  if (!type) {
    removeAt(data, path);
  } else if (keys.includes("conditions") && !old.conditions) {
    setAt(data, path, { type, conditions: [old.type ? old : rout(path)] });
  } else {
    const stale = keysOf(old).filter((key) => !keys.includes(key));
    const ours = type === "all_units_escaped" || type === "unit_reaches_tile";
    const team = ours === path.includes("victory") ? "player" : "enemy";
    setAt(data, path, old);
    for (const key of stale) delete old[key];
    old.type = type;
    if (keys[0] === "team" && !old.unit_ids && !old.officer_ids) old.team = team;
    if (keys.includes("turn")) old.turn ??= 10;
    if (keys.includes("pos")) old.pos ??= [0, 0];
  }
}

export const names = (condition: Fields, unit: Fields) =>
  asList(condition.unit_ids).includes(unitIdOf(unit)) ||
  asList(condition.officer_ids).includes(unit.officer_id ?? null);

/** Adds a unit to those that a condition names, or takes it out. */
export function toggleNamed(condition: Fields, unit: Fields): void {
  const ids = { unit_ids: unitIdOf(unit), officer_ids: unit.officer_id ?? null };
  if (!names(condition, unit)) {
    const byOfficer =
      unit.officer_id && (condition.type === "any_officer_defeated" || condition.officer_ids);
    const key = byOfficer ? "officer_ids" : "unit_ids";
    condition[key] = [...asList(condition[key]), ids[key]];
    return;
  }
  for (const [key, id] of Object.entries(ids)) {
    const rest = asList(condition[key]).filter((other) => other !== id);
    condition[key] = rest.length > 0 ? rest : undefined;
  }
}
