import type { GroundItem } from "./gen/guandu/v1/battle_pb";
import {
  type Date as GameDate,
  type Gear,
  type Item,
  type Range,
  Shape,
  type Skill,
  Slot,
  type Stats,
  Team,
} from "./gen/guandu/v1/common_pb";

const STATS = [
  ["hp", "HP"],
  ["mp", "MP"],
  ["attack", "Attack"],
  ["defense", "Defense"],
  ["intellect", "Intellect"],
  ["agility", "Agility"],
] as const;

export const SLOTS = [
  [Slot.WEAPON, "Weapon"],
  [Slot.ARMOR, "Armor"],
  [Slot.ACCESSORY, "Accessory"],
] as const;

export const signed = (amount: number) => (amount < 0 ? `−${-amount}` : `+${amount}`);

/** Keeps a name in a right-to-left script from reordering the plain text around it. */
export const isolated = (name: string) => (/^[ -~]*$/.test(name) ? name : `\u2068${name}\u2069`);

export const counted = (count: number, noun: string) => `${count} ${noun}${count === 1 ? "" : "s"}`;

export const colourOf = (team: Team | undefined) => (team === Team.ENEMY ? "Red" : "Blue");

export const momentText = (unixMs: bigint) =>
  new Date(Number(unixMs)).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" });

export const dateText = (date: GameDate | undefined) =>
  date ? `Year ${date.year}, month ${date.month}` : "";

export function rangeText(range: Range | undefined): string {
  if (!range) return "";
  return range.min === range.max ? `${range.max}` : `${range.min}–${range.max}`;
}

export const bonusText = (stats: Stats | undefined) =>
  STATS.flatMap(([key, label]) => (stats?.[key] ? `${label} ${signed(stats[key])}` : [])).join(
    ", ",
  );

export const idText = (id: string) => id.replaceAll("_", " ");

export const dotted = (...parts: (string | false)[]) => parts.filter(Boolean).join(" · ");

export const listText = (words: string[], last: "and" | "or") =>
  words.length > 1 ? `${words.slice(0, -1).join(", ")} ${last} ${words.at(-1)}` : words.join("");

function grantsText(item: Item | undefined): string {
  const names = item?.grantsSkills.map(({ name }) => name) ?? [];
  return names.length > 0 ? `Grants ${listText(names, "and")}` : "";
}

export function itemEffect(item: Item | undefined): string {
  if (!item) return "";
  return dotted(
    item.healsHp > 0 && `Restores ${item.healsHp} HP`,
    item.healsMp > 0 && `Restores ${item.healsMp} MP`,
    bonusText(item.bonuses),
    (item.range?.max ?? 0) > 1 && `Range ${rangeText(item.range)}`,
    item.fixedDamage !== undefined && `${item.fixedDamage} damage`,
    item.noise > 0 && `Noise ${item.noise}`,
    grantsText(item),
    idText(item.type),
  );
}

function reachText({ shape, size, range, pierce }: Skill): string {
  if (shape === Shape.LINE) return `${pierce ? "piercing " : ""}line ${size}`;
  if (shape === Shape.CONE) return `cone ${size}`;
  if (shape !== Shape.RADIUS) return `range ${rangeText(range)}`;
  return dotted(range?.max !== 0 && `range ${rangeText(range)}`, `radius ${size}`);
}

export const skillCost = (skill: Skill) =>
  dotted(
    skill.mpCost > 0 && `${skill.mpCost} MP`,
    reachText(skill),
    skill.noise > 0 && `noise ${skill.noise}`,
  );

export const skillEffect = (skill: Skill) =>
  dotted(Boolean(skill.fixedDamage) && `${skill.fixedDamage} damage`, skillCost(skill));

export const groundName = ({ item, enhancement, count }: GroundItem) =>
  `${item?.name}${enhancement ? ` +${enhancement}` : ""}${count > 1 ? ` ×${count}` : ""}`;

export const gearName = (gear: Gear) =>
  `${gear.item?.name}${gear.enhancement ? ` +${gear.enhancement}` : ""}`;

export const gearEffect = (gear: Gear) =>
  dotted(
    gear.durability === 0 && "Broken",
    bonusText(gear.bonuses),
    grantsText(gear.item),
    gear.durability !== undefined && `Durability ${gear.durability}/${gear.maxDurability}`,
  );
