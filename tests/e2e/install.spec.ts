import { gzipSync } from "node:zlib";
import { chromium, expect, type Page } from "@playwright/test";
import { firstTurn } from "./support/first-battle";
import { OUTAGE, test } from "./support/fixtures";
import { buildOlderClient } from "./support/older-client";
import { button, heading, link, openTab, region, startCampaign } from "./support/pages";
import type { Server } from "./support/server";

const SCRIPT_BUDGET_BYTES = 200_000;

const buildOf = (page: Page) => page.locator("meta[name=build]");
const cacheNames = (page: Page) => page.evaluate(() => caches.keys());
const underWorker = (page: Page) => page.waitForFunction(() => navigator.serviceWorker.controller);

async function restart(server: Server, ...flags: string[]): Promise<void> {
  expect(await server.stop("SIGTERM")).toBe(0);
  await server.start(...flags);
}

test("under 200 kB of gzipped script is fetched before the first move", async ({
  visit,
  server,
}) => {
  const page = await visit("about:blank");
  const scripts = new Set<string>();
  page.context().on("request", (request) => {
    if (request.url().endsWith(".js")) scripts.add(request.url());
  });
  await page.goto(server.url);
  const field = await firstTurn(async () => page);
  await field.move("Cao Cao", [3, 3]);

  let bytes = 0;
  for (const url of scripts) bytes += gzipSync(await (await page.request.get(url)).body()).length;
  console.log(`${bytes} bytes of gzipped script in ${scripts.size} files`);
  expect([...scripts].join()).toMatch(/app\.js.*battle-room/);
  expect([...scripts].join()).not.toMatch(/camp-screen|replay-room|conquest-room|editor/);
  expect(bytes).toBeLessThan(SCRIPT_BUDGET_BYTES);
});

test("Chromium finds the page installable, also under a base path", async ({
  server,
  launchOptions,
}, info) => {
  await restart(server, "--base-path", "/games/guandu");
  const scope = `${new URL(server.url).origin}/games/guandu/`;
  // Nothing can be installed from the private windows that the other tests use.
  const profile = await chromium.launchPersistentContext(info.outputPath("profile"), launchOptions);
  try {
    const page = await profile.newPage();
    await page.goto(scope);
    await underWorker(page);
    const devtools = await profile.newCDPSession(page);
    expect(await devtools.send("Page.getInstallabilityErrors")).toEqual({
      installabilityErrors: [],
    });
    expect(await devtools.send("Page.getAppManifest")).toMatchObject({
      errors: [],
      manifest: { scope, startUrl: scope },
    });
    await startCampaign(page, "Under a path");
  } finally {
    await profile.close();
  }
});

test.describe("while the server is away", () => {
  test.use({ excusedErrors: new RegExp(`${OUTAGE.source}|^Failed to load resource: .* 404`) });

  test("the offline page stands in, and gives way to the same screen", async ({
    visit,
    server,
  }) => {
    const page = await visit();
    await startCampaign(page, "Patient");
    await openTab(page, "Shop");
    await underWorker(page);
    await server.stop("SIGTERM");
    await page.reload();
    await expect(heading(page, "The server is out of reach")).toBeVisible();
    await expect(page.locator("body")).toHaveCSS("background-color", "rgb(27, 23, 20)");
    await server.start();
    await expect(heading(page, "For sale")).toBeVisible();
  });

  test("a screen whose code cannot be fetched says so, and opens on a second try", async ({
    visit,
    server,
  }) => {
    const page = await visit();
    await expect(button(page, "Play now")).toBeVisible();
    await server.stop("SIGTERM");
    await page.goto(`${server.url}/#/replay/none`);
    await expect(page.getByRole("alert")).toContainText("could not be fetched");
    await server.start();
    await button(page, "Try again").click();
    await expect(heading(page, "This game cannot be opened")).toBeVisible();
  });

  test("no tab stays on an older client than the server's", async ({ visit, server }, info) => {
    await restart(server, "--web-root", buildOlderClient(info.outputPath()));
    const asked = await visit();
    await underWorker(asked);
    await startCampaign(asked, "Old hands");
    const wanderer = await visit();
    await expect(button(wanderer, "Play now")).toBeVisible();
    for (const page of [asked, wanderer])
      await expect(buildOf(page)).toHaveAttribute("content", "older");
    // A place in the queue puts off the upgrade, so this tab goes on to ask for an old chunk.
    const stranded = await visit();
    await button(stranded, "Find a match").click();

    await restart(server);
    const { id } = await (await asked.request.get(`${server.url}/build.json`)).json();

    await test.step("one is told, and reloads into its game", async () => {
      await button(region(asked, "Update"), "Reload").click();
      await expect(buildOf(asked)).toHaveAttribute("content", id);
      await expect(heading(asked, "Old hands")).toBeVisible();
      await expect(region(asked, "Update")).toBeHidden();
      await expect.poll(() => cacheNames(asked)).toEqual([`${server.url}/ ${id}`]);
    });

    await test.step("one takes the upgrade at its next change of page", async () => {
      await expect(region(wanderer, "Update")).toBeVisible();
      await link(wanderer, "Leaderboard").click();
      await expect(buildOf(wanderer)).toHaveAttribute("content", id);
      await expect(heading(wanderer, "Leaderboard")).toBeVisible();
    });

    await test.step("one finds a chunk gone, and reloads unasked", async () => {
      await expect(region(stranded, "Update")).toBeVisible();
      const gone = stranded.waitForResponse(/camp-screen-older/);
      await button(stranded, "Start campaign").click();
      expect((await gone).status()).toBe(404);
      await expect(button(stranded, "March to battle")).toBeVisible();
      await expect(buildOf(stranded)).toHaveAttribute("content", id);
    });
  });
});
