// What stands on a cell, by terrain id.
import { type Brush, oval, paint, placed } from "./brush";

export interface Site {
  /** The same numbers in [0, 1) for the same cell, so that a map always looks the same. */
  random(): number;
  /** The id of the terrain at an offset from this cell. */
  beside(dx: number, dy: number): string;
}

type Landmark = (brush: Brush, site: Site) => void;

const EDGE = "#33291f";
const SHADOW = "rgb(20 30 10 / 0.25)";
const STONE = "#aaa393";
const ROOF = "#4c5560";
const PEBBLE = "M-6 2l2-6 6-1 4 7z";

function pine(brush: Brush): void {
  oval(brush, 3, 0, 19, 6, SHADOW);
  paint(brush, "M-3 0v-12h6V0z", "#5d4129");
  paint(brush, "M0-50l13 18H8l12 14h-6l9 10h-46l9-10h-6l12-14h-5z", "#3b7444", "#22452c");
  paint(brush, "M0-50l13 18H8l12 14h-6l9 10H2z", "#2c5b38");
}

function elm(brush: Brush): void {
  oval(brush, 4, 0, 21, 6, SHADOW);
  paint(brush, "M-3 0v-14h6V0z", "#5d4129");
  const crown = "M-14-11q-13-5-6-17-1-13 11-13 9-10 18 0 12 0 11 13 7 12-6 17-14 5-28 0z";
  paint(brush, crown, "#4a8243", "#27492b");
  paint(brush, "M20-28q7 12-6 17-14 5-28 0 26 1 34-17z", "#386a39");
  paint(brush, "M-15-28q0-9 8-9 6-7 12-2-6 2-8 7-8-2-12 4z", "#72a556");
}

function house(brush: Brush): void {
  oval(brush, 2, 0, 27, 6, SHADOW);
  paint(brush, "M-18 0v-20h36V0z", "#eadcba", EDGE);
  paint(brush, "M-4 0v-13h9V0z", "#5d4129");
  paint(brush, "M-26-19q10-4 13-17h26q3 13 13 17z", "#bb8d45", EDGE);
}

function tent(brush: Brush): void {
  oval(brush, 2, 0, 30, 6, SHADOW);
  paint(brush, "M0-36v-15l13 4-13 5", "#b5392e", EDGE, 1.5);
  paint(brush, "M-26 0l4-18L0-37l22 19 4 18z", "#efe5cb", EDGE);
  paint(brush, "M-7 0l7-19L7 0z", "#6b4a33");
}

function peak(brush: Brush): void {
  paint(brush, "M-44 0l19-36 7 4L0-68l17 30 7-3L44 0Q0 10-44 0z", "#a09684");
  paint(brush, "M0-68l17 30 7-3L44 0Q26 4 8 5L0-22l5-16zM-25-36l7 4-5 14 3 14-8-14z", "#6e665c");
  paint(brush, "M-44 0l19-36 7 4L0-68l17 30 7-3L44 0", "", "#4b4238");
  paint(brush, "M0-68l10 18-7-2-4 7-4-7-5 3z", "#f1eee4");
}

function mound(brush: Brush): void {
  paint(brush, "M-46 0q12-5 22-19 13-17 26-15T25-17Q34-4 46 0 0 9-46 0z", "#b4b46c");
  paint(brush, "M2-34q13 2 23 17Q34-4 46 0 26 4 6 4q12-18-4-38z", "#868c50");
  paint(brush, "M-24-15q10-15 21-16-8 7-10 15z", "#cbc885");
  paint(brush, "M-40-3q8-5 16-16 13-17 26-15T25-17Q32-7 40-3", "", "#5f6a38");
  paint(brush, "M17-15l4 9M24-9l3 5M-10-6l-2 4", "", "rgb(70 80 40 / 0.5)", 1.5);
}

function battlement(brush: Brush): void {
  paint(brush, "M0 30h100v62H0z", "#8d8778");
  paint(brush, "M0 14h100v22H0z", "#c3bcab");
  paint(brush, "M4 26h17v14H4zM29 26h17v14H29zM54 26h17v14H54zM79 26h17v14H79z", STONE, "#5c564b");
  paint(brush, "M0 57h100M0 74h100M25 42v15M75 42v15M50 57v17M25 74v18M75 74v18", "", "#6f695d");
  paint(brush, "M0 14h100M0 92h100", "", EDGE);
}

