import { expect } from "@playwright/test";
import { type Court, startConquest, turnMonth } from "./support/court";
import { test } from "./support/fixtures";
import { button, openTab, region } from "./support/pages";
import { worldPack } from "./support/world-pack";

test.use({ pack: worldPack });

async function expectReports(court: Court, reports: RegExp[]): Promise<void> {
  await turnMonth(court);
  await openTab(court.page, "Reports");
  await expect(region(court.page, "Your officers").getByRole("listitem")).toHaveText(reports);
}

test("each order of peace is carried out as it was given, and reported", async ({ visit }) => {
  const page = await visit();
  const court = await startConquest(page, { world: "The Wolds", skipPeace: false });
  await court.lead("Hill");
  const open = async (officer: string, form?: string) => {
    await court.openOfficer(officer);
    if (form) await page.getByText(form).click();
  };

  await open("Marshal");
  await region(page, "Recruit").getByRole("slider").fill("2500");
  await court.give(button(page, /^Recruit in Tower \+2,?500 soldiers/));
  await open("Steward", "Trade rice");
  await page.getByRole("slider", { name: "Buy" }).fill("1500");
  await court.give(button(page, /^Buy 1,?500 rice/));
  await open("Scribe", "Join or leave a troop");
  await page.getByLabel("Troop").selectOption({ label: "Join the troop of Steward" });
  await court.give(button(page, /^Join the troop of Steward/));
  await expectReports(court, [
    /^✓Marshal: Recruit in Tower \(\+2,?500 soldiers/,
    /^✓Steward: Buy 1,?500 rice/,
    /^✓Scribe: Join the troop of Steward/,
  ]);

  await open("Marshal", "Set tax, salaries and hiring");
  await page.getByLabel("Tax, %").fill("25");
  await page.getByLabel("Salaries, %").fill("150");
  await court.give(button(page, /^Set tax to 25% and salaries to 150%/));
  await open("Steward");
  await court.give(button(page, /^Move to Mill/));
  await open("Scribe", "Join or leave a troop");
  await court.give(button(page, /^Leave the troop/));
  await expectReports(court, [
    /^✓Marshal: Set tax to 25% and salaries to 150%/,
    /^✓Steward: Move to Mill/,
    /^✓Scribe: Leave the troop/,
  ]);
  await openTab(page, "Orders");
  await expect(region(page, "Officers in Mill")).toContainText(/Steward.*Scribe/);

  await open("Marshal", "Assign an officer");
  await page.getByRole("combobox", { name: "Officer" }).selectOption({ label: "Scribe (Mill)" });
  await page.getByRole("combobox", { name: "City" }).selectOption({ label: "Tower" });
  await page.getByRole("combobox", { name: "Rank" }).selectOption({ label: "Prefect" });
  await court.give(button(page, /^Send Scribe to Tower as Prefect/));
  await open("Steward", "Trade rice");
  await page.getByRole("slider", { name: "Sell" }).fill("700");
  await court.give(button(page, /^Sell 700 rice/));
  await expectReports(court, [
    /^✓Marshal: Send Scribe to Tower as Prefect/,
    /^✓Steward: Sell 700 rice/,
    /^✓Scribe: /,
  ]);
  await open("Scribe");
  await expect(court.panel).toContainText(/Prefect.* in Tower/);
});

test("an officer is sent to hire, in a month that has a timer", async ({ visit }) => {
  const page = await visit();
  const court = await startConquest(page, {
    world: "The Wolds",
    skipPeace: false,
    monthTimer: "1 hour",
  });
  await court.lead("Hill");
  await expect(page.getByText(/^The month turns in \d/)).toBeVisible();
  await court.openOfficer("Marshal");
  await court.give(button(page, /^Hire Hermit \d+% chance/));
  await turnMonth(court);
  await openTab(page, "Reports");
  // Whether he comes is a matter of luck.
  await expect(region(page, "Your officers")).toContainText("Marshal: Hire Hermit");
});

test("a long chronicle is read back to its first line", async ({ visit }) => {
  const page = await visit();
  const court = await startConquest(page, { world: "The Wolds", skipPeace: true });
  await court.lead("Hill");
  await openTab(page, "Chronicle");
  await expect(button(page, "Earlier entries")).toBeVisible();
  await expect(court.panel).not.toContainText("The annals open.");
  await button(page, "Earlier entries").click();
  await expect(court.panel).toContainText("The annals open.");
  await expect(court.panel.getByText("The moon is full.")).toHaveCount(36);
  await expect(button(page, "Earlier entries")).toBeHidden();
});
