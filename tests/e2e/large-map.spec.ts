import { expect, type Page } from "@playwright/test";
import { Field } from "./support/field";
import { test, type Visit } from "./support/fixtures";
import { SIDE, writeLargePack } from "./support/large-map";
import { button, region } from "./support/pages";

test.use({
  pack: async ({ browserName }, use, info) => {
    const folder = info.outputPath(`${browserName}-pack`);
    writeLargePack(folder);
    await use(folder);
  },
});

async function enter(visit: Visit): Promise<Field> {
  const page = await visit();
  await region(page, "Skirmish").getByLabel("Battlefield").selectOption("The Wide World");
  await button(page, "Fight the computer").click();
  await button(page, "Begin battle").click();
  const field = new Field(page);
  await expect(field.phase).toHaveText("Turn 1 · Your phase");
  return field;
}

test("a large map is panned and zoomed by mouse and keys, and follows the selection", async ({
  visit,
}) => {
  const field = await enter(visit);
  const { page } = field;
  const cellUnderMouse = () => field.canvas.getAttribute("data-cursor");
  const start = await field.box();
  expect(start.width).toBeGreaterThan(2 * 1280);

  await test.step("a drag moves the map and gives no order", async () => {
    await field.select("player 0");
    await page.mouse.move(200, 260);
    await page.mouse.down();
    await page.mouse.move(100, 160, { steps: 2 });
    await page.mouse.up();
    expect(await field.box()).toMatchObject({ x: start.x - 100, y: start.y - 100 });
    await expect(field.row("player 0")).toHaveAttribute("data-cell", "2,3");
  });

  await test.step("the wheel zooms about the pointer", async () => {
    const { x, y, width } = await field.box();
    await page.mouse.move(x + (9.5 * width) / SIDE, y + (8.5 * width) / SIDE);
    await expect.poll(cellUnderMouse).toBe("9,8");
    await page.mouse.wheel(0, -400);
    await expect.poll(async () => (await field.box()).width).toBeGreaterThan(1.5 * width);
    const closer = await field.box();
    expect(closer.x + (9.5 * closer.width) / SIDE).toBeCloseTo(x + (9.5 * width) / SIDE, -0.5);
  });

  await test.step("keys pan, and show the whole map", async () => {
    const before = await field.box();
    await page.keyboard.press("Shift+ArrowRight");
    expect((await field.box()).x).toBeCloseTo(before.x - (3 * before.width) / SIDE, 0);
    await page.keyboard.press("0");
    await expect(field.canvas).toBeInViewport({ ratio: 0.999 });
    for (let step = 0; step < 6; step++) await page.keyboard.press("+");
    expect((await field.box()).width).toBeGreaterThan(2 * 1280);
  });

  await test.step("the last unit, far away, is brought into view and led", async () => {
    await page.keyboard.press("Shift+N");
    await expect(region(page, "Unit")).toContainText("player 59");
    await field.move("player 59", [23, 58]);
  });
});

/** Pans a little on each of 120 frames. Returns the page's own CPU time for one, in ms. */
async function frameCost(page: Page, deltaX = 12): Promise<string> {
  const frames = 120;
  const session = await page.context().newCDPSession(page);
  await session.send("Performance.enable", { timeDomain: "threadTicks" });
  const busy = async () =>
    (await session.send("Performance.getMetrics")).metrics.find(
      ({ name }) => name === "TaskDuration",
    )?.value ?? Number.NaN;
  const before = await busy();
  await page.locator(".viewport").evaluate(
    async (viewport, { count, deltaX }) => {
      for (let frame = 0; frame < count; frame++) {
        viewport.dispatchEvent(new WheelEvent("wheel", { deltaX }));
        await new Promise(requestAnimationFrame);
      }
    },
    { count: frames, deltaX },
  );
  const spent = (await busy()) - before;
  await session.detach();
  return ((1000 * spent) / frames).toFixed(1);
}

test("sixty foes' danger zone is shown on a large map, and the frame cost reported", async ({
  visit,
}) => {
  const field = await enter(visit);
  const { page } = field;
  await button(page, "Danger zone").click();
  await expect.poll(async () => (await field.marked("danger")).length).toBeGreaterThan(1000);
  const close = await frameCost(page);
  const back = await frameCost(page, -12);
  await button(page, "Show the whole map").click();
  const first = await frameCost(page);
  const whole = await frameCost(page);
  console.log(
    `ms a frame: ${close} over new ground, ${back} back over it,`,
    `${first} after zooming out, ${whole} with all in view`,
  );
});