function gatehouse(brush: Brush): void {
  paint(brush, "M8 92V40h84v52H70V68q-20-24-40 0v24z", STONE, EDGE);
  paint(brush, "M20 40V24h60v16z", "#a8392d", EDGE);
  paint(brush, "M6 26q16-4 22-20h44q6 16 22 20z", ROOF, EDGE);
}

const isMasonry = (id: string) => id === "wall" || id === "gate" || id === "rampart";

const wall: Landmark = (brush, { beside }) => {
  const across = isMasonry(beside(-1, 0)) || isMasonry(beside(1, 0));
  const [up, down] = [isMasonry(beside(0, -1)), isMasonry(beside(0, 1))];
  if (across || !(up || down)) battlement(brush);
  if (!(up || down)) return;
  const [top, bottom] = across ? [up ? 0 : 14, down ? 100 : 26] : [0, 100];
  paint(brush, `M16 ${top}h68V${bottom}H16z`, STONE);
  paint(brush, `M16 ${top}V${bottom}M84 ${top}V${bottom}`, "", EDGE);
  for (let y = top + 4; y + 12 < bottom; y += 25) {
    paint(brush, `M16 ${y}h13v16H16zM71 ${y}h13v16H71z`, "#8d8778", "#5c564b");
  }
};

const bridge: Landmark = (brush, { beside }) => {
  const banks = (dx: number, dy: number) =>
    [beside(dx, dy), beside(-dx, -dy)].filter((id) => id === "water").length;
  if (banks(1, 0) > banks(0, 1)) brush.transform(0, 1, 1, 0, 0, 0);
  paint(brush, "M0 26h100v60H0z", SHADOW);
  paint(brush, "M0 20h100v58H0z", "#b98c55");
  for (let x = 6; x < 100; x += 12.5) paint(brush, `M${x} 20v58`, "", "#86602f");
  paint(brush, "M0 16h100v7H0zM0 75h100v7H0z", "#8f3a2c", EDGE, 1.5);
};

const scatter =
  (thing: (brush: Brush) => void, ...spots: [x: number, y: number, scale: number][]): Landmark =>
  (brush, { random }) => {
    for (const [x, y, scale] of spots) {
      const size = scale * (0.92 + random() * 0.16);
      placed(brush, x + random() * 8 - 4, y + random() * 6 - 3, size, () => thing(brush));
    }
  };

const forest: Landmark = (brush, site) => {
  const tree = () => (site.random() < 0.45 ? pine : elm)(brush);
  const rows = scatter(tree, [24, 38, 0.8], [66, 34, 0.8], [46, 62, 0.9], [82, 76, 0.8]);
  rows(brush, site);
  scatter(tree, [20, 88, 0.85], [56, 95, 0.8])(brush, site);
};

function tuft(brush: Brush): void {
  paint(brush, "M-2 0l-4-7M1 0v-9M4 0l4-6", "", "rgb(60 100 40 / 0.45)");
}

function ripple(brush: Brush): void {
  paint(brush, "M-14 0q7-6 14 0t14 0", "", "rgb(225 242 250 / 0.5)", 2.5);
}

function reeds(brush: Brush): void {
  oval(brush, 0, 0, 24, 9, "#6f9f9c");
  paint(brush, "M-8 0l-4-20M0 1v-26M7 0l6-18", "", "#3e5a2b", 2.5);
  paint(brush, "M-12-20l-1-5M0-25v-6M13-18l2-5", "", "#6b4526", 4.5);
}

const plain: Landmark = (brush, { random }) => {
  for (let count = Math.floor(random() * 4); count > 0; count--) {
    placed(brush, 12 + random() * 76, 18 + random() * 74, 1, () => tuft(brush));
  }
  const [kind, x, y] = [random(), 20 + random() * 60, 20 + random() * 60];
  if (kind < 0.07) placed(brush, x, y, 1, () => paint(brush, PEBBLE, "#aaa892", "#74795a", 1.2));
  if (kind < 0.85) return;
  for (let count = 0; count < 4; count++) {
    const petals = kind < 0.93 ? "#f3ecc0" : "#eab9b0";
    oval(brush, x + random() * 24 - 12, y + random() * 16 - 8, 1.8, 1.8, petals);
  }
};

