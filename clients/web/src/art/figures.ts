// Figures are stacks of SVG paths in a 100 by 100 box, facing right, so that the board's canvas
// and the page's portraits draw the same soldier.
import { type Sheet, Team } from "../gen/guandu/v1/common_pb";
import { ENGINES, hull } from "./engines";
import {
  disc,
  GOLD,
  IRON,
  type Livery,
  type Shape,
  SILK,
  STEEL,
  STRAW,
  shape,
  WOOD,
} from "./shapes";

export const INK = "#221a15";
export const OUTLINE_WIDTH = 2;
const SKIN = "#f0c9a0";
const HAIR = "#3a2a20";

export const liveryOf = (team: Team | undefined): Livery =>
  team === Team.ENEMY
    ? { cloth: "#cf4233", dark: "#7e211b", light: "#ffb4a2" }
    : { cloth: "#3b78d1", dark: "#1f3f7d", light: "#b5dcff" };

const boots = shape("#463429", "M39 70h9v14H37zM52 70h9l4 14H52z");
const face = disc(SKIN, 50, 35, 13);
const eyes = shape(INK, "M51 35h1v3h-1zM58 35h1v3h-1z");
const head = [face, eyes];
const torso = ({ cloth, dark }: Livery) => [
  shape(cloth, "M37 49q13-7 26 0l5 26q-18 6-36 0z"),
  shape(dark, "M35 62h30l1 5H34z"),
];
const helmet = (metal: string) => shape(metal, "M36 32a14 14 0 0 1 28 0H46l-2 13-10-1z");
const tassel = (color: string) => shape(color, "M47 19q-1-10-12-8 10-10 17 0l1 8z");
const hand = (x: number, y: number) => disc(SKIN, x, y, 4);

function rider(livery: Livery, coat: string, person: Shape[]): Shape[] {
  return [
    shape("#3a2a20", "M21 55Q6 56 8 78q9-6 13-16z"),
    shape(coat, "M22 66l-2 19h7l7-15zM57 70l4 15h7l-1-19z"),
    shape(
      coat,
      "M19 62q0-13 16-13h24l10-20 3-8 4 7q9 5 16 17l-6 6-10-5-4 17q-3 11-16 11H32q-13 0-13-12z",
    ),
    shape("#3a2a20", "M56 50q2-16 14-24l-3 13-5 12z"),
    shape(INK, "M79 36h1v1h-1z"),
    shape(livery.dark, "M30 50h26v17q-13 5-26 0z"),
    ...person.map((part) => ({ ...part, place: [0.78, 3, 1] as const })),
    shape("#463429", "M40 58h8v11l4 4H41z"),
  ];
}

const general = (livery: Livery) => [
  shape(SILK, "M39 47Q21 56 17 80l22-3z"),
  ...torso(livery),
  shape(GOLD, "M42 51h16l-2 10H44z"),
  ...head,
  shape(livery.light, "M48 20Q44 6 28 9q16-14 25 2v9z"),
  helmet(GOLD),
  shape(STEEL, "M68 53l7-33 5-7 2 8-8 33z"),
  shape(GOLD, "M64 51l15 3-1 4-15-3z"),
  hand(70, 61),
];

const bowman = (livery: Livery) => [
  shape(SILK, "M27 42l-6-13 7 2 3-6 4 14z"),
  shape(WOOD, "M25 42l10-4 8 25-9 4z"),
  ...torso(livery),
  ...head,
  shape(livery.dark, "M30 31l20-17 20 17z"),
  shape(SILK, "M70 22L57 55l13 29-13-29z"),
  shape(WOOD, "M70 20q30 33 0 66 18-33 0-66z"),
  shape(STEEL, "M54 54h35v-3l7 4-7 4v-4z"),
  hand(57, 55),
];

const robe = ({ cloth, dark }: Livery) => [
  shape(SILK, "M38 48q12-6 24 0l9 36H29z"),
  shape(cloth, "M38 48l7-2 1 38H29zM62 48l-7-2 1 38h15z"),
  shape(dark, "M38 61h24v5H38z"),
];

