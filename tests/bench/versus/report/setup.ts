import { execFileSync } from "node:child_process";
import {
  closeSync,
  fsyncSync,
  mkdtempSync,
  openSync,
  readFileSync,
  rmSync,
  writeSync,
} from "node:fs";
import os from "node:os";
import { rounded } from "./results";

export interface Setup {
  /** The checkout. */
  root: string;
  guandu: string;
  /** Where the databases were. */
  folder: string;
  /** The Node that ran Colyseus, if one did. */
  node?: string;
}

function outputOf(program: string, ...words: string[]): string {
  try {
    return execFileSync(program, words, { encoding: "utf8", stdio: "pipe" }).trim();
  } catch {
    return "unknown";
  }
}

/** The median time to append a page to a file and sync it, which is the least that a commit takes. */
function syncMilliseconds(folder: string): number {
  const scratch = mkdtempSync(`${folder}/versus-`);
  const file = openSync(`${scratch}/synced`, "w");
  const times = Array.from({ length: 101 }, () => {
    const began = performance.now();
    writeSync(file, Buffer.alloc(4096));
    fsyncSync(file);
    return performance.now() - began;
  });
  closeSync(file);
  rmSync(scratch, { recursive: true });
  return times.sort((a, b) => a - b)[50] ?? Number.NaN;
}

/** The hardware and the versions that the figures belong to. */
export function describeSetup({ root, guandu, folder, node }: Setup): Record<string, string> {
  const cpus = os.cpus();
  const memory = Math.round(os.totalmem() / 2 ** 30);
  const disk = outputOf("findmnt", "--first-only", "--noheadings", "--output=FSTYPE", "-T", folder);
  const description: Record<string, string> = {
    Machine: `${cpus[0]?.model}, ${cpus.length} cores, ${memory} GiB, Linux ${os.release()}`,
    Disk: `${disk}, ${rounded(syncMilliseconds(folder))} ms to append a page and sync it`,
    Guandu: [
      outputOf(guandu, "--version"),
      `checkout ${outputOf("git", "-C", root, "describe", "--always", "--dirty")}`,
      outputOf("c++", "--version").split("\n")[0],
      `SQLite ${outputOf("pkgconf", "--modversion", "sqlite3")}`,
    ].join(", "),
  };
  if (node) {
    const manifest = readFileSync(`${root}/tests/bench/versus/colyseus/package.json`, "utf8");
    const packages = Object.entries<string>(JSON.parse(manifest).dependencies);
    description.Colyseus = [...packages, ["Node", outputOf(node, "--version")]]
      .map((pair) => pair.join(" "))
      .join(", ");
  }
  return description;
}
