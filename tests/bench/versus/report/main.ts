// Turns the generator's lines, on standard input, into a table or JSON, and a chart.
import { readFileSync, writeFileSync } from "node:fs";
import { parseArgs } from "node:util";
import { drawChart } from "./chart";
import { parseResults } from "./results";
import { describeSetup } from "./setup";
import { judge, type Row } from "./targets";

function markdownTable(rows: Row[]): string {
  const head = ["Measure", "Guandu, against Colyseus", "Target", ""];
  const body = rows.map(({ measure, result, target, met }) => [
    measure,
    result,
    target ?? "",
    met === undefined ? "" : met ? "met" : "MISSED",
  ]);
  const widths = head.map((title, column) =>
    Math.max(3, title.length, ...body.map((cells) => cells[column]?.length ?? 0)),
  );
  return [head, widths.map((width) => "-".repeat(width)), ...body]
    .map((cells) => `| ${widths.map((width, i) => cells[i]?.padEnd(width)).join(" | ")} |`)
    .join("\n");
}

const text = { type: "string" } as const;
const { json, chart, root, guandu, folder, node } = parseArgs({
  options: {
    json: { type: "boolean" },
    chart: text,
    root: text,
    guandu: text,
    folder: text,
    node: text,
  },
}).values;
if (!root || !guandu || !folder) throw new Error("run this through scripts/bench versus");

const results = parseResults(readFileSync(0, "utf8"));
const setup = describeSetup({ root, guandu, folder, node });
const rows = judge(results);
if (json) {
  console.log(JSON.stringify({ setup, results, rows }, null, 2));
} else {
  for (const [part, description] of Object.entries(setup)) console.log(`${part}: ${description}`);
  console.log(`\n${markdownTable(rows)}`);
}

const svg = drawChart(results);
if (chart && svg) {
  writeFileSync(chart, svg);
  console.error(`==> The chart is in ${chart}`);
}
