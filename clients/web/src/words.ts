import {
  type Date as GameDate,
  type Gear,
  type Item,
  type Range,
  Slot,
  type Stats,
} from "./gen/guandu/v1/common_pb";

export const STATS = [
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

const dotted = (...parts: (string | false)[]) => parts.filter(Boolean).join(" · ");

export function itemEffect(item: Item | undefined): string {
  if (!item) return "";
  return dotted(
    item.healsHp > 0 && `Restores ${item.healsHp} HP`,
    item.healsMp > 0 && `Restores ${item.healsMp} MP`,
    bonusText(item.bonuses),
    (item.range?.max ?? 0) > 1 && `Range ${rangeText(item.range)}`,
    idText(item.type),
  );
}

export const gearName = (gear: Gear) =>
  `${gear.item?.name}${gear.enhancement ? ` +${gear.enhancement}` : ""}`;

export const gearEffect = (gear: Gear) =>
  dotted(
    gear.durability === 0 && "Broken",
    bonusText(gear.bonuses),
    gear.durability !== undefined && `Durability ${gear.durability}/${gear.maxDurability}`,
  );