const road: Landmark = (brush, { random }) => {
  for (let count = 0; count < 3; count++) {
    oval(brush, 30 + random() * 40, 30 + random() * 40, 3, 2, "rgb(120 95 55 / 0.35)");
  }
};

const fort: Landmark = (brush) => {
  oval(brush, 52, 88, 46, 8, SHADOW);
  paint(brush, "M34 54V30h32v24z", "#a8392d", EDGE);
  paint(brush, "M22 32q12-4 17-20h22q5 16 17 20z", ROOF, EDGE);
  paint(brush, "M7 88l3-42h11v8h12v-8h11v8h12v-8h11v8h12v-8h11l3 42z", STONE, EDGE);
  paint(brush, "M40 88V74q10-14 20 0v14z", "#463429");
};

const floor: Landmark = (brush, { random }) => {
  for (const [row, color] of ["#b39a72", "#ab916a", "#b8a079", "#a88f69"].entries()) {
    const top = 25 * row;
    paint(brush, `M0 ${top}h100v25H0z`, color);
    const joint = 15 + 10 * Math.floor(random() * 8);
    paint(brush, `M0 ${top}h100M${joint} ${top}v25`, "", "rgb(70 48 25 / 0.16)", 1.5);
  }
  paint(brush, "M0 100V0h100", "", "rgb(55 38 20 / 0.4)", 2);
};

function sack(brush: Brush): void {
  paint(brush, "M-21-2q-6-18 10-29l-4-8h30l-4 8q16 11 10 29-21 6-42 0z", "#e2cb8e", EDGE);
  paint(brush, "M9-30q16 11 11 27l-10 2q6-14-1-29z", "#bfa361");
  paint(brush, "M-11-31h22", "", "#7a4f28", 4);
}

const heap = scatter(sack, [30, 46, 1], [70, 46, 1], [50, 70, 1], [27, 93, 1], [73, 93, 1]);

const sacks: Landmark = (brush, site) => {
  paint(brush, "M0 0h100v100H0z", "#5f4b30");
  heap(brush, site);
};

const SIDES = [
  [0, -1],
  [1, 0],
  [0, 1],
  [-1, 0],
] as const;

/** Paints `rim`, which is drawn for the top of a cell, along each side where a surface ends. */
function hem(
  brush: Brush,
  { beside }: Site,
  goesOn: (id: string) => boolean,
  rim: () => void,
): void {
  for (const [dx, dy] of SIDES) {
    if (goesOn(beside(dx, dy))) continue;
    placed(brush, 50, 50, 1, () => {
      brush.transform(-dy, dx, -dx, -dy, 0, 0);
      rim();
    });
  }
}

/** Paved in a road's colour, so that it is not taken for a wall, where nobody can stand. */
const rampart: Landmark = (brush, site) => {
  paint(brush, "M0 0h100v100H0z", "#dfc99c");
  paint(brush, "M0 33h100M0 67h100M50 0v33M25 33v34M75 33v34M50 67v33", "", "#bda678", 1.5);
  hem(brush, site, isMasonry, () => {
    paint(brush, "M-50-50h100v6H-50z", STONE, "#5c564b");
    paint(brush, "M-43-50h20v12h-20zM-10-50h20v12h-20zM23-50h20v12H23z", "#8d8778", "#5c564b");
  });
};

const deck: Landmark = (brush, site) => {
  paint(brush, "M0 0h100v100H0z", "#b08350");
  for (let y = 0; y < 100; y += 20) {
    paint(
      brush,
      `M0 ${y}h100M${20 + 10 * Math.floor(site.random() * 7)} ${y}v20`,
      "",
      "#86602f",
      1.5,
    );
  }
  const isAboard = (id: string) => id === "deck" || id === "bridge" || id === "flames";
  hem(brush, site, isAboard, () => paint(brush, "M-50-50h100v8H-50z", "#6b3a26", EDGE, 1.5));
};

function stake(brush: Brush): void {
  paint(brush, "M-8 0v-42l8-14 8 14V0z", "#9a7040", EDGE);
  paint(brush, "M2-50l5 8V-1H2z", "#75522c");
}

