import { expect } from "@playwright/test";
import { startConquest } from "./support/court";
import { test } from "./support/fixtures";
import { button, confirm, heading, link, region } from "./support/pages";
import { worldPack } from "./support/world-pack";

test.use({ pack: worldPack });

test("a conquest's battle shows its deadline, and can be left to the computer", async ({
  visit,
}) => {
  const page = await visit();
  const court = await startConquest(page, { skipPeace: true });
  await court.lead("Dale");
  await court.attack("Ferry");
  const inPerson = page.getByLabel("Fight for Ferry in person");
  await inPerson.click();
  await expect(inPerson).toBeChecked();
  await court.ready();

  const strip = region(page, "Conquest");
  await link(page, "Take command").click();
  await expect(strip).toContainText(/The computer takes over in \d/);
  await expect(button(page, "Back to camp")).toBeHidden();
  await button(strip, "Back to the map").click();
  await link(page, "Take command").click();

  await confirm(page, button(strip, "Leave it to the computer"), "Leave it");
  await expect(heading(page, "Victory")).toBeVisible();
  await button(page, "Return to the conquest").click();
  await expect(court.city("Ferry")).toHaveAccessibleName(/held by Dale/);

  await page.goto(page.url().replace(/reports$/, "battle/none"));
  await expect(heading(page, "This battle cannot be opened")).toBeVisible();
  await button(page, "Back to the map").click();
  await expect(heading(page, "Last month")).toBeVisible();
});
