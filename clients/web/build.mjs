// Usage: node clients/web/build.mjs OUTDIR
// Writes index.html and its assets, flat, into OUTDIR.
import { cpSync } from "node:fs";
import { join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";

if (process.argv.length !== 3) {
  console.error("usage: node clients/web/build.mjs OUTDIR");
  process.exit(2);
}
const here = fileURLToPath(new URL(".", import.meta.url));
const outdir = resolve(process.argv[2]);

await import("./generate.mjs");
await build({
  entryPoints: [
    { in: join(here, "src/main.tsx"), out: "app" },
    { in: join(here, "src/styles/index.css"), out: "app" },
  ],
  outdir,
  bundle: true,
  minify: true,
  format: "esm",
  target: "es2022",
  jsx: "automatic",
  jsxImportSource: "preact",
  logLevel: "warning",
}).catch(() => process.exit(1));
cpSync(join(here, "public"), outdir, { recursive: true });
