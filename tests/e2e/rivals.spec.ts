import { expect } from "@playwright/test";
import { Court, startConquest, turnMonth } from "./support/court";
import { Field } from "./support/field";
import { test, type Visit } from "./support/fixtures";
import { button, confirm, heading, invite, link, openTab, region, renameTo } from "./support/pages";
import { worldPack } from "./support/world-pack";

test.use({ pack: worldPack });

/** Wen leads Hill and Mei leads Fen, each with a full army. The computer has no nation left. */
async function rivalsAtWar(visit: Visit): Promise<[Court, Court]> {
  const page = await visit();
  await renameTo(page, "Wen");
  const wen = await startConquest(page, { world: "The Wolds", skipPeace: true });
  await expect(wen.date).toHaveText("Year 203, month 1");
  await wen.lead("Hill");
  await openTab(page, "Players");
  const mei = new Court(await invite(visit, page, "Mei"));
  await mei.city("Tower").click();
  await expect(mei.panel).toContainText("Wen leads this nation");
  await link(mei.page, "All nations").click();
  await mei.lead("Fen");
  await wen.recruit("Marshal");
  await mei.recruit("Reeve");
  await turnMonth(wen, mei);
  await openTab(mei.page, "Orders");
  return [wen, mei];
}

test("two players give orders unseen by each other, turn months and take a city", async ({
  visit,
}) => {
  const [wen, mei] = await rivalsAtWar(visit);
  const { page } = wen;
  await button(mei.officer("Reeve"), "Commerce").click();
  await expect(mei.officer("Reeve")).toContainText("commerce");
  expect(await wen.attack("Hamlet")).toBe(100);
  await expect(wen.arrows).toHaveCount(1);

  await wen.ready();
  await expect(wen.awaited).toHaveText("Waiting for Mei.");
  await expect(mei.awaited).toHaveText("Everybody else is ready.");
  await expect(mei.arrows).toHaveCount(0);
  await expect(mei.panel).toContainText(/1 of \d+ given/);
  await mei.openCity("Tower");
  await link(mei.panel, "Hill").click();
  await link(mei.panel, "Marshal").first().click();
  await expect(heading(mei.page, "Marshal")).toBeVisible();
  await expect(mei.panel).not.toContainText("Hamlet");

  await turnMonth(mei);
  for (const court of [wen, mei]) {
    await expect(court.date).toHaveText("Year 203, month 3");
    await expect(court.city("Hamlet")).toHaveAccessibleName(
      /held by Hill.*taken by Hill last month/,
    );
    await openTab(court.page, "Reports");
  }
  await expect(wen.arrows).toHaveCount(0);
  await expect(region(mei.page, "Your officers")).toContainText(/Reeve.*commerce/);
  await expect(region(page, "Your officers")).not.toContainText("Reeve");
  await expect(region(page, "Your officers")).toContainText("Marshal: Attack Hamlet");
  await button(page, "Watch the fight for Hamlet").click();
  await button(page, "Skip fight").click();
  await expect(region(page, "Auto-battle")).toContainText("Hill takes Hamlet");
  await button(page, "Done").click();

  await turnMonth(wen, mei);
  await openTab(mei.page, "Chronicle");
  await expect(mei.panel).toContainText(/Year 203, month 2.*Hamlet/);

  await wen.ready();
  await openTab(page, "Players");
  await confirm(page, button(page, "Remove Mei"), "Remove");
  await expect(wen.date).toHaveText("Year 203, month 5");
});

test("a city is defended in person, and an army left to the computer can be taken back", async ({
  visit,
}) => {
  const [wen, mei] = await rivalsAtWar(visit);
  await wen.attack("Marsh");
  for (const box of [
    wen.page.getByLabel("Fight for Marsh in person"),
    mei.page.getByLabel("Defend my cities in person"),
  ]) {
    await box.click();
    await expect(box).toBeChecked();
  }
  for (const court of [wen, mei]) await court.ready();
  await link(wen.page, "Take command").click();
  await link(mei.page, "To the battle").click();
  await expect(new Field(mei.page).row("Reeve")).toHaveAttribute("data-side", "own");

  const strip = region(mei.page, "Conquest");
  await confirm(mei.page, button(strip, "Leave it to the computer"), "Leave it");
  await expect(strip).toContainText("The computer is leading your army.");
  await button(strip, "Take command again").click();
  await expect(strip).toContainText(/The computer takes over in \d/);

  await confirm(wen.page, button(wen.page, "Retreat"), "Retreat");
  await expect(heading(mei.page, "Victory")).toBeVisible();
  await button(mei.page, "Return to the conquest").click();
  await expect(region(mei.page, "Your battles")).toContainText("Marsh held against Hill");
});
