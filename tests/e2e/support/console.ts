// Steps through the admin console.
import { expect, type Locator, type Page } from "@playwright/test";
import type { Visit } from "./fixtures";
import { button, heading, link } from "./pages";
import type { Server } from "./server";

export const TOKEN = "a-token-for-these-tests";

/** What a browser logs for a request that the API refuses. */
export const REFUSED =
  /^Failed to load resource: the server responded with a status of 4(00|01|22)/;

export async function restartWith(server: Server, ...flags: string[]): Promise<void> {
  expect(await server.stop("SIGTERM"), server.log).toBe(0);
  await server.start(...flags);
}

export async function enterToken(page: Page, token: string): Promise<void> {
  await page.getByLabel("Admin token").fill(token);
  await page.keyboard.press("Enter");
}

/** Gives the server a token, and signs in with it. */
export async function openConsole(server: Server, visit: Visit): Promise<Page> {
  await restartWith(server, "--admin-token", TOKEN);
  const page = await visit(new URL("admin", server.url).href);
  await enterToken(page, TOKEN);
  await expect(heading(page, "The server")).toBeVisible();
  return page;
}

export const dialog = (page: Page) => page.getByRole("dialog");
export const rowWith = (scope: Page | Locator, text: string) =>
  scope.getByRole("row").filter({ hasText: text });

export const turnTo = (page: Page, tab: string) => link(page.getByRole("navigation"), tab).click();

/** Fills in the open dialog and sends it. */
export async function send(page: Page, fields: Record<string, string>): Promise<void> {
  for (const [label, text] of Object.entries(fields))
    await dialog(page).getByLabel(label).and(page.locator("input, textarea")).fill(text);
  await dialog(page).locator("[type=submit]").click();
}

/** Opens a dialog, sends it, and sees it accepted. */
export async function complete(opener: Locator, fields: Record<string, string>): Promise<void> {
  await opener.click();
  await send(opener.page(), fields);
  await expect(dialog(opener.page())).toBeHidden();
}

export async function find(page: Page, fields: Record<string, string>): Promise<void> {
  for (const [label, text] of Object.entries(fields)) await page.getByLabel(label).fill(text);
  await button(page, "Find").click();
}

export async function downloaded(control: Locator): Promise<string> {
  const download = control.page().waitForEvent("download");
  await control.click();
  return (await download).path();
}

/** The page, once loaded, has made no element of a player's text, and fits a phone. */
export async function expectSound(page: Page): Promise<void> {
  await expect(page.getByText("Loading…")).toHaveCount(0);
  await expect(page.locator("main img")).toHaveCount(0);
  const size = page.viewportSize();
  await page.setViewportSize({ width: 360, height: 740 });
  const overflow = await page.locator("html").evaluate((it) => it.scrollWidth - it.clientWidth);
  expect(overflow, page.url()).toBe(0);
  if (size) await page.setViewportSize(size);
}
