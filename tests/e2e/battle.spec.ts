import { expect } from "@playwright/test";
import { atTheFord, beforeTheDunes, begin, marchToFord, winFord } from "./support/drill";
import { Field } from "./support/field";
import { DRILL_PACK, test } from "./support/fixtures";
import { button, gold, heading, invite, openTab, region, startCampaign } from "./support/pages";

test.use({ pack: DRILL_PACK });

test("roster and formation decide who starts where, and a move can be undone", async ({
  visit,
}) => {
  const field = await atTheFord(visit);
  const { page } = field;

  await expect(field.row("Captain")).toContainText("required");
  await button(page, "Field Porter").click();
  await expect(page.locator(".toast.refusal")).toBeVisible();
  await expect(field.row("Porter")).toContainText("in reserve");
  await button(page, "Bench Scout").click();
  await button(page, "Field Porter").click();
  await field.move("Porter", [1, 1]);
  await field.move("Captain", [1, 1]);
  await begin(field);
  expect(await field.figures("own")).toMatchObject([
    { name: "Captain", cell: [1, 1] },
    { name: "Porter", cell: [0, 1] },
  ]);

  await field.move("Captain", [2, 0]);
  await button(page, "Undo move").click();
  await expect(field.row("Captain")).toHaveAttribute("data-cell", "1,1");
  await field.move("Captain", [3, 2]);

  await field.click([5, 2]);
  await expect(page.getByTestId("terrain")).toHaveText(
    "Dune · Defense +2 · Avoid +5% · Cost: foot 2",
  );
  await field.endTurn();
  await expect(page.getByRole("dialog")).toContainText("1 of your units has had no orders");
  await button(page.getByRole("dialog"), "End turn").click();
  await expect(field.log).toContainText("Captain counters Thief: 10 damage.");
});

test("dialogue that fired before the page looked is shown once", async ({ visit }) => {
  const page = await visit();
  await startCampaign(page, "Drill");
  await button(page, "March to battle").click();
  await expect(region(page, "Dialogue")).toContainText("Pay the <i>toll</i>.");
  await page.reload();
  await button(page, "Next").click();
  await new Field(page).settled();
  await page.reload();
  await new Field(page).settled();
  await expect(region(page, "Dialogue")).toBeHidden();
  await expect(page.getByRole("log")).toContainText("Thief: Pay the <i>toll</i>.");
});

test("animated cues end on the server's state, with the dialogue before the result", async ({
  visit,
}) => {
  const page = await visit();
  await page.emulateMedia({ reducedMotion: "no-preference" });
  await startCampaign(page, "Drill");
  const field = await marchToFord(page);
  await begin(field);
  await field.select("Captain");
  await field.clickUnit("Thief");
  await expect(region(page, "Forecast")).toContainText("22 damage · 100% hit");
  await button(page, "Move and attack").click();

  await expect(region(page, "Dialogue")).toContainText("The ford is free.");
  await expect(region(page, "Result")).toBeHidden();
  await button(page, "Next").click();
  await expect(heading(page, "Victory")).toBeVisible();
  await expect(field.log).toContainText("Captain attacks Thief: 10 damage.");
  await expect(field.log).toContainText("Captain reaches level 2.");
  expect(await field.figures("foe")).toEqual([]);
  await expect(field.row("Captain")).toHaveAttribute("data-cell", "3,1");
});

test("equipment, a skill and an item win the last battle and complete the campaign", async ({
  visit,
}) => {
  const page = await beforeTheDunes(visit);
  await button(page, "March to battle").click();
  const field = new Field(page);
  const card = region(page, "Unit");
  await begin(field);

  await field.select("Captain");
  const defense = card.locator("[data-stat=Defense] dd");
  const bare = Number(await defense.textContent());
  await card.getByText("Change equipment").click();
  await button(page, /^Equip Drum/).click();
  await expect(defense).toHaveText(`${bare + 3}`);

  await button(page, /^Spark/).click();
  await field.strike("Thief");
  await expect(field.log).toContainText("Captain uses Spark on Thief");
  await field.endTurn();
  await expect(field.phase).toHaveText("Turn 2 · Your phase");

  await field.select("Captain");
  await button(page, /^Wine ×1/).click();
  await field.clickUnit("Captain");
  await expect(field.log).toContainText("Captain uses Wine: +4 MP.");
  await field.endTurn();
  await expect(field.phase).toHaveText("Turn 3 · Your phase");

  // Two counters and the spark have left the thief one blow from defeat.
  await field.select("Captain");
  await field.strike("Thief");
  await button(page, "Return to camp").click();

  await page.getByRole("link", { name: "Continue" }).click();
  await expect(heading(page, "Campaign complete")).toBeVisible();
  await expect(gold(page)).toHaveText("1005");
  await page.getByRole("link", { name: "Home" }).click();
  await expect(region(page, "Your games")).toContainText("finished");
});

test("winning a replay changes nothing in the save", async ({ visit }) => {
  const page = await beforeTheDunes(visit);
  await openTab(page, "Chapters");
  await button(page, "Play The Ford again").click();
  await expect(page.getByRole("banner")).toContainText("replay");
  await button(page, "Next").click();
  await winFord(new Field(page));
  await expect(button(page, "March to battle")).toBeVisible();
  await expect(heading(page, "The Dunes")).toBeVisible();
  await expect(gold(page)).toHaveText("1000");
});

test("a late joiner is seated in the battle, is handed a unit and follows the host back", async ({
  visit,
}) => {
  const host = await visit();
  await startCampaign(host, "Drill");
  const hostField = await marchToFord(host);
  const guest = await invite(visit, host, "Mei");
  await button(guest, "Next").click();

  await hostField.select("Captain");
  await button(host, "Hand over to Mei").click();
  await new Field(guest).move("Captain", [1, 1]);
  await expect(hostField.row("Captain")).toHaveAttribute("data-cell", "1,1");

  await expect(button(guest, "Back to camp")).toBeHidden();
  await button(host, "Back to camp").click();
  await expect(button(host, "March to battle")).toBeVisible();
  await expect(guest.getByText("will give the order to march")).toBeVisible();
});
