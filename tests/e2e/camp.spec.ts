import { readFile } from "node:fs/promises";
import { expect } from "@playwright/test";
import { atTheFord, beforeTheDunes, winFord } from "./support/drill";
import { DRILL_PACK, test } from "./support/fixtures";
import {
  button,
  gold,
  heading,
  invitationOf,
  invite,
  joinAs,
  openTab,
  region,
  startCampaign,
} from "./support/pages";

test.use({ pack: DRILL_PACK });

test("a pending choice survives a reload, and the months pass once it is made", async ({
  visit,
}) => {
  const field = await atTheFord(visit);
  const { page } = field;
  await winFord(field);
  await expect(region(page, "Progress")).toContainText("Captain reached level 2");
  await expect(region(page, "Choice")).toBeVisible();

  await page.reload();
  await expect(region(page, "Choice")).toBeVisible();
  await expect(region(page, "Notices")).toBeHidden();
  await button(page, /^Open the market/).click();
  await expect(region(page, "Notices")).toContainText("The ice breaks.");
  await expect(gold(page)).toHaveText("1050");

  await openTab(page, "Shop");
  await expect(button(page, "Buy Silk Robe for 80 gold")).toBeEnabled();
  await openTab(page, "Chronicle");
  await page.reload();
  await expect(page.getByRole("main")).toContainText("Year 200, month 2The ice breaks.");
});

test("the shop and the smith trade from the purse, and the armory outfits officers", async ({
  visit,
}) => {
  const page = await beforeTheDunes(visit);

  await openTab(page, "Shop");
  await expect(button(page, "Buy Silk Robe for 80 gold")).toBeDisabled();
  await button(page, "Buy Fine Sword for 200 gold").click();
  await expect(page.getByRole("list", { name: "For sale" })).toContainText("sold out");
  await button(page, "Sell Wine for 20 gold").click();
  await expect(gold(page)).toHaveText("820");
  await expect(page.getByRole("list", { name: "Baggage" })).not.toContainText("Wine");

  await openTab(page, "Armory");
  await expect(region(page, "Weapon")).toContainText("Durability 9/10");
  await button(page, "Repair Old Sword for 5 gold").click();
  await expect(region(page, "Weapon")).toContainText("Durability 10/10");
  const attack = page.locator("[data-stat=Attack] dd");
  const withOldSword = Number(await attack.textContent());
  await button(page, "Equip Fine Sword").click();
  await expect(attack).toHaveText(`${withOldSword + 4}`);
  await button(page, "Enhance Fine Sword for 100 gold").click();
  await expect(button(page, "Remove Fine Sword +1")).toBeVisible();
  await expect(attack).toHaveText(`${withOldSword + 5}`);
  await expect(gold(page)).toHaveText("715");
  await expect(button(page, "Ferryman")).toBeVisible();
});

test("a guest spends from the shared purse until the host locks it, and can leave", async ({
  visit,
}) => {
  const host = await beforeTheDunes(visit);
  const guest = await invite(visit, host, "Mei");

  await openTab(guest, "Shop");
  await button(guest, "Buy Wine for 40 gold").click();
  await expect(gold(host)).toHaveText("960");
  await button(host, "Lock the purse").click();
  await expect(guest.getByText("has locked the purse")).toBeVisible();
  await expect(button(guest, "Buy Wine for 40 gold")).toBeDisabled();
  await openTab(guest, "Armory");
  await button(guest, "Equip Drum").click();
  await expect(button(guest, "Remove Drum")).toBeVisible();

  await button(guest, "Leave party").click();
  await button(guest, "Leave").click();
  await expect(region(guest, "Your games")).toContainText("will wait for you here");
  await expect(host.getByRole("list", { name: "Players" })).not.toContainText("Mei");
});

test("an exported save is imported by somebody else, and a bad file is explained", async ({
  visit,
}) => {
  const owner = await beforeTheDunes(visit, "Heirloom");
  const download = owner.waitForEvent("download");
  await button(owner, "Export").click();
  const exported = await readFile(await (await download).path(), "utf8");

  const heir = await visit();
  const upload = (text: string) =>
    heir.getByLabel("Import a save file").setInputFiles({
      name: "save.json",
      mimeType: "application/json",
      buffer: Buffer.from(text),
    });
  await upload(exported.replaceAll('"drum"', '"gong"').replaceAll('"wine"', '"mead"'));
  await expect(heir.getByRole("alert")).toContainText("gong");
  await expect(heir.getByRole("alert")).toContainText("mead");

  // The padding makes the file travel in several parts.
  await upload(" ".repeat(100_000) + exported);
  await expect(heading(heir, "Heirloom")).toBeVisible();
  await expect(heir.getByRole("banner")).toContainText("imported");
  await expect(gold(heir)).toHaveText("1000");
  await openTab(heir, "Briefing");
  await expect(heading(heir, "The Dunes")).toBeVisible();
});

test("names with HTML in them stay text", async ({ visit }) => {
  const name = "<img src=x id=planted>";
  const host = await visit();
  await startCampaign(host, "Drill");
  await host.getByLabel("Save name").fill(name);
  await button(host, "Rename").click();
  await expect(heading(host, name)).toBeVisible();

  const guest = await visit(await invitationOf(host));
  await expect(heading(guest, name)).toBeVisible();
  await joinAs(guest, name);
  await expect(host.getByRole("list", { name: "Players" })).toContainText(name);
  await guest.getByRole("link", { name: "Home" }).click();
  await expect(region(guest, "Your games")).toContainText(name);
  for (const page of [host, guest]) await expect(page.locator("#planted")).toHaveCount(0);
});
