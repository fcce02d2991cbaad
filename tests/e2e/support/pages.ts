import { expect, type Locator, type Page } from "@playwright/test";
import type { Visit } from "./fixtures";

export const button = (scope: Page | Locator, name: string | RegExp) =>
  scope.getByRole("button", { name, exact: true });
export const region = (page: Page, name: string) => page.getByRole("region", { name, exact: true });
export const link = (scope: Page | Locator, name: string | RegExp) =>
  scope.getByRole("link", { name, exact: true });
export const refusal = (page: Page) => page.locator(".toast.refusal");
export const heading = (page: Page, name: string) =>
  page.getByRole("heading", { name, exact: true });
export const gold = (page: Page) => page.getByTestId("gold");
export const invitationOf = (page: Page) => page.getByLabel("Invitation link").inputValue();

export async function openTab(page: Page, name: string): Promise<void> {
  await page.getByRole("navigation").getByRole("link", { name }).click();
}

export async function renameTo(page: Page, name: string): Promise<void> {
  await button(page, "Change your name").click();
  await page.getByLabel("Play as").fill(name);
  await button(page, "Rename").click();
  await expect(page.getByTestId("whoami")).toContainText(name);
}

/** Clicks a button, and says yes to the question that follows. */
export async function confirm(page: Page, opener: Locator, yes: string): Promise<void> {
  await opener.click();
  await button(page.getByRole("dialog"), yes).click();
}

export async function startCampaign(page: Page, name: string): Promise<void> {
  await page.getByLabel("Save name").fill(name);
  await button(page, "Start campaign").click();
  await expect(button(page, "March to battle")).toBeVisible();
}

/** Has somebody new take a seat by the host's invitation. */
export async function invite(visit: Visit, host: Page, name: string): Promise<Page> {
  const guest = await visit(await invitationOf(host));
  await joinAs(guest, name);
  return guest;
}

export async function joinAs(page: Page, name: string): Promise<void> {
  await page.getByLabel("Your name").fill(name);
  await button(page, "Join").click();
  await expect(page).not.toHaveURL(/join/);
}
