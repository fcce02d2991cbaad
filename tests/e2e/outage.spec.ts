import { expect, type Page } from "@playwright/test";
import { watchBanners } from "./support/banners";
import { atTheFord, beforeTheDunes, begin } from "./support/drill";
import { DRILL_PACK, OUTAGE, test } from "./support/fixtures";
import { button, gold, link, openTab, region } from "./support/pages";

test.use({ pack: DRILL_PACK, excusedErrors: OUTAGE });

const banner = (page: Page) => page.locator(".reconnecting");

test("an order given into a dead line is kept, and carried out when the line is back", async ({
  visit,
  relay,
}) => {
  const url = await relay.open();
  const page = await visit("about:blank");
  const banners = await watchBanners(page);
  await page.goto(url);
  const field = await atTheFord(async () => page);
  await begin(field);
  await field.select("Captain");

  relay.silence();
  await field.click([2, 0]);
  await expect(banner(page)).toHaveText("Connection lost. Reconnecting… Your order is kept.");
  expect(banners[0]).toBe("Waiting for the server… Your order is kept.");
  relay.cut();
  relay.mend();
  await expect(banner(page)).toBeHidden();
  await expect(field.row("Captain")).toHaveAttribute("data-cell", "2,0");
});

test("a purchase made while the server is down is paid once, although the player has left the room", async ({
  visit,
  server,
}) => {
  const page = await beforeTheDunes(visit);
  await openTab(page, "Shop");
  await server.stop("SIGKILL");
  await button(page, "Buy Wine for 40 gold").click();
  await expect(banner(page)).toContainText("Your order is kept.");

  const warning = page.waitForEvent("dialog");
  await page.close({ runBeforeUnload: true });
  expect((await warning).type()).toBe("beforeunload");
  await (await warning).dismiss();

  await link(page, "Home").click();
  await server.start();
  await expect.poll(() => server.query("SELECT gold FROM save")).toEqual([{ gold: 960 }]);
  await link(region(page, "Your games"), /Drill/).click();
  await openTab(page, "Shop");
  await button(page, "Buy Fine Sword for 200 gold").click();
  await expect(gold(page)).toHaveText("760");
});