const FIGURES = {
  ...ENGINES,
  hero: (livery: Livery) => [boots, ...general(livery)],
  commander: (livery: Livery) => rider(livery, "#ece6d8", general(livery)),
  cavalry: (livery: Livery) =>
    rider(livery, "#a9713f", [
      ...torso(livery),
      ...head,
      tassel(livery.cloth),
      helmet(STEEL),
      shape(WOOD, "M20 20h4v56h-4z"),
      shape(livery.cloth, "M20 21L3 27l17 8z"),
      shape(STEEL, "M22 2l5 18H17z"),
      hand(27, 58),
    ]),
  infantry: (livery: Livery) => [
    shape(WOOD, "M25 22h4v61h-4z"),
    shape(STEEL, "M27 4l6 15-6 6-6-6z"),
    boots,
    ...torso(livery),
    ...head,
    tassel(livery.cloth),
    helmet(IRON),
    hand(30, 58),
    shape(livery.dark, "M54 49q13-7 26 0v27q-13 11-26 0z"),
    disc(GOLD, 67, 62, 5),
  ],
  archer: (livery: Livery) => [boots, ...bowman(livery)],
  horseArcher: (livery: Livery) => rider(livery, "#cfa968", bowman(livery)),
  marine: (livery: Livery) => [
    shape(WOOD, "M73 20h4v63h-4z"),
    shape(STEEL, "M75 3l4 13q10-2 11 9-6-5-11-3h-8z"),
    shape(SKIN, "M39 70h9v14H37zM52 70h9l4 14H52z"),
    ...torso(livery),
    ...head,
    shape(livery.light, "M38 29l-15-3 5 7-4 8 14-6zM36 32a14 14 0 0 1 28 0z"),
    disc(STRAW, 33, 63, 14),
    disc(livery.cloth, 33, 63, 6),
    hand(73, 59),
  ],
  physician: (livery: Livery) => [
    ...robe(livery),
    ...head,
    shape(SILK, "M48 44q7 3 13-1 0 11-7 17z"),
    shape(livery.light, "M37 32q-2-15 13-15t13 13l-20 1-6 14-6-3z"),
    shape("#4f9a62", "M23 61h20l2 16H21z"),
    shape(WOOD, "M72 16h4v68h-4z"),
    disc("#d98f3a", 84, 37, 7),
    disc("#d98f3a", 83, 27, 4),
    hand(72, 60),
  ],
  envoy: (livery: Livery) => [
    ...robe(livery),
    ...head,
    shape(INK, "M37 31l2-9h4V11l14 4v7h4l2 9z"),
    shape(WOOD, "M72 84V8h14v3H76v73z"),
    shape(livery.cloth, "M85 11l6 11H79zM85 22l6 11H79zM85 33l6 11H79z"),
    hand(72, 60),
  ],
  warrior: (livery: Livery) => [
    boots,
    shape(livery.cloth, "M31 49q19-9 38 0l1 26q-20 6-40 0z"),
    shape(GOLD, "M31 63h38v6H31z"),
    disc(IRON, 32, 52, 8),
    disc(INK, 47, 17, 5),
    ...head,
    shape(INK, "M37 32a13 12 0 0 1 26-2H44l-2 10 8 3h12q-1 12-11 12-14-3-14-23z"),
    shape(livery.cloth, "M37 26h26v5H37z"),
    shape(WOOD, "M72 14h5v67h-5z"),
    shape(STEEL, "M70 22h9l10-10q12 17 0 35L79 35h-9z"),
    hand(73, 59),
  ],
  strategist: (livery: Livery) => [
    ...robe(livery),
    ...head,
    shape(INK, "M53 46h5l-2 10z"),
    shape(livery.dark, "M37 31l2-16 12-7 10 7 2 16z"),
    shape(SILK, "M73 60Q60 44 78 29q17 18-1 32z"),
    shape(INK, "M74 60l3-20z"),
    hand(73, 63),
  ],
  rifleman: (livery: Livery) => [
    boots,
    ...torso(livery),
    shape(SILK, "M39 48l5-2 20 22-4 3z"),
    ...head,
    shape(IRON, "M28 31q22-26 44 0-22-5-44 0z"),
    tassel(livery.cloth),
    shape(IRON, "M60 54l34-9 1 4-34 10z"),
    shape(WOOD, "M36 62l42-11 1 5-26 8-14 8z"),
    hand(52, 63),
    hand(72, 56),
  ],
  crossbowman: (livery: Livery) => [
    boots,
    ...torso(livery),
    ...head,
    tassel(livery.cloth),
    helmet(IRON),
    shape(WOOD, "M42 59h50v6H54l-12 5z"),
    shape("#6b4526", "M58 49h24v10H58z"),
    shape(SILK, "M82 44L66 62l16 18-16-18z"),
    shape(IRON, "M82 42q17 20 0 40 8-20 0-40z"),
    hand(52, 66),
    hand(72, 67),
  ],
  spy: (livery: Livery) => [
    shape(livery.dark, "M40 46Q24 58 22 80l20-3z"),
    boots,
    ...torso(livery),
    shape(livery.light, "M39 45L21 47l5 5-4 7 19-7z"),
    ...head,
    shape(livery.dark, "M65 31H47l-2 17-10-2q-3-14-6-23 26-12 36 8z"),
    shape(livery.light, "M38 44l8-3h18q-2 9-12 11-9 0-14-8z"),
    hand(67, 63),
  ],
  civilian: (livery: Livery) => [
    boots,
    ...torso(livery),
    shape(livery.light, "M39 47q11 7 22 0l-2 8H44L27 60l3-9z"),
    disc(HAIR, 44, 18, 6),
    ...head,
    shape(HAIR, "M36 36a14 14 0 0 1 28-5q-11 1-17-3l-4 14z"),
    hand(33, 66),
    hand(68, 64),
  ],
  bandit: (livery: Livery) => [
    boots,
    shape(SKIN, "M38 49q12-7 24 0l3 18H35z"),
    shape(livery.cloth, "M37 49l9-3 1 19h7l1-19 8 3 5 27-8-3-5 5-6-4-7 4-4-4-6 2z"),
    shape(livery.dark, "M35 62h30l1 5H34z"),
    ...head,
    shape("#f2cf3d", "M38 29l-14-5 4 8-5 9 15-7z"),
    shape("#f2cf3d", "M36 33a14 14 0 0 1 28-2z"),
    shape(STEEL, "M68 56q8-14 7-31l12-5q3 23-13 39z"),
    hand(69, 62),
  ],
};

