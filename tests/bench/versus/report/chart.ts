import { figureOf, type Results, rounded } from "./results";

// Middle tones on no background, which read on a light page and on a dark one.
const INK = "#757c85";
const SERVERS = [
  { key: "guandu", name: "Guandu", color: "#d1493f" },
  { key: "colyseus", name: "Colyseus", color: "#8b929b" },
];

const PANELS = [
  {
    scenario: "moves",
    figure: "commands_per_cpu_second",
    title: "Commands per server CPU-second",
    better: "more",
    unit: "",
  },
  { scenario: "moves", figure: "p99_ms", title: "Latency, p99", better: "less", unit: " ms" },
  {
    scenario: "memory",
    figure: "kib_per_room",
    title: "Memory per idle room",
    better: "less",
    unit: " KiB",
  },
];

const WIDTH = 640;
const BARS_LEFT = 84;
const LONGEST_BAR = 470;
const BAR_HEIGHT = 20;
const ROW_HEIGHT = 26;
const PANEL_HEIGHT = 96;

function drawPanel(results: Results, panel: (typeof PANELS)[number], top: number): string[] {
  const bars = SERVERS.map((server) => ({
    ...server,
    value: figureOf(results, panel.scenario, `${server.key}_${panel.figure}`),
  }));
  const most = Math.max(...bars.map((bar) => bar.value));
  return [
    `<text y="${top + 18}"><tspan font-weight="bold">${panel.title}</tspan> (${panel.better} is better)</text>`,
    ...bars.flatMap(({ name, color, value }, row) => {
      const y = top + 28 + row * ROW_HEIGHT;
      const length = Math.max(1, Math.round((LONGEST_BAR * value) / most));
      return [
        `<text y="${y + 15}">${name}</text>`,
        `<rect x="${BARS_LEFT}" y="${y}" width="${length}" height="${BAR_HEIGHT}" fill="${color}"/>`,
        `<text x="${BARS_LEFT + length + 8}" y="${y + 15}">${rounded(value)}${panel.unit}</text>`,
      ];
    }),
  ];
}

/** An SVG of the side-by-side scenarios that were run; undefined if none was. */
export function drawChart(results: Results): string | undefined {
  const panels = PANELS.filter((panel) => panel.scenario in results);
  if (panels.length === 0) return undefined;
  const bottom = panels.length * PANEL_HEIGHT;
  const height = bottom + 20;
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" width="${WIDTH}" height="${height}" viewBox="0 0 ${WIDTH} ${height}" role="img" font-family="sans-serif" font-size="15" fill="${INK}">`,
    "<title>Guandu against Colyseus</title>",
    ...panels.flatMap((panel, index) => drawPanel(results, panel, index * PANEL_HEIGHT)),
    `<text y="${bottom + 12}" font-size="13">Guandu checks each move by the rules and syncs it to disk. Colyseus stores nothing.</text>`,
    "</svg>\n",
  ].join("\n");
}
