import { expect } from "@playwright/test";
import { atTheFord } from "./support/drill";
import { Field } from "./support/field";
import { DRILL_PACK, test } from "./support/fixtures";
import { button, invite } from "./support/pages";

test.use({ pack: DRILL_PACK });

test("teammates point at cells by button and by key, and that gives no order", async ({
  visit,
}) => {
  const host = await atTheFord(visit);
  await expect(button(host.page, "Point")).toBeHidden();
  const mei = new Field(await invite(visit, host.page, "Mei"));
  await button(mei.page, "Next").click();
  // A ping fades by itself, which a stopped clock prevents.
  for (const { page } of [host, mei]) {
    await page.clock.install({ time: 0 });
    await page.clock.pauseAt(10_000);
  }
  const pingAt = ({ page }: Field, cell: string) => page.locator(`.ping[data-at="${cell}"]`);

  await host.select("Captain");
  await button(host.page, "Point").click();
  await host.click([1, 1]);
  for (const field of [host, mei]) await expect(pingAt(field, "1,1")).toBeVisible();
  await expect(host.row("Captain")).toHaveAttribute("data-cell", "0,1");
  await expect(button(host.page, "Point")).toHaveAttribute("aria-pressed", "false");

  for (const key of ["t", "g"]) await mei.page.keyboard.press(key);
  await expect(pingAt(host, "4,1")).toHaveText("Mei points at column 5, row 2.");
  await host.page.clock.runFor(10_000);
  await expect(host.page.locator(".ping")).toHaveCount(0);
});
