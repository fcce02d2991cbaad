import { fileURLToPath } from "node:url";
import { type BrowserContext, test as base, expect, type Page } from "@playwright/test";
import { Relay } from "./relay";
import { Server } from "./server";

/** Unlike the shipped pack, it stays as it is. */
export const SMALL_PACK = fileURLToPath(new URL("../../packs/small", import.meta.url));
export const DRILL_PACK = fileURLToPath(new URL("../pack", import.meta.url));

/** What a browser logs while its server is away. */
export const OUTAGE =
  /^(WebSocket connection to 'ws:\/\/127\.0\.0\.1:|Failed to load resource: net::)/;

export type Visit = (url?: string) => Promise<Page>;

interface Fixtures {
  /** A content pack's folder; empty for the shipped one. */
  pack: string;
  /** Console errors that a test provokes on purpose. */
  excusedErrors: RegExp | undefined;
  /** Otherwise visitors have declined them, so that the offer never covers a control. */
  offersNotifications: boolean;
  server: Server;
  relay: Relay;
  /** Opens an address, or the home page, as somebody with a browser of their own. */
  visit: Visit;
}

function declineNotifications(): void {
  if (location.protocol === "http:") localStorage.setItem("guandu:/:notifications", "off");
}

export const test = base.extend<Fixtures>({
  pack: [SMALL_PACK, { option: true }],
  excusedErrors: [undefined, { option: true }],
  offersNotifications: [false, { option: true }],

  server: async ({ pack }, use, info) => {
    const flags = ["--fixed-seed", "1", ...(pack ? ["--data", pack] : [])];
    const server = new Server(info.outputPath("guandu.db"), flags);
    await server.start();
    await use(server);
    // Sanitisers report through the exit code.
    expect(await server.stop("SIGTERM"), server.log).toBe(0);
  },

  relay: async ({ server }, use) => {
    const relay = new Relay(new URL(server.url));
    await use(relay);
    relay.close();
  },

  visit: async ({ browser, server, excusedErrors, offersNotifications }, use) => {
    const contexts: BrowserContext[] = [];
    const errors: string[] = [];
    await use(async (url = server.url) => {
      const context = await browser.newContext();
      if (!offersNotifications) await context.addInitScript(declineNotifications);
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
