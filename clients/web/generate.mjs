// Writes the wire contract's TypeScript into src/gen.
import { execFileSync } from "node:child_process";
import { mkdirSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

const here = fileURLToPath(new URL(".", import.meta.url));
const root = join(here, "../..");
const output = join(here, "src/gen");
// Stored records never reach a client.
const contracts = readdirSync(join(root, "proto/guandu/v1"))
  .filter((name) => name.endsWith(".proto") && name !== "records.proto")
  .map((name) => `guandu/v1/${name}`);

mkdirSync(output, { recursive: true });
try {
  execFileSync(
    "protoc",
    [
      `--plugin=protoc-gen-es=${join(root, "node_modules/.bin/protoc-gen-es")}`,
      "--es_opt=target=ts",
      `--es_out=${output}`,
      "--proto_path=.",
      ...contracts,
    ],
    { cwd: join(root, "proto"), stdio: "inherit" },
  );
} catch (error) {
  console.error(
    error.code === "ENOENT"
      ? "protoc is not on PATH: install the protobuf-compiler package."
      : "protoc failed. If it could not run protoc-gen-es, run `npm ci` first.",
  );
  process.exit(1);
}
