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
const ROBE = "M8 4l4 6 4-6 6 7-3 3-2-3 1 10H6l1-10-2 3-3-3zM12 10l-3 4h7";
const BOOK = "M5 4h14v16H5zM10 4v16M14 4v16M3 8h18M3 16h18";

/** Accessories and consumables have no type to tell them apart, so their ids do. */
const SUNDRIES: [RegExp, string][] = [
  [/horse|red_hare|shadowless/, "M6 21q0-12 7-15l1-3 2 3 5 7-2 2-5-2 1 8z"],
  [/manual|classic|art_of|granary_tally/, BOOK],
  [/bag|bean/, "M9 3h6l-1 4q7 5 5 14H5Q3 12 10 7zM9 7h6"],
  [/drum/, "M5 7q7-5 14 0-7 5-14 0-3 6 0 11 7 5 14 0 3-5 0-11"],
  [/shield|mirror/, "M12 3a9 9 0 1 0 .01 0M12 9a3 3 0 1 0 .01 0"],
  [/standard/, "M6 22V2m0 2h14l-4 5 4 5H6"],
  [/seal|tally|bestowments/, "M5 13h14v7H5zM9 13V8q3-6 6 0v5"],
  [/vest/, ARMOR],
  [/spikes/, "M12 3v10l-8 6m8-6l8 6m-8-6l1 5"],
  [/peach/, "M12 5Q2 10 5 17q7 7 14 0 3-7-7-12-3 7 0 15m0-15q3-3 7-2"],
  [/rice|cake/, "M3 13h18q-1 7-9 7t-9-7zM6 13q6-13 12 0"],
  [
    /ginseng/,
    "M12 7q-5 3-2 8l-3 6m5-14q5 3 2 8l3 6m-7-6h4M12 7V2m0 3L8 3m4 2l4-2M9 11l-4 2m10-2l4 2",
  ],
];

function outline(item: Item | undefined): string {
  if (item?.slot === Slot.WEAPON) return WEAPONS.get(item.type) ?? SWORD;
  if (item?.slot === Slot.ARMOR) return item.type === "robe" ? ROBE : ARMOR;
  const sundry = SUNDRIES.find(([words]) => words.test(item?.id ?? ""));
  if (sundry) return sundry[1];
  return item?.slot === Slot.ACCESSORY ? PENDANT : FLASK;
}

export function ItemIcon({ item }: { item: Item | undefined }) {
  return (
    <svg class="item-icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={outline(item)} />
    </svg>
  );
}
