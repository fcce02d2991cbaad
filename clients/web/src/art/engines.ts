// Figures that are not people: boats, things on wheels, and things to break.
import { disc, GOLD, IRON, type Livery, SILK, STRAW, shape, WOOD } from "./shapes";

const TIMBER = "#6b4526";

export const hull = ({ cloth }: Livery) => [
  shape(WOOD, "M4 58q12 9 46 9t47-12L82 85H19z"),
  shape(cloth, "M8 65q40 14 85-3l-3 6q-40 16-79 3z"),
  shape("#d8eef2", "M10 86q8-8 16-2 8-6 16 0 8-6 16 0 8-6 16 0 8-6 16 2z"),
];
const eaves = (color: string, y: number, half: number) =>
  shape(color, `M${50 - half} ${y}q8-2 11-10h${2 * half - 22}q3 8 11 10z`);
const wheel = (x: number, r: number) => [
  disc(TIMBER, x, 85 - r, r),
  disc(STRAW, x, 85 - r, r - 4),
  shape(TIMBER, `M${x - r} ${85 - r}h${2 * r}M${x} 85v-${2 * r}`),
];

export const ENGINES = {
  warship: (livery: Livery) => [
    shape(TIMBER, "M50 5h4v64h-4z"),
    shape(livery.cloth, "M32 18l34-9q13 22 10 46H27q7-18 5-37z"),
    shape(livery.light, "M32 30l39-7 3 10-43 6z"),
    disc(IRON, 26, 64, 6),
    disc(IRON, 42, 66, 6),
    disc(IRON, 62, 66, 6),
    disc(IRON, 78, 63, 6),
    ...hull(livery),
  ],
  towerShip: (livery: Livery) => [
    shape(GOLD, "M49 20V3l17 5-15 5v7z"),
    shape(SILK, "M24 48h52v22H24zM35 26h30v14H35z"),
    shape(TIMBER, "M31 54h7v7h-7zM46 54h8v7h-8zM62 54h7v7h-7zM46 31h8v6h-8z"),
    eaves(livery.cloth, 50, 36),
    eaves(livery.cloth, 28, 25),
    ...hull(livery),
  ],
  fireBoat: (livery: Livery) => [
    shape(livery.cloth, "M83 64V26l15 7-12 8v23z"),
    shape("#ee7a28", "M28 60Q14 42 26 26l8 11Q32 18 47 9q0 16 11 23l7-11q18 22 6 39z"),
    shape("#ffdb66", "M40 60q-8-12 6-26 3 11 13 13l3 13z"),
    shape(STRAW, "M20 70q4-18 18-14 12-9 24 0 14-4 18 14z"),
    ...hull(livery),
  ],
  catapult: ({ cloth }: Livery) => [
    shape(WOOD, "M28 70l19-40h7l19 40h-8L50 40 36 70z"),
    shape(cloth, "M40 50h21l7 18H33z"),
    shape(TIMBER, "M14 12l4-4 64 36-3 6z"),
    shape(SILK, "M15 12v14M79 48v18M75 46l-3 16"),
    disc(IRON, 15, 32, 8),
    shape(WOOD, "M14 66h72v8H14z"),
    ...wheel(28, 10),
    ...wheel(72, 10),
  ],
  carriage: ({ cloth, dark }: Livery) => [
    shape(WOOD, "M60 62l35-7 1 4-35 9z"),
    shape(SILK, "M25 28h44v26H25z"),
    shape(dark, "M38 33h18v15H38z"),
    shape(cloth, "M20 50h54v19H20z"),
    shape(GOLD, "M13 30q14-4 20-16h28q6 12 20 16zM44 14l3-7 3 7z"),
    ...wheel(46, 15),
  ],
  gate: ({ cloth }: Livery) => [
    shape(TIMBER, "M14 86V26h72v60z"),
    shape(cloth, "M22 86V34h28v52zM50 86V34h28v52z"),
    ...[30, 42, 58, 70].flatMap((x) => [disc(GOLD, x, 44, 2.5), disc(GOLD, x, 76, 2.5)]),
    shape(WOOD, "M10 55h80v9H10z"),
    shape(IRON, "M31 52h6v15h-6zM63 52h6v15h-6z"),
  ],
  stores: ({ cloth }: Livery) => [
    shape(cloth, "M43 22V4l19 5-17 6v7z"),
    shape(SILK, "M20 44h48v36H20z"),
    shape(cloth, "M20 52h48v9H20z"),
    shape(STRAW, "M11 47l33-28 33 28q-33 7-66 0z"),
    shape("#e2cb8e", "M12 85q-5-13 7-19l-2-5h14l-2 5q12 6 7 19z"),
    shape("#a85f3a", "M66 85q-12-17 2-24l-2-5h18l-2 5q14 7 2 24z"),
  ],
};
