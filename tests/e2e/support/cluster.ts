// Two real nodes on a PostgreSQL of their own.
import { execFileSync } from "node:child_process";
import { randomUUID } from "node:crypto";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { expect } from "@playwright/test";
import { TOKEN } from "./console";
import { test as base } from "./fixtures";
import { Server } from "./server";

const POSTGRES = fileURLToPath(new URL("../../../scripts/postgres", import.meta.url));

export class ClusterNode extends Server {
  constructor(
    readonly name: string,
    database: string,
    pack: string,
  ) {
    super(database, ["--node-name", name, "--admin-token", TOKEN, "--data", pack]);
  }

  /** The same page on this node. */
  addressOf(page: string): string {
    return new URL(new URL(page).hash, this.url).href;
  }
}

export const test = base.extend<{ database: string; nodes: [ClusterNode, ClusterNode] }>({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from it
  database: async ({}, use) => {
    // Not among the test's results: PostgreSQL may run as another user, and needs a short path.
    const folder = join(tmpdir(), `guandu-e2e-${randomUUID().slice(0, 8)}`);
    await use(execFileSync(POSTGRES, ["start", folder], { encoding: "utf8" }).trim());
    execFileSync(POSTGRES, ["stop", folder]);
  },

  nodes: async ({ database, pack }, use) => {
    const named = (name: string) => new ClusterNode(name, database, pack);
    const nodes: [ClusterNode, ClusterNode] = [named("luoyang"), named("xuchang")];
    try {
      for (const node of nodes) await node.start();
      await use(nodes);
    } finally {
      // Softly, so that one node's failure does not leave the other running.
      for (const node of nodes) expect.soft(await node.stop("SIGTERM"), node.log).toBe(0);
    }
  },

  server: ({ nodes }, use) => use(nodes[0]),
});
