import { expect } from "@playwright/test";
import { Court, startConquest, turnMonth } from "./support/court";
import { Field } from "./support/field";
import { test } from "./support/fixtures";
import { button, heading, invitationOf, link, openTab, region } from "./support/pages";
import { worldPack } from "./support/world-pack";

test("a month's orders are given by the keyboard, kept through a reload, and given again", async ({
  visit,
}) => {
  const page = await visit();
  const court = await startConquest(page, { skipPeace: false });
  await court.city("Xingyang").press("ArrowRight");
  await expect(court.city("Chenliu")).toBeFocused();
  await page.keyboard.press("Enter");
  await button(page, "Lead Wei").press("Enter");

  await button(court.officer("Cao Cao"), "Agriculture").press("ArrowRight");
  await page.keyboard.press("Enter");
  await expect(court.officer("Cao Cao")).toContainText(/\+\d+ commerce/);
  await button(page.getByRole("toolbar", { name: /^All in Chenliu/ }), "Wall").press("Enter");
  await expect(court.panel).toContainText(/(\d+) of \1 given/);
  await button(page, "Cancel the order of Xiahou Dun").press("Enter");
  await expect(court.officer("Xiahou Dun")).toContainText("Left to the advisers");

  await link(court.panel, "Xiahou Dun").press("Enter");
  await expect(region(page, "Attack").getByRole("button")).toHaveCount(0);
  await page.reload();
  await expect(heading(page, "Xiahou Dun")).toBeVisible();
  await page.goBack();
  await expect(button(court.officer("Cao Cao"), "Commerce")).toHaveAttribute(
    "aria-pressed",
    "true",
  );

  await turnMonth(court);
  await expect(court.panel).toContainText(/0 of \d+ given/);
  await button(page, "Repeat last").press("Enter");
  await expect(court.officer("Cao Cao")).toContainText("commerce");
  await expect(court.officer("Xiahou Yuan")).toContainText("wall");
  await expect(court.officer("Xiahou Dun")).toContainText("Left to the advisers");
});

test("a ruler sets the tax and an officer bets, while an onlooker watches", async ({ visit }) => {
  const page = await visit();
  const court = await startConquest(page, { skipPeace: false });
  await court.lead("Wei");
  await openTab(page, "Players");
  const onlooker = new Court(await visit(await invitationOf(page)));
  await button(onlooker.page, "Just watch").click();
  await expect(onlooker.awaited).toHaveText("You are watching.");
  await page.getByLabel("Message").fill("<i>Welcome</i>");
  await button(page, "Send").click();
  await link(onlooker.page, "Players new messages").click();
  await expect(region(onlooker.page, "Chat")).toContainText("<i>Welcome</i>");
  await turnMonth(court);

  await openTab(page, "Orders");
  await link(court.panel, "Cao Cao").click();
  await page.getByText("Set tax, salaries and hiring").click();
  await page.getByLabel("Tax, %").fill("22");
  await button(page, /22%/).click();
  await button(page, "Next officer").click();
  await link(page, "Place a bet").click();
  for (const nation of ["Wei", "Wu", "Qin"])
    await button(page, new RegExp(`^${nation} \\d`)).click();
  await page.getByLabel("Stake").fill("300");
  await button(page, /costs\s300\sgold/).click();
  await turnMonth(court);
  await expect(court.panel).toContainText("staked 300 on Qin, Wei and Wu");

  await openTab(onlooker.page, "Bets");
  await expect(button(onlooker.page, /^Wei [\d,]+ staked/)).toBeDisabled();
  await onlooker.openCity("Chenliu");
  await link(onlooker.panel, "Wei").click();
  await expect(onlooker.panel).toContainText("Tax22%");
});

test("on a phone the map is dragged, pinched and tapped, and no panel is too wide", async ({
  visit,
}) => {
  const page = await visit();
  await page.setViewportSize({ width: 390, height: 844 });
  const court = await startConquest(page, { skipPeace: false });
  await court.lead("Wei");
  const device = await page.context().newCDPSession(page);
  const touch = async (...moments: { x: number; y: number }[][]) => {
    for (const [index, touchPoints] of moments.entries()) {
      const type = index === 0 ? "touchStart" : "touchMove";
      await device.send("Input.dispatchTouchEvent", { type, touchPoints });
    }
    await device.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  };
  const where = async (city: string) => {
    const { x = 0, y = 0, width = 0, height = 0 } = (await court.city(city).boundingBox()) ?? {};
    return { x: x + width / 2, y: y + height / 2 };
  };
  const span = async () => (await where("Chenliu")).x - (await where("Xingyang")).x;

  const { x, y } = await where("Chenliu");
  await touch([{ x, y }], [{ x: x - 30, y }], [{ x: x - 60, y }]);
  await expect.poll(async () => (await where("Chenliu")).x).toBeCloseTo(x - 60, 0);
  await expect(heading(page, "Orders")).toBeVisible();

  const before = await span();
  const fingers = (apart: number) => [-apart, apart].map((by) => ({ x: x - 60 + by, y }));
  await touch(fingers(40), fingers(50), fingers(60));
  await expect.poll(async () => (await span()) / before).toBeCloseTo(1.5, 1);

  const near = await where("Chenliu");
  await touch([{ x: near.x + 32, y: near.y + 8 }]);
  await expect(heading(page, "Chenliu")).toBeVisible();

  const overflow = () => page.evaluate(() => document.documentElement.scrollWidth - innerWidth);
  await link(court.panel, "Cao Cao").click();
  await expect(region(page, "Develop")).toBeVisible();
  expect(await overflow(), "an officer").toBe(0);
  for (const tab of ["Orders", "Nations", "Reports", "Bets", "Chronicle", "Players"]) {
    await openTab(page, tab);
    await expect(link(page, tab)).toHaveAttribute("aria-current", "page");
    expect(await overflow(), tab).toBe(0);
  }
});

test.describe("in a valley of three cities", () => {
  test.use({ pack: worldPack });

  test("a battle fought in person reaches the world, and the last city ends the game", async ({
    visit,
  }) => {
    const page = await visit();
    const court = await startConquest(page, { skipPeace: true });
    await court.lead("Dale");
    expect(await court.attack("Ferry")).toBe(100);
    await page.getByLabel("Fight for Ferry in person").click();
    await expect(page.getByLabel("Fight for Ferry in person")).toBeChecked();
    await court.ready();
    await expect(region(page, "Battles under way")).toContainText("The computer takes over in");
    await expect(court.date).toHaveText("Year 203, month 1");

    await link(page, "Take command").click();
    const field = new Field(page);
    await button(page, /^(Begin battle|Ready)$/).click();
    await expect(field.phase).toHaveText("Turn 1 · Your phase");
    await field.select("Warden");
    await field.strike("Garrison");
    await expect(heading(page, "Victory")).toBeVisible();
    await button(page, "Back to the map").click();
    await expect(court.date).toHaveText("Year 203, month 2");
    await expect(region(page, "Your battles")).toContainText("Ferry taken by Dale");
    await expect(court.city("Ferry")).toHaveAccessibleName(/held by Dale/);

    expect(await court.attack("Oasis")).toBe(100);
    await court.ready();
    await expect(region(page, "Result")).toContainText("The realm is yours");
    await page.getByRole("link", { name: "Home" }).click();
    await expect(region(page, "Your games")).toContainText(/finished.*Conquest/);
  });
});
