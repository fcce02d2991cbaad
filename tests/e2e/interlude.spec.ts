import { expect, type Page } from "@playwright/test";
import { atTheFord, winFord } from "./support/drill";
import { test, type Visit } from "./support/fixtures";
import { button, gold, link, openTab, region } from "./support/pages";
import { worldPack } from "./support/world-pack";

test.use({ pack: worldPack });

async function afterTheFord(visit: Visit): Promise<Page> {
  const field = await atTheFord(visit);
  await winFord(field);
  await expect(region(field.page, "Spoils")).toContainText("Ferry");
  await expect(button(field.page, "Continue the story")).toBeHidden();
  await button(field.page, /^Open the market/).click();
  await expect(button(field.page, "Continue the story")).toBeVisible();
  return field.page;
}

test("an interlude is played beat by beat, and its fight can be sped up and skipped", async ({
  visit,
}) => {
  const page = await afterTheFord(visit);
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 60_000);
  await button(page, "Continue the story").click();
  const story = page.getByRole("dialog");
  await expect(story).toContainText("Dusk falls on the <b>river</b>.");
  await button(story, "Next").click();
  await expect(story).toContainText("Captain Pirates, and only two of them!");
  await button(story, "Next").click();

  const fighters = story.getByRole("list", { name: "Fighters" }).getByRole("listitem");
  const blows = story.getByRole("log").getByRole("listitem");
  await expect(fighters).toHaveCount(5);
  await expect(fighters.last()).toContainText("450/450");
  // The clock is the test's own, so this counts what is shown in a span, not how fast the machine is.
  const blowsWithin = async (ms: number) => {
    const before = await blows.count();
    for (let passed = 0; passed < ms; passed += 50) await page.clock.runFor(50);
    return (await blows.count()) - before;
  };
  const slow = await blowsWithin(3000);
  expect(slow).toBeGreaterThan(0);
  await expect(blows.first()).toHaveText(/^Captain hits Pirate\s[12] for \d+\.$/);
  await button(story, "Speed 4×").click();
  expect(await blowsWithin(3000)).toBeGreaterThan(2 * slow);
  await button(story, "Pause").click();
  expect(await blowsWithin(1000)).toBe(0);

  await button(story, "Skip fight").click();
  await expect(story.getByRole("status")).toHaveText(/^Victory\d+ rounds · 70 gold · 30 EXP$/);
  await expect(fighters.getByText("0/450", { exact: true })).toHaveCount(2);
  await expect(blows.last()).toHaveText(/^Pirate\s[12] falls\.$/);
  await button(story, "Next").click();
  await expect(story).toContainText("Ferryman joins the army.");
  await button(story, "Finish").click();
  await expect(region(page, "Notices")).toContainText("The ice breaks.");
  await expect(gold(page)).toHaveText("1120");
});

test("a skipped interlude can be watched later, and the map shows the city that was won", async ({
  visit,
}) => {
  const page = await afterTheFord(visit);
  await page.reload();
  await expect(button(page, "Continue the story")).toBeVisible();
  await expect(region(page, "Notices")).toBeHidden();
  await button(page, "Continue the story").click();
  await button(page, "Skip story").click();
  await expect(link(page, "Next: The Dunes")).toBeVisible();

  await page.reload();
  await button(page, "Watch the interlude again").click();
  await expect(page.getByRole("dialog")).toContainText("Dusk falls");
  await page.keyboard.press("Escape");
  await expect(button(page, "Watch the interlude again")).toBeFocused();
  await expect(gold(page)).toHaveText("1120");

  await openTab(page, "Chapters");
  const map = region(page, "Map of the Valley");
  await expect(button(map, /^Ferry, held by Dale.*chapter 1: The Ford \(won\)/)).toBeVisible();
  await expect(button(map, /^Oasis, neutral.*chapter 2: The Dunes \(next\)/)).toBeVisible();
});
