import { fileURLToPath } from "node:url";
import { type BrowserContext, test as base, expect, type Page } from "@playwright/test";
import { Server } from "./server";

export const DRILL_PACK = fileURLToPath(new URL("../pack", import.meta.url));

interface Fixtures {
  /** A content pack's folder; empty for the shipped one. */
  pack: string;
  /** Console errors that a test provokes on purpose. */
  excusedErrors: RegExp | undefined;
  server: Server;
  /** Opens an address, or the home page, as somebody with a browser of their own. */
  visit(url?: string): Promise<Page>;
}

export const test = base.extend<Fixtures>({
  pack: ["", { option: true }],
  excusedErrors: [undefined, { option: true }],

  server: async ({ pack }, use, info) => {
    const flags = ["--fixed-seed", "1", ...(pack ? ["--data", pack] : [])];
    const server = new Server(info.outputPath("guandu.db"), flags);
    await server.start();
    await use(server);
    // Sanitisers report through the exit code.
    expect(await server.stop("SIGTERM"), server.log).toBe(0);
  },

  visit: async ({ browser, server, excusedErrors }, use) => {
    const contexts: BrowserContext[] = [];
    const errors: string[] = [];
    await use(async (url = server.url) => {
      const context = await browser.newContext();
      contexts.push(context);
      context.on("weberror", (error) => errors.push(String(error.error().stack)));
      context.on("console", (message) => {
        const text = message.text();
        if (message.type() === "error" && !excusedErrors?.test(text)) errors.push(text);
      });
      const page = await context.newPage();
      await page.goto(url);
      return page;
    });
    for (const context of contexts) await context.close();
    expect(errors, "console errors").toEqual([]);
  },
});
