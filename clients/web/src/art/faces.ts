// Busts in a 100 by 100 box. A name always gives the same face, so any pack has portraits.
import type { Team } from "../gen/guandu/v1/common_pb";
import { type FigureName, figureName, INK, type Look, liveryOf } from "./figures";

export interface Stroke {
  path: string;
  fill: string;
  /** Of the outline. */
  width: number;
}

const area = (fill: string, path: string, width = 1.2): Stroke => ({ fill, path, width });
const line = (path: string, width = 1.2) => area("none", path, width);
const wash = (fill: string, path: string) => area(fill, path, 0);

const GOLD = "#e6b84c";
const IRON = "#7d8791";
const SILK = "#f3ead4";
const SHADE = "rgb(90 40 20 / 0.16)";
const SKINS = ["#f2cfa8", "#e8bd92", "#dba97c", "#c9925f"];
const HAIRS = ["#2b211c", "#2b211c", "#43301f", "#2b211c", "#8d8880"];
const ROBES = ["#5d3f7a", "#2f6b5a", "#8a5a22", "#3b5484", "#7a3040", "#55603a"];

const JAWS = {
  lean: "M33 38q0-18 17-18t17 18v9q-2 17-17 23-15-6-17-23z",
  square: "M32 38q0-18 18-18t18 18v17q-4 14-18 14T32 55z",
  round: "M32 38q0-18 18-18t18 18q6 30-18 31-24-1-18-31z",
};

const MOUSTACHE = "M50 54q-8-2-12 7 6-5 12-4 6-1 12 4-4-9-12-7z";
const BEARDS = {
  none: [],
  moustache: [MOUSTACHE],
  goatee: [MOUSTACHE, "M45 64q5 2 10 0 0 10-5 17-5-7-5-17z"],
  long: [MOUSTACHE, "M37 59q6 7 13 5 7 2 13-5 1 22-13 37-14-15-13-37z"],
  full: [
    "M32 47q3 13 10 14 8 5 16 0 7-1 10-14l3 14-4 2v7l-6 1-3 7-8-1-8 1-3-7-6-1v-7l-4-2z",
    MOUSTACHE,
  ],
};

const helmet = (metal: string, plume: string) => [
  area(plume, "M48 13Q44-1 29 5q12-12 22-2 3 4 2 10z"),
  area(metal, "M30 35l-6 26 10 3V36zM70 35l6 26-10 3V36z"),
  area(metal, "M29 36q0-24 21-25 21 1 21 25-12-4-21-1-9-3-21 1z"),
  wash("rgb(255 255 255 / 0.3)", "M34 29q2-12 12-15-7 7-7 14z"),
  area(GOLD, "M28 32q13-4 22-1 9-3 22 1v4q-13-3-22 1-9-4-22-1zM50 20l4 7-4 7-4-7z"),
];

const HATS = {
  crown: (_: string, hair: string) => [
    area(hair, "M42 20q-1-12 8-12t8 12z"),
    area(GOLD, "M33 12h34v2H33zM42 20l-1-12 5 3 4-7 4 7 5-3-1 12z"),
  ],
  helmet: (cloth: string) => helmet(IRON, cloth),
  gilded: (cloth: string) => helmet("#d7a63e", cloth),
  cap: () => [
    area("#33303a", "M31 33l3-19 12-9h14l6 9 3 19q-19-7-38 0z"),
    area("#6fb59a", "M46 22h8v6h-8z"),
  ],
  band: (cloth: string, hair: string) => [
    area(hair, "M43 19q-2-11 7-11t7 11z"),
    area(cloth, "M32 31l-12 3 5 4-3 9 10-11zM31 29q19-6 38 0v6q-19-6-38 0z"),
  ],
  turban: () => [
    area("#efc93a", "M33 27l-15-5 5 9-6 11 15-7zM30 36q-2-22 20-22t20 22q-20-8-40 0z"),
    line("M34 25q16-3 33 5M44 16q10 2 19 9", 0.8),
  ],
  hood: (cloth: string) => [
    area(cloth, "M50 10q26 4 24 44L62 74l5-36q-17-10-34 0l5 36-12-20q-2-40 24-44z"),
  ],
};

const HAT_OF: Partial<Record<FigureName, keyof typeof HATS>> = {
  hero: "gilded",
  commander: "gilded",
  strategist: "cap",
  envoy: "cap",
  physician: "hood",
  marine: "band",
  horseArcher: "band",
  warrior: "band",
  archer: "band",
  civilian: "band",
  bandit: "turban",
  spy: "hood",
};

/** Calm, glad, angry, sad and startled. */
const MOODS = [
  { brows: "M37 40l9-.5M63 40l-9-.5", mouth: line("M45 60h10"), eyes: 2.6 },
  { brows: "M37 40q4-3 9-1M63 40q-4-3-9-1", mouth: area(SILK, "M44 59h12q-6 7-12 0z"), eyes: 2 },
  { brows: "M37 38l10 4M63 38l-10 4", mouth: area(SILK, "M44 62q6-6 12 0z"), eyes: 2.2 },
  { brows: "M37 42l9-3.5M63 42l-9-3.5", mouth: line("M45 62q5-4 10 0"), eyes: 1.8 },
  {
    brows: "M37 39q4-4 9-2M63 39q-4-4-9-2",
    mouth: area("#6e2a22", "M47 61a3 3 0 1 0 6 0a3 3 0 1 0-6 0"),
    eyes: 4.4,
  },
] as const;

