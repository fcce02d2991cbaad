import { type Item, Slot } from "../gen/guandu/v1/common_pb";

const WEAPONS = new Map([
  ["spear", "M4 20L15 9M21 3l-7 2v5h5z"],
  ["axe", "M5 21L17 5M14 8l3-4q5 2 4 9-4 0-7-5z"],
  ["bow", "M7 3q15 9 0 18zM3 12h18m-3-3l3 3-3 3"],
  ["repeater", "M12 3v18M3 11q9-10 18 0l-9 4zM10 18h4"],
  ["fan", "M12 21V8m0 9Q1 9 12 3q11 6 0 14z"],
]);
const SWORD = "M4 20l4-4m-3-3l6 6m-4-5L17 4h3v3L10 17";
const ARMOR = "M8 4q4 4 8 0l5 4-3 4-1-1v9H7v-9l-1 1-3-4zM7 15h10";
const PENDANT = "M12 2v6m0 0a6 6 0 1 0 .01 0M12 12a2 2 0 1 0 .01 0";
const FLASK = "M9 3h6m-5 0v5q-6 3-5 8t7 5 7-5-5-8V3M6 14h12";

function outline(item: Item | undefined): string {
  if (item?.slot === Slot.WEAPON) return WEAPONS.get(item.type) ?? SWORD;
  if (item?.slot === Slot.ARMOR) return ARMOR;
  return item?.slot === Slot.ACCESSORY ? PENDANT : FLASK;
}

export function ItemIcon({ item }: { item: Item | undefined }) {
  return (
    <svg class="item-icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={outline(item)} />
    </svg>
  );
}
