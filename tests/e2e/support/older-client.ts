import { execFileSync } from "node:child_process";
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

const BUILD_SCRIPT = fileURLToPath(new URL("../../../clients/web/build.mjs", import.meta.url));

/** Makes a web root that stands for an earlier release: it has another id, and no chunk in common. */
export function buildOlderClient(folder: string): string {
  const [current, older] = [join(folder, "current"), join(folder, "older")];
  execFileSync(process.execPath, [BUILD_SCRIPT, current]);
  const { id } = JSON.parse(readFileSync(join(current, "build.json"), "utf8"));
  const aged = (text: string) =>
    text.replaceAll(id, "older").replaceAll(/-[A-Z0-9]{8}\.js/g, (tail) => `-older${tail}`);
  mkdirSync(join(older, "chunks"), { recursive: true });
  for (const path of readdirSync(current, { recursive: true, encoding: "utf8" })) {
    if (path === "chunks" || path.startsWith("admin") || path.endsWith(".gz")) continue;
    const bytes = readFileSync(join(current, path));
    writeFileSync(join(older, aged(path)), path.endsWith(".png") ? bytes : aged(bytes.toString()));
  }
  return older;
}
