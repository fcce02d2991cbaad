import { expect, type Page } from "@playwright/test";
import { DRILL_PACK, test } from "./support/fixtures";
import { button, link, openTab, region } from "./support/pages";
import { duel, pass } from "./support/table";

test.use({ pack: DRILL_PACK, offersNotifications: true, permissions: ["notifications"] });

const shown = (page: Page) =>
  page.evaluate(async () => {
    const notifications = await (await navigator.serviceWorker.ready).getNotifications();
    return notifications.map(({ title, body }) => `${title}: ${body}`);
  });

// Chromium can lose a notification that is listed while it is being shown, so the two take turns.
const keepListingFromShowing = (page: Page) =>
  page.addInitScript(() => {
    let last: Promise<unknown> = Promise.resolve();
    const inTurn = <Value>(errand: () => Promise<Value>) => {
      const result = last.then(errand, errand);
      last = result;
      return result;
    };
    const registration = ServiceWorkerRegistration.prototype;
    const { getNotifications, showNotification } = registration;
    registration.getNotifications = function (filter) {
      return inTurn(() => getNotifications.call(this, filter));
    };
    registration.showNotification = function (title, options) {
      return inTurn(() => showNotification.call(this, title, options));
    };
  });

// Every page under Playwright believes that it has the focus.
const lookAway = (page: Page) =>
  page.evaluate(() => {
    document.hasFocus = () => false;
  });

test("a player who waits is offered notifications, and is then called back in the room and in the lobby", async ({
  visit,
}) => {
  const { blue, red } = await duel(visit);
  const { page } = red;
  await keepListingFromShowing(page);
  await page.clock.install();
  await page.reload();
  await expect(page).toHaveTitle("The Bridge · Guandu");
  await page.clock.fastForward("00:10");
  await button(region(page, "Notifications"), "Notify me").click();
  await expect(region(page, "Notifications")).toBeHidden();
  await expect(region(blue.page, "Notifications")).toBeHidden();

  await lookAway(page);
  await pass(blue);
  await expect(page).toHaveTitle("Your move · The Bridge · Guandu");
  await expect(page.locator("link[rel=icon]")).toHaveAttribute("href", "icon-turn.svg");
  await expect.poll(() => shown(page)).toEqual(["Your move: The Bridge"]);
  await pass(red);
  await expect.poll(() => shown(page)).toEqual([]);

  await link(page, "Home").click();
  await expect(region(page, "Your games")).toContainText("their turn");
  await openTab(page, "Account");
  await expect(page.getByLabel("Notify me when it is my turn")).toBeChecked();
  await expect(page.locator("link[rel=icon]")).toHaveAttribute("href", "icon.svg");
  await pass(blue);
  await expect(page).toHaveTitle("(1) Your turn · Account · Guandu");
  await expect.poll(() => shown(page)).toEqual(["Your turn: The Bridge"]);

  // Blue never asked for any.
  await lookAway(blue.page);
  await openTab(page, "Play");
  await link(page, "Take your turn").click();
  await expect.poll(() => shown(page)).toEqual([]);
  await pass(red);
  await expect(blue.page).toHaveTitle(/^Your move/);
  expect(await shown(blue.page)).toEqual([]);
});
