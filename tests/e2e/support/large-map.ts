import { cpSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { SMALL_PACK } from "./fixtures";

export const SIDE = 64;
const CLASSES = ["infantry", "cavalry", "archer", "warrior", "strategist"];
const UNITS_A_SIDE = 60;

function terrain(x: number, y: number): string {
  const river = Math.abs(x - 32 - 4 * Math.sin(y / 5)) < 1.2;
  if (y % 16 === 8) return river ? "B" : "R";
  if (river) return "W";
  const lie = Math.sin(x / 2.1 + 2 * Math.sin(y / 3.3)) + Math.sin(y / 2.7 + x / 5);
  return lie > 1 ? "F" : lie < -1.75 ? "M" : lie < -1.1 ? "H" : "G";
}

/** Writes the small pack to `folder`, with a skirmish of 120 units on a 64 by 64 map added. */
export function writeLargePack(folder: string): void {
  const rows = Array.from({ length: SIDE }, (_, y) =>
    Array.from({ length: SIDE }, (_, x) => terrain(x, y)),
  );
  const deployments = ["player", "enemy"].flatMap((team) =>
    Array.from({ length: UNITS_A_SIDE }, (_, index) => {
      const depth = 2 + 7 * (index % 4);
      const [x, y] = [team === "player" ? depth : SIDE - 1 - depth, 3 + 4 * Math.floor(index / 4)];
      rows[y]?.splice(x, 1, "G");
      const name = `${team} ${index}`;
      const kind = CLASSES[index % CLASSES.length];
      return { unit_id: `${team}_${index}`, name, class_id: kind, team, pos: [x, y] };
    }),
  );
  const scenario = {
    id: "wide_world",
    name: "The Wide World",
    mode: "skirmish",
    map: { rows: rows.map((row) => row.join("")) },
    objectives: { victory: "Rout them.", defeat: "Be routed." },
    deployments,
  };
  cpSync(SMALL_PACK, folder, { recursive: true });
  writeFileSync(join(folder, "scenarios/wide_world.json"), JSON.stringify(scenario));
}
