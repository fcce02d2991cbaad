import { expect } from "@playwright/test";
import { atTheFord, begin } from "./support/drill";
import { Field } from "./support/field";
import { DRILL_PACK, test } from "./support/fixtures";
import { button, heading, link, openTab, region, startCampaign } from "./support/pages";
import { duel, pass, resign } from "./support/table";

test.use({ pack: DRILL_PACK });

test("one click leads into the first battle, one back leads home, and one more click back in", async ({
  visit,
  server,
}) => {
  const field = new Field(await visit());
  const { page } = field;
  await button(page, "Play now").click();
  await button(page, "Next").click();
  await expect(field.phase).toHaveText("Turn 1 · Your phase");
  await page.goBack();
  await link(region(page, "Welcome"), "Take your turn").click();
  await expect(field.phase).toHaveText("Turn 1 · Your phase");
  expect(server.query("SELECT name FROM save")).toHaveLength(1);
});

test("reload and the back button keep to the tab, the officer and the list", async ({ visit }) => {
  const page = await visit();
  await button(page, "Battles to watch").click();
  await page.reload();
  await expect(region(page, "Lobby")).toContainText("No public battle");

  await startCampaign(page, "Drill");
  await openTab(page, "Shop");
  await openTab(page, "Armory");
  await button(page, "Scout").click();
  await page.reload();
  await expect(region(page, "Officer")).toContainText("Scout");
  await page.goBack();
  await expect(heading(page, "For sale")).toBeVisible();

  await button(page, "Leave party").click();
  await page.goBack();
  await expect(page.getByRole("dialog")).toBeHidden();
  await expect(button(page, "March to battle")).toBeVisible();
  await page.goBack();
  await expect(region(page, "Your games")).toContainText("Drill");

  await page.goto(new URL("#/nowhere", page.url()).href);
  await expect(heading(page, "There is no such page")).toBeVisible();
});

test("the back button leads from a battle to its camp, and the battle goes on", async ({
  visit,
}) => {
  const field = await atTheFord(visit);
  const { page } = field;
  await begin(field);
  await field.move("Captain", [2, 0]);
  await page.goBack();
  await expect(page.getByText("The army is in the field.")).toBeVisible();
  await page.reload();
  await link(page, "Return to the battle").click();
  await expect(field.row("Captain")).toHaveAttribute("data-cell", "2,0");
  await page.reload();
  await expect(field.row("Captain")).toHaveAttribute("data-cell", "2,0");
});

test("a replay's address names its view and its moment", async ({ visit }) => {
  const { blue, red } = await duel(visit);
  await pass(blue);
  await expect(red.phase).toHaveText("Turn 1 · Your phase");
  await pass(red);
  await resign(blue);
  const { page } = blue;
  await link(page, "Watch the replay").click();
  await button(page, "Red's view").click();
  await expect(button(page, "Red's view")).toHaveAttribute("aria-pressed", "true");
  await page.getByLabel("Go to turn").selectOption({ label: "Turn 2" });
  const frame = await page.getByRole("slider", { name: "Position" }).inputValue();
  await expect(page).toHaveURL(new RegExp(`/red/${frame}$`));
  await page.reload();
  await expect(button(page, "Red's view")).toHaveAttribute("aria-pressed", "true");
  await expect(blue.phase).toHaveText("Turn 2 · Blue phase");
  await expect(button(page, "Play")).toBeVisible();
});