const palisade: Landmark = (brush, { beside }) => {
  const joins = (dx: number, dy: number) =>
    beside(dx, dy) === "palisade" || isMasonry(beside(dx, dy));
  const plant = (x: number, y: number) => placed(brush, x, y, 1, () => stake(brush));
  const lone = !SIDES.some(([dx, dy]) => joins(dx, dy));
  const [up, down] = [joins(0, -1), joins(0, 1)];
  const across = lone || !(up || down);
  if (up) for (const y of [20, 40, 60]) plant(50 + (y % 40) / 2 - 5, y);
  if (across || joins(-1, 0)) for (const x of [8, 22, 36]) plant(x, 80);
  if (across || joins(1, 0)) for (const x of [92, 78, 64]) plant(x, 80);
  plant(50, 80);
  if (down) plant(55, 100);
};

function stalks(brush: Brush): void {
  paint(
    brush,
    "M-12 0l-8-34M-4 0l-3-44M4 0l4-42M12 0l9-32M-8 0q0-16-14-22M8 0q0-18 16-20",
    "",
    "#55692f",
    3,
  );
  paint(brush, "M-20-34l-3-9M-7-44v-9M8-42l2-9M21-32l4-8", "", "#ead9a6", 6);
}

function flame(brush: Brush): void {
  oval(brush, 0, 0, 20, 6, "rgb(255 140 40 / 0.45)");
  paint(brush, "M-12 0q-10-13-1-25l5 7q-2-14 9-22 0 12 7 17l4-7q10 17 0 30z", "#e8672a", "#8f2d1a");
  paint(brush, "M-6 0q-5-9 5-19 1 8 7 10L6 0z", "#ffd65e");
}

const flames: Landmark = (brush, site) => {
  if (SIDES.some(([dx, dy]) => site.beside(dx, dy) === "deck")) {
    deck(brush, site);
    oval(brush, 50, 58, 42, 36, "rgb(50 28 20 / 0.6)");
  }
  scatter(flame, [68, 44, 0.9], [28, 58, 1], [60, 90, 1.15])(brush, site);
};

const field: Landmark = (brush) => {
  for (let y = 22; y < 100; y += 24) {
    paint(brush, `M6 ${y}h88`, "", "rgb(110 80 40 / 0.4)", 4);
    for (let x = 14; x < 90; x += 18) {
      placed(brush, x, y, 1, () => paint(brush, "M-5-11L0 0l5-11M0 0v-15", "", "#ecd77a", 2.5));
    }
  }
};

const stones = (brush: Brush) => paint(brush, PEBBLE, "#ddd6ba", "#6f8c88", 1.2);
const dryTuft = (brush: Brush) =>
  paint(brush, "M-3 0l-3-6M1 0l1-9M4 0l6-5", "", "rgb(130 105 50 / 0.45)");
const crack = (brush: Brush) => paint(brush, "M-20 6l13-8 9 4 17-11M2 2l3 10", "", "#9dbfce", 1.5);

export const LANDMARKS = new Map<string, Landmark>([
  ["plain", plain],
  ["road", road],
  ["forest", forest],
  ["hill", scatter(mound, [60, 50, 0.9], [42, 84, 1.05])],
  ["mountain", scatter(peak, [26, 52, 0.7], [72, 62, 0.9], [46, 92, 1.15])],
  ["water", scatter(ripple, [38, 36, 1], [62, 66, 1])],
  ["marsh", scatter(reeds, [34, 44, 1], [64, 80, 1])],
  ["village", scatter(house, [66, 48, 0.95], [38, 88, 1.15])],
  ["camp", scatter(tent, [70, 54, 0.85], [38, 90, 1.15])],
  ["bridge", bridge],
  ["fort", fort],
  ["gate", gatehouse],
  ["wall", wall],
  ["floor", floor],
  ["sacks", sacks],
  ["ford", scatter(stones, [24, 34, 1.3], [58, 26, 1], [48, 56, 1.5], [78, 62, 1.2], [32, 78, 1])],
  ["rampart", rampart],
  ["deck", deck],
  ["flames", flames],
  ["palisade", palisade],
  ["field", field],
  [
    "reeds",
    scatter(stalks, [26, 54, 0.9], [72, 52, 0.9], [50, 74, 1], [24, 94, 0.9], [76, 94, 0.9]),
  ],
  ["steppe", scatter(dryTuft, [30, 38, 1], [68, 74, 1])],
  ["ice", scatter(crack, [38, 34, 1], [60, 70, 0.8])],
]);
