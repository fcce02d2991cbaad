import { expect } from "@playwright/test";
import { firstTurn, playNow } from "./support/first-battle";
import { test } from "./support/fixtures";
import { button, region } from "./support/pages";

for (const reducedMotion of ["reduce", "no-preference"] as const) {
  test(`the first move is the third click (reduced motion: ${reducedMotion})`, async ({
    visit,
  }) => {
    const field = await playNow(async () => {
      const page = await visit();
      await page.emulateMedia({ reducedMotion });
      await page.evaluate(() => {
        const { dataset } = document.documentElement;
        const count = () => Object.assign(dataset, { clicks: Number(dataset.clicks ?? 0) + 1 });
        addEventListener("pointerdown", count, true);
      });
      return page;
    });
    const { page } = field;
    const { x, y, width } = await field.box();
    await page.mouse.click(x + 0.15 * width, y + 0.35 * width);
    await expect(field.canvas).toHaveAttribute("data-moves", /\b3,3\b/);
    await field.click([3, 3]);
    await expect(field.row("Cao Cao")).toHaveAttribute("data-cell", "3,3");
    await expect(page.locator("html")).toHaveAttribute("data-clicks", "3");
    await expect(field.log).toContainText("Stay at my side.");
  });
}

test("the first battle teaches one control after another, and none twice", async ({ visit }) => {
  const field = await firstTurn(visit);
  const { page } = field;
  const coach = region(page, "Tutorial");
  await expect(coach).toContainText("Choose a unit. Click one of your units.");
  await field.select("Xiahou Dun");
  await expect(coach).toContainText("Move.");
  await field.click([5, 4]);
  await expect(coach).toContainText("Attack.");
  await field.clickUnit("Rebel Forager");
  await expect(coach).toContainText("Weigh the odds.");
  await field.clickUnit("Rebel Forager");
  await expect(coach).toContainText("Look before you step.");
  await button(page, "Danger zone").click();
  await field.move("Cao Cao", [3, 3]);
  await expect(coach).toContainText("Nobody in reach.");
  await button(page, /^Wait/).click();
  await expect(coach).toContainText("End your turn.");
  await field.endTurn();
  await expect(coach).toContainText("Look around.");
  await button(coach, "Got it").click();
  await expect(coach).toBeHidden();

  await page.reload();
  await expect(page.getByText("Click a unit with a gold mark")).toBeVisible();
  await expect(coach).toBeHidden();
});

test("the tutorial can be skipped, and taken again", async ({ visit }) => {
  const { page } = await firstTurn(visit);
  await button(page, "Skip tutorial").click();
  await expect(region(page, "Tutorial")).toBeHidden();
  await button(page, "Controls and options").click();
  await button(page, "Take the tutorial again").click();
  await expect(region(page, "Tutorial")).toContainText("Choose a unit.");
});
