import { cpSync, existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import type { TestInfo } from "@playwright/test";
import { DRILL_PACK } from "./fixtures";

const ADDITIONS = fileURLToPath(new URL("../world-pack", import.meta.url));

const read = (path: string) => JSON.parse(readFileSync(path, "utf8"));

/**
 * A value for the `pack` option: the drill pack with ../world-pack laid over it. Where both have a
 * file, the keys of the latter replace those of the former.
 */
export async function worldPack(
  { browserName }: { browserName: string },
  use: (folder: string) => Promise<void>,
  info: TestInfo,
): Promise<void> {
  const pack = info.outputPath(`pack-${browserName}`);
  cpSync(DRILL_PACK, pack, { recursive: true });
  for (const folder of readdirSync(ADDITIONS)) {
    mkdirSync(join(pack, folder), { recursive: true });
    for (const name of readdirSync(join(ADDITIONS, folder))) {
      const [from, to] = [join(ADDITIONS, folder, name), join(pack, folder, name)];
      if (existsSync(to)) writeFileSync(to, JSON.stringify({ ...read(to), ...read(from) }));
      else cpSync(from, to);
    }
  }
  await use(pack);
}
