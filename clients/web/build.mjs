// Usage: node clients/web/build.mjs OUTDIR
// Writes the site into OUTDIR. Only the names under chunks/ change with their content.
import { createHash } from "node:crypto";
import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join, relative, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";
import { build } from "esbuild";

if (process.argv.length !== 3) {
  console.error("usage: node clients/web/build.mjs OUTDIR");
  process.exit(2);
}
const here = fileURLToPath(new URL(".", import.meta.url));
const outdir = resolve(process.argv[2]);

/** By path within the site. */
const files = new Map();

async function bundle(entryPoints, options) {
  const { outputFiles, metafile } = await build({
    entryPoints,
    absWorkingDir: here,
    outdir,
    write: false,
    metafile: true,
    bundle: true,
    minify: true,
    target: "es2022",
    jsx: "automatic",
    jsxImportSource: "preact",
    logLevel: "warning",
    ...options,
  }).catch(() => process.exit(1));
  for (const { path, contents } of outputFiles) files.set(relative(outdir, path), contents);
  return Object.values(metafile.outputs);
}

await import("./generate.mjs");
for (const name of readdirSync(join(here, "public")).sort())
  files.set(name, readFileSync(join(here, "public", name)));
const outputs = await bundle(
  [
    { in: "src/main.tsx", out: "app" },
    { in: "src/styles/index.css", out: "app" },
    { in: "src/styles/editor.css", out: "editor" },
    { in: "src/install/offline.ts", out: "offline" },
    { in: "src/styles/offline.css", out: "offline" },
  ],
  { format: "esm", splitting: true, chunkNames: "chunks/[name]-[hash]" },
);

// An open page compares its own build with build.json, to learn of an upgrade.
const digest = createHash("sha256");
for (const [path, contents] of files) digest.update(path).update(contents);
const id = digest.digest("hex").slice(0, 16);
files.set("build.json", JSON.stringify({ id }));
await bundle([{ in: "src/install/worker.mjs", out: "worker" }], { define: { BUILD: `"${id}"` } });

const preloads = outputs
  .find(({ entryPoint }) => entryPoint === "src/main.tsx")
  .imports.filter(({ kind }) => kind === "import-statement")
  .map(
    ({ path }) => `<link rel="modulepreload" href="${relative(outdir, resolve(here, path))}" />`,
  );
const head = [`<meta name="build" content="${id}" />`, ...preloads].join("\n    ");
files.set("index.html", files.get("index.html").toString().replace("<!-- build -->", head));

// The server sends NAME.gz in place of NAME to a browser that takes it.
for (const [path, contents] of [...files])
  if (/\.(js|css)$/.test(path)) files.set(`${path}.gz`, gzipSync(contents, { level: 9 }));

rmSync(join(outdir, "chunks"), { recursive: true, force: true });
for (const [path, contents] of files) {
  mkdirSync(dirname(join(outdir, path)), { recursive: true });
  writeFileSync(join(outdir, path), contents);
}
