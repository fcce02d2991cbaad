import { expect, type Page } from "@playwright/test";
import { Field } from "./support/field";
import { DRILL_PACK, OUTAGE, test } from "./support/fixtures";
import { button, heading, link, openTab, region, renameTo } from "./support/pages";

test.use({ pack: DRILL_PACK, excusedErrors: OUTAGE });

const MOST_TURNS = 8;

async function seek(page: Page): Promise<void> {
  const card = region(page, "Rated match");
  await card.getByLabel("Battlefield").selectOption({ label: "The Bridge" });
  await button(card, "Find a match").click();
}

/** Plays one side's phase, and tells whether the battle is then over. */
async function playPhase(field: Field, turn: number): Promise<boolean> {
  await expect(field.phase).toHaveText(`Turn ${turn} · Your phase`);
  await field.settled();
  for (const { name } of await field.figures("own")) {
    await field.lead(name);
    await field.settled();
    if (await region(field.page, "Result").isVisible()) return true;
  }
  await field.endTurn();
  return false;
}

async function fight(blue: Field, red: Field): Promise<void> {
  for (let turn = 1; !(await playPhase(blue, turn)) && !(await playPhase(red, turn)); turn++)
    expect(turn).toBeLessThan(MOST_TURNS);
}

const board = async (field: Field) =>
  (await field.figures()).map(({ name, cell, hp }) => `${name} ${cell} ${hp}`).sort();

test("two strangers are matched, fight and are rated, while a third watches and then replays it", async ({
  visit,
}) => {
  const names = new Map([
    [await visit(), "Wen"],
    [await visit(), "曹操"],
  ]);
  const watcher = new Field(await visit());
  await button(watcher.page, "Battles to watch").click();
  await expect(region(watcher.page, "Lobby")).toContainText("No public battle");
  for (const [page, name] of names) {
    await renameTo(page, name);
    await seek(page);
  }
  const [first, second] = [...names.keys()].map((page) => new Field(page)) as [Field, Field];
  for (const { page } of [first, second])
    await expect(region(page, "Room")).toContainText("Rated match");
  const firstIsBlue = (await first.row("West Blade").getAttribute("data-side")) === "own";
  const [blue, red] = firstIsBlue ? [first, second] : [second, first];
  for (const { page } of [blue, red]) await button(page, "Ready").click();

  await link(region(watcher.page, "Lobby"), /The Bridge.*Wen.*Rated/).click();
  await expect(watcher.phase).toHaveText("Turn 1 · Blue phase");
  await expect(blue.page.getByTestId("onlookers")).toHaveText("1 watching");
  await expect(red.page.getByLabel("Blue clock")).toHaveAttribute("data-running", "true");
  await expect(red.page.getByLabel("Red clock")).toHaveAttribute("data-running", "false");
  const opening = await board(watcher);

  await fight(blue, red);
  await expect(region(blue.page, "Result")).toContainText("The battle was decided");
  const blueWon = await heading(blue.page, "Victory").isVisible();
  const [winner, loser] = blueWon ? [blue, red] : [red, blue];
  await expect(heading(winner.page, "Victory")).toBeVisible();
  await expect(heading(loser.page, "Defeat")).toBeVisible();
  await expect(heading(watcher.page, blueWon ? "Blue wins" : "Red wins")).toBeVisible();
  // Glicko-2's figures for a game between two newcomers.
  for (const { page } of [blue, red, watcher]) {
    const rows = page.getByRole("list", { name: "Ratings" }).getByRole("listitem");
    await expect(rows.filter({ hasText: names.get(winner.page) })).toContainText(
      "1500 → 1662 (+162)",
    );
    await expect(rows.filter({ hasText: names.get(loser.page) })).toContainText(
      "1500 → 1338 (−162)",
    );
  }
  const ending = await board(watcher);

  await test.step("the watcher seeks through the replay", async () => {
    const { page } = watcher;
    const slider = page.getByRole("slider", { name: "Position" });
    await link(page, "Watch the replay").click();
    await expect(watcher.log).toContainText("is defeated");
    await expect(button(page, "Step forward")).toBeDisabled();
    await expect.poll(() => board(watcher)).toEqual(ending);

    await page.getByLabel("Go to turn").selectOption({ label: "Turn 1" });
    await expect(watcher.phase).toHaveText("Turn 1 · Blue phase");
    expect(await board(watcher)).toEqual(opening);
    await expect(watcher.log).not.toContainText("attacks");
    await button(page, "Step forward").click();
    await expect(watcher.row("West Blade")).not.toHaveAttribute("data-cell", "0,0");
    await button(page, "Step back").click();
    await expect(watcher.row("West Blade")).toHaveAttribute("data-cell", "0,0");

    await page.getByLabel("Go to turn").selectOption({ label: "Turn 2" });
    await expect(watcher.log).toContainText("East Blade attacks");
    await button(page, "Red's view").click();
    await expect(button(page, "Red's view")).toHaveAttribute("aria-pressed", "true");
    await expect(watcher.phase).toHaveText("Turn 2 · Blue phase");
    await slider.press("End");
    await expect.poll(() => board(watcher)).toEqual(ending);
  });

  await test.step("the result is on the leaderboard and in the history", async () => {
    const { page } = loser;
    await link(page, "Back to the start").click();
    await openTab(page, "Leaderboard");
    await expect(page.getByRole("row")).toHaveText([
      /Rank/,
      `1${names.get(winner.page)} guest1662?100`,
      `2${names.get(page)} guest1338?001`,
    ]);
    await openTab(page, "Profile");
    await expect(page.getByTestId("Rating")).toHaveText("1338?");
    await link(region(page, "Match history"), /^Lost The Bridge 1500 → 1338/).click();
    await expect(region(page, "Replay controls")).toBeVisible();
  });
});

test("a search that is cancelled is over, and one that is not outlives a restart", async ({
  visit,
  server,
}) => {
  const [quitter, patient] = [await visit(), await visit()];
  await seek(quitter);
  await button(quitter, "Cancel").click();
  await expect(button(quitter, "Find a match")).toBeVisible();
  // Requests are answered in order, so the cancellation has been heard once this page is filled.
  await openTab(quitter, "Leaderboard");
  await expect(region(quitter, "Leaderboard")).toContainText("Nobody has finished");
  await seek(patient);
  await openTab(patient, "Leaderboard");
  await expect(region(patient, "Leaderboard")).toContainText("Nobody has finished");

  await server.stop("SIGKILL");
  await expect(patient.getByText("Reconnecting")).toBeVisible();
  await server.start();
  for (const page of [quitter, patient]) await expect(page.getByText("Reconnecting")).toBeHidden();
  await expect(patient.getByText("Looking for an opponent")).toBeVisible();
  const latecomer = await visit();
  await seek(latecomer);
  for (const page of [patient, latecomer]) await expect(region(page, "Room")).toBeVisible();
  expect(patient.url()).toBe(latecomer.url());
  await expect(region(quitter, "Leaderboard")).toBeVisible();
});
