import { expect, type Page } from "@playwright/test";
import { DRILL_PACK, test } from "./support/fixtures";
import { button, confirm, link, openTab, region, startCampaign } from "./support/pages";

test.use({ pack: DRILL_PACK });

const PASSWORD = "red cliffs 208";
const whoami = (page: Page) => page.getByTestId("whoami");
const form = (page: Page, name: string) => page.getByRole("form", { name });

async function submit(page: Page, name: string, fields: Record<string, string>): Promise<void> {
  for (const [label, text] of Object.entries(fields))
    await form(page, name).getByLabel(label).fill(text);
  await form(page, name).getByRole("button").click();
}

async function register(page: Page, name: string, password = PASSWORD): Promise<void> {
  await openTab(page, "Account");
  await submit(page, "Keep this account", { Name: name, Password: password });
}

async function signIn(page: Page, name: string, password = PASSWORD): Promise<void> {
  await link(page, "Sign in").click();
  await submit(page, "Sign in", { Name: name, Password: password });
}

async function expectSignedOut(page: Page): Promise<void> {
  await expect(page.getByRole("alert")).toContainText(/.+ You are now playing as a new guest\./);
  await expect(whoami(page)).toContainText("Guest ");
  await expect(region(page, "Your games")).toContainText("will wait for you here");
}

test("a guest registers, finds the same games on a second device, and signs the first out", async ({
  visit,
}) => {
  const first = await visit();
  await startCampaign(first, "Long march");
  await link(first, "Home").click();
  await register(first, "Mengde");
  await expect(whoami(first)).toHaveText("Mengde");

  const second = await visit();
  const addresses: string[] = [];
  second.on("request", (request) => addresses.push(request.url()));
  second.on("websocket", (socket) => addresses.push(socket.url()));
  await signIn(second, "Mengde", "not the password");
  await expect(form(second, "Sign in").getByRole("alert")).toContainText(/password/i);
  await signIn(second, "MENGDE");
  await expect(whoami(second)).toHaveText("Mengde");
  await expect(region(second, "Your games")).toContainText("Long march");

  await openTab(first, "Play");
  await startCampaign(first, "Second thoughts");
  await link(region(second, "Your games"), /Second thoughts/).click();
  await expect(button(second, "March to battle")).toBeVisible();
  const token = await second.evaluate(() => localStorage.getItem("guandu:/:token"));
  expect(addresses.join()).toContain("room=");
  expect(addresses.join()).not.toContain(token);
  await link(second, "Home").click();

  await openTab(second, "Account");
  const devices = region(second, "Devices").getByRole("listitem");
  await button(devices.filter({ hasText: "Another device" }), "Sign out").click();
  await expect(devices).toHaveText([/This device/]);
  await expectSignedOut(first);
  await second.reload();
  await expect(whoami(second)).toHaveText("Mengde");
});

test("a name is one account's own, a new password replaces the old, and deletion is for good", async ({
  visit,
}) => {
  const [owner, other] = [await visit(), await visit()];
  await register(owner, "Élan", "short");
  await expect(owner.getByRole("alert")).toContainText("8");
  await register(owner, "Élan");
  await expect(whoami(owner)).toHaveText("Élan");
  await register(other, "e\u0301LAN");
  await expect(other.getByRole("alert")).toContainText(/name/);
  const tab = await other.context().newPage();
  await tab.goto(other.url());
  await expect(whoami(tab)).toContainText("Guest ");
  await signIn(other, "Élan");
  for (const page of [other, tab]) await expect(whoami(page)).toHaveText("Élan");
  await tab.close();

  await owner.getByLabel("Your name").fill("孟德");
  await button(owner, "Rename").click();
  await expect(whoami(other)).toHaveText("孟德");
  await submit(owner, "Change password", {
    "Current password": PASSWORD,
    "New password": "another one",
  });
  await expectSignedOut(other);
  await signIn(other, "孟德", "another one");
  await expect(whoami(other)).toHaveText("孟德");

  await form(owner, "Delete account").getByLabel("Password").fill("another one");
  await confirm(owner, button(owner, "Delete account"), "Delete for good");
  for (const page of [owner, other]) await expectSignedOut(page);
  await signIn(other, "孟德", "another one");
  await expect(form(other, "Sign in").getByRole("alert")).toContainText(/password/i);
});