interface Features {
  jaw: keyof typeof JAWS;
  beard: keyof typeof BEARDS;
  hat: keyof typeof HATS;
  skin: string;
  hair: string;
  eyepatch?: boolean;
}

const BLACK = "#2b211c";
/** Those whose looks the old tales have settled. */
const FAMOUS = new Map<string, Partial<Features>>([
  ["Cao Cao", { jaw: "lean", beard: "goatee", hat: "crown", hair: BLACK }],
  ["Xiahou Dun", { jaw: "square", beard: "moustache", hat: "helmet", hair: BLACK, eyepatch: true }],
  ["Dian Wei", { jaw: "square", beard: "full", hat: "band", hair: BLACK }],
  ["Liu Bei", { jaw: "lean", beard: "moustache", hat: "crown", hair: BLACK }],
  ["Guan Yu", { jaw: "square", beard: "long", hat: "band", hair: BLACK, skin: "#c9684a" }],
  ["Zhang Fei", { jaw: "round", beard: "full", hat: "band", hair: BLACK }],
  ["Dong Zhuo", { jaw: "round", beard: "full", hat: "cap" }],
  ["Yuan Shao", { jaw: "lean", beard: "long", hat: "gilded" }],
  ["Zhuge Liang", { jaw: "lean", beard: "goatee", hat: "cap", hair: BLACK }],
]);

function chooser(name: string) {
  let state = 0x811c9dc5;
  for (const letter of name) state = Math.imul(state ^ (letter.codePointAt(0) ?? 0), 0x01000193);
  return <Choice>(choices: readonly Choice[]) => {
    state = Math.imul(state ^ (state >>> 15), 0x2c1b3c6d) + 0x632be5ab;
    return choices[(state >>> 8) % choices.length] as Choice;
  };
}

function clothes(cloth: string, armoured: boolean): Stroke[] {
  const body = area(cloth, "M6 102q2-24 28-29l16-5 16 5q26 5 28 29z");
  if (!armoured) return [body, area(SILK, "M39 70l11 13 11-13 5 3-22 29h-8l10-15-12-14z")];
  return [
    body,
    area(IRON, "M35 84h30v18H35zM4 96q3-20 26-22l3 14zM96 96q-3-20-26-22l-3 14z"),
    line("M35 90h30M35 96h30M45 84v18M55 84v18M10 86l21-6M90 86l-21-6", 0.7),
    area(SILK, "M37 70q13 12 26 0l4 5q-17 16-34 0z"),
  ];
}

const eye = (x: number, open: number) => [
  area("#fffaf0", `M${x - 4.5} 45q4.5-${2 * open} 9 0q-4.5 ${open} -9 0z`, 1),
  wash(INK, `M${x - 1.1} 44.3a1.7 1.7 0 1 0 3.4 0a1.7 1.7 0 1 0-3.4 0`),
];

export function bustOf(name: string, variant: number, look: Look, team?: Team): Stroke[] {
  const choose = chooser(name);
  const robe = choose(ROBES);
  const courtHat = choose(["cap", "crown", "helmet", "band"] as const);
  const { jaw, beard, hat, skin, hair, eyepatch }: Features = {
    jaw: choose(["lean", "square", "round"] as const),
    beard: choose(["none", "moustache", "goatee", "long", "full"] as const),
    hat: look ? (HAT_OF[figureName(look)] ?? "helmet") : courtHat,
    skin: choose(SKINS),
    hair: choose(HAIRS),
    ...FAMOUS.get(name),
  };
  const cloth = team ? liveryOf(team).cloth : robe;
  const mood = MOODS[Math.abs(variant) % MOODS.length] ?? MOODS[0];
  return [
    area(skin, "M41 60h18v24H41z"),
    ...clothes(cloth, hat === "helmet" || hat === "gilded"),
    area(skin, "M33 42q-6-2-4 6l4 5zM67 42q6-2 4 6l-4 5z"),
    area(skin, JAWS[jaw]),
    wash(SHADE, "M33 36h5q-2 20 8 32-12-5-13-18z"),
    area(hair, "M32 45q-4-28 18-28t18 28l-4-13q-14-6-28 0z"),
    ...eye(42, mood.eyes),
    ...eye(58, mood.eyes),
    line(mood.brows, 2),
    line("M51 46l2 6-4 1", 0.9),
    ...BEARDS[beard].map((path) => area(hair, path, 0.7)),
    mood.mouth,
    ...(eyepatch ? [area(INK, "M53 42h10v4q-5 5-10 0z"), line("M36 33l18 10M62 45l6 3")] : []),
    ...HATS[hat](cloth, hair),
  ];
}
