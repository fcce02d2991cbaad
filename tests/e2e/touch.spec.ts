import { expect, type Page } from "@playwright/test";
import { Field } from "./support/field";
import { test } from "./support/fixtures";
import { button, region, startCampaign } from "./support/pages";

test.use({ viewport: { width: 390, height: 780 }, hasTouch: true, isMobile: true });

type Finger = [x: number, y: number];

/** Puts fingers down, moves them and lifts them. */
async function sweep(page: Page, from: Finger[], to: Finger[]): Promise<void> {
  const session = await page.context().newCDPSession(page);
  const steps = [
    ["touchStart", from] as const,
    ["touchMove", to] as const,
    ["touchEnd", []] as const,
  ];
  for (const [type, fingers] of steps) {
    const touchPoints = fingers.map(([x, y], id) => ({ x, y, id }));
    await session.send("Input.dispatchTouchEvent", { type, touchPoints });
  }
  await session.detach();
}

test("a turn is played by touch on a phone, without scrolling the page", async ({ visit }) => {
  const page = await visit();
  const field = new Field(page);
  await button(page, /^Play now/).tap();
  await button(page, "Skip").tap();
  await expect(region(page, "Tutorial")).toContainText("Tap one of your units.");

  await field.tap([1, 4]);
  await expect(field.canvas).toHaveAttribute("data-targets", /\d/);
  await field.tap([6, 4]);
  await expect(region(page, "Forecast")).toBeInViewport({ ratio: 0.99 });
  await button(page, "Move and attack").tap();
  await expect(field.row("Xiahou Dun")).toHaveAttribute("data-done", "true");
  await field.tap([1, 3]);
  await expect(field.canvas).toHaveAttribute("data-moves", /\b3,3\b/);
  await field.tap([3, 3]);
  await expect(field.row("Cao Cao")).toHaveAttribute("data-cell", "3,3");
  for (const control of [button(page, /^Wait/), button(page, "End turn")]) {
    await expect(control).toBeInViewport({ ratio: 0.99 });
    await control.tap();
    await field.settled();
  }
  await expect(field.phase).toHaveText("Turn 2 · Your phase");
  const size = await page.locator("html").evaluate((html) => [html.scrollWidth, html.scrollHeight]);
  expect(size).toEqual([390, 780]);

  await test.step("two fingers zoom, and one pans", async () => {
    const whole = await field.box();
    const row = (...xs: number[]) => xs.map((x): Finger => [x, 280]);
    await sweep(page, row(155, 235), row(115, 275));
    await expect.poll(async () => (await field.box()).width).toBeCloseTo(2 * whole.width, -1);
    const { x } = await field.box();
    await sweep(page, row(200), row(260));
    await expect.poll(async () => (await field.box()).x).toBeCloseTo(x + 60, 0);
  });

  await button(page, "Objectives, armies, log and chat").tap();
  await expect(field.log.getByText("Turn 2 · Your phase")).toBeInViewport();
  await expect(button(page, "Retreat")).toBeVisible();
});

test("a phone that is turned on its side has room for the map and the orders", async ({
  visit,
}) => {
  const page = await visit();
  const field = new Field(page);
  await button(page, /^Play now/).tap();
  await button(page, "Skip").tap();
  await field.tap([1, 3]);
  await expect(field.canvas).toHaveAttribute("data-moves", /\b3,3\b/);
  for (const size of [
    { width: 667, height: 340 },
    { width: 844, height: 390 },
  ]) {
    await page.setViewportSize(size);
    for (const control of [button(page, /^Wait/), button(page, "End turn")])
      await expect(control).toBeInViewport({ ratio: 0.99 });
    const map = await page.getByRole("main").boundingBox();
    expect(map?.height).toBeGreaterThan(size.height / 2);
  }
  await field.tap([3, 3]);
  await expect(field.row("Cao Cao")).toHaveAttribute("data-cell", "3,3");
});

test("among guards, a first tap shows the walk and a second takes it", async ({ visit }) => {
  const page = await visit();
  const field = new Field(page);
  await page.getByLabel("Story").selectOption({ label: "Behind Yuan Shao's Lines" });
  await startCampaign(page, "Spies");
  await button(page, "March to battle").tap();
  await button(page, "Begin battle").tap();
  await expect(field.canvas).toHaveAttribute("data-moves", /\b0,1\b/);
  await field.tap([0, 1]);
  await expect(page.getByText("Tap again to go.")).toBeVisible();
  await field.settled();
  await expect(field.row("Scout")).toHaveAttribute("data-cell", "1,0");
  await field.tap([0, 1]);
  await expect(field.row("Scout")).toHaveAttribute("data-cell", "0,1");
});