export type FigureName = keyof typeof FIGURES;
export type Look = FigureName | Sheet | undefined;

const CLASS_WORDS: [RegExp, FigureName][] = [
  [/^gate$/, "gate"],
  [/^stores$/, "stores"],
  [/catapult|trebuchet/, "catapult"],
  [/carriage|wagon/, "carriage"],
  [/tower_ship/, "towerShip"],
  [/fire_(boat|ship)/, "fireBoat"],
  [/warship/, "warship"],
  [/horse_archer/, "horseArcher"],
  [/marine|sailor/, "marine"],
  [/physician|healer/, "physician"],
  [/envoy/, "envoy"],
  [/rifle|musket|gunner/, "rifleman"],
  [/sentry|crossbow/, "crossbowman"],
  [/infiltrator|spy/, "spy"],
  [/civilian|prisoner|captive|fugitive/, "civilian"],
  [/hero|commander|lord/, "hero"],
  [/cavalry|rider|horse/, "cavalry"],
  [/archer|marksman|bow/, "archer"],
  [/warrior|champion/, "warrior"],
  [/strategist|advisor|sage/, "strategist"],
  [/bandit|rebel|raider/, "bandit"],
  [/infantry/, "infantry"],
];

/** A class of another pack gets the figure that its name or its abilities suggest. */
export function figureName(look: Look): FigureName {
  if (typeof look !== "object") return look ?? "infantry";
  const mounted = look.moveType === "mounted";
  const named = CLASS_WORDS.find(([words]) => words.test(look.classId))?.[1];
  if (named) return named === "hero" && mounted ? "commander" : named;
  if (mounted) return "cavalry";
  if ((look.range?.max ?? 1) > 1) return "archer";
  return look.skills.length > 0 ? "strategist" : "infantry";
}

const isVeteran = (look: Look) =>
  typeof look === "object" && /elite|heavy|marksman|champion|advisor/.test(look.classId);

/** Promoted classes wear a standard on their backs. */
const standard = ({ cloth }: Livery) => [
  shape(WOOD, "M13 5h3l22 55h-3z"),
  shape(GOLD, "M14 8l13 31-19 7 3-9-8-3 4-8-5-6z"),
  disc(cloth, 14, 29, 4),
];

/** The same for any two looks that are drawn alike. */
export const lookKey = (look: Look) =>
  typeof look === "object"
    ? `${look.classId} ${look.moveType} ${look.range?.max} ${look.skills.length}`
    : `${look}`;

const backOf = (shapes: Shape[]) =>
  shapes
    .filter(({ path }) => path !== eyes.path)
    .map((part) => (part.path === face.path ? { ...part, fill: HAIR } : part));

export function figureShapes(look: Look, team: Team | undefined, fromBehind = false): Shape[] {
  const livery = liveryOf(team);
  const front = [
    ...(isVeteran(look) ? standard(livery) : []),
    ...FIGURES[figureName(look)](livery),
  ];
  const shapes = fromBehind ? backOf(front) : front;
  const afloat = typeof look === "object" && look.moveType === "water";
  return afloat && !(figureName(look) in ENGINES) ? [...shapes, ...hull(livery)] : shapes;
}
