import { expect } from "@playwright/test";
import { firstTurn, playNow } from "./support/first-battle";
import { test } from "./support/fixtures";
import { button, region } from "./support/pages";

test("a turn is played by keyboard alone", async ({ visit }) => {
  const field = await playNow(visit);
  const { page, canvas } = field;
  const news = page.getByTestId("cursor-news");
  const press = async (...keys: string[]) => {
    for (const key of keys) await page.keyboard.press(key);
  };
  await press("Enter");
  await expect(region(page, "Dialogue")).toContainText("Stay at my side.");
  await press("Escape");
  await expect(region(page, "Tutorial")).toContainText("Press N");

  await test.step("move, undo, move again and wait", async () => {
    await press("n", "ArrowRight", "ArrowRight");
    await expect(news).toHaveText("Can move here. Road, column 4, row 4.");
    await press("Enter");
    await expect(field.row("Cao Cao")).toHaveAttribute("data-cell", "3,3");
    await field.settled();
    await press("u");
    await expect(field.row("Cao Cao")).toHaveAttribute("data-cell", "1,3");
    await field.settled();
    await press("ArrowRight", "Enter");
    await expect(field.row("Cao Cao")).toHaveAttribute("data-cell", "4,3");
    await expect(button(page, /^Fire/)).toBeEnabled();
    await press("2");
    await expect(button(page, /^Fire/)).toHaveAttribute("aria-pressed", "true");
    await press("Escape", "w");
    await expect(field.row("Cao Cao")).toHaveAttribute("data-done", "true");
    await field.settled();
  });

  await test.step("find a target, read the forecast and strike", async () => {
    await press("n");
    await expect(canvas).toHaveAttribute("data-targets", /\d/);
    await press("t");
    await expect(news).toContainText("Rebel Forager, foe, 20 of 20 HP. In reach.");
    await press("Enter");
    await expect(region(page, "Forecast")).toContainText("15 damage · 94% hit");
    await press("Enter");
    await expect(field.log).toContainText("Xiahou Dun attacks Rebel Forager");
    await field.settled();
  });

  await press("?");
  await expect(page.getByRole("row", { name: /End the turn/ })).toContainText("E");
  await press("Escape");
  await expect(page.getByRole("dialog")).toBeHidden();
  await press("e");
  await expect(field.phase).toHaveText("Turn 2 · Your phase");
});

test("pointing at a foe shows the odds, and ending a turn warns of a blow not struck", async ({
  visit,
}) => {
  const field = await firstTurn(visit);
  const { page } = field;
  await field.select("Xiahou Dun");
  await field.hover([6, 4]);
  await expect(page.getByRole("tooltip")).toHaveText(
    "15 damage · 94% hitCounter: 3 damage · 86% hit",
  );
  await field.move("Xiahou Dun", [5, 4]);
  await field.endTurn();
  await expect(page.getByRole("dialog")).toContainText(
    "1 of your units has had no orders: Cao Cao. Xiahou Dun can still attack.",
  );
  await button(page, "Cancel").click();
  await expect(field.phase).toHaveText("Turn 1 · Your phase");
});

test("pinned foes keep their danger zones, which follow them and add up to the whole", async ({
  visit,
}) => {
  const field = await firstTurn(visit);
  const { page, canvas } = field;
  await button(page, "Danger zone").click();
  await field.select("Rebel Lookout");
  await button(page, "Pin danger zone").click();
  await expect(canvas).toHaveAttribute("data-pinned", /\b7,5\b/);
  const [lookout, all] = [await field.marked("pinned"), await field.marked("danger")];
  expect(all).toEqual(expect.arrayContaining(lookout));
  expect(lookout.length).toBeLessThan(all.length);

  for (const name of ["Rebel Forager", "Zhang Mancheng"]) {
    await field.select(name);
    await page.keyboard.press("p");
  }
  await expect.poll(() => field.marked("pinned")).toEqual(all);

  await field.endTurn();
  await button(page.getByRole("dialog"), "End turn").click();
  await expect(field.phase).toHaveText("Turn 2 · Your phase");
  await expect(canvas).toHaveAttribute("data-pinned", /(^| )0,3\b/);
  expect(all).not.toContain("0,3");
});

test("speed and mute are remembered, and a muted page makes no sound", async ({ visit }) => {
  const field = await firstTurn(visit);
  const { page } = field;
  const notesOnSelecting = async (name: string) => {
    await page.evaluate(() => {
      const { dataset } = document.documentElement;
      dataset.notes = "0";
      OscillatorNode.prototype.start = function (when) {
        dataset.notes = `${Number(dataset.notes) + 1}`;
        AudioScheduledSourceNode.prototype.start.call(this, when);
      };
    });
    await field.select(name);
    return Number(await page.locator("html").getAttribute("data-notes"));
  };
  expect(await notesOnSelecting("Cao Cao")).toBeGreaterThan(0);
  await button(page, "Mute").click();
  await button(page, "Animation speed: instant").click();
  await button(page, "Animation speed: normal").click();
  await page.reload();
  await expect(button(page, "Animation speed: fast")).toBeVisible();
  await expect(button(page, "Mute")).toHaveAttribute("aria-pressed", "true");
  expect(await notesOnSelecting("Cao Cao")).toBe(0);
});

test("the enemy's phase can be skipped, and is logged all the same", async ({ visit }) => {
  const field = await firstTurn(visit);
  const { page } = field;
  await field.move("Cao Cao", [4, 4]);
  await button(page, "Animation speed: instant").click();
  // With the page's clock stopped, only skipping can end the animations.
  await page.clock.install({ time: 0 });
  await page.clock.pauseAt(60_000);
  await field.endTurn();
  await button(page.getByRole("dialog"), "End turn").click();
  const skip = button(page, "Skip ahead");
  await expect(skip).toBeVisible();
  await expect(field.phase).toHaveText("Turn 1 · Enemy phase");
  await expect(async () => {
    await page.keyboard.press("Escape");
    await expect(field.phase).toHaveText("Turn 2 · Your phase", { timeout: 500 });
  }).toPass();
  await expect(field.log).toContainText("Rebel Forager attacks Cao Cao");
});
