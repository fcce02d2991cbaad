import { expect } from "@playwright/test";
import { DRILL_PACK, test } from "./support/fixtures";
import { button, invite, region, startCampaign } from "./support/pages";

test.use({ pack: DRILL_PACK });

test("the computer's difficulty is chosen for a skirmish, and changed at its table", async ({
  visit,
}) => {
  const page = await visit();
  await region(page, "Skirmish").getByLabel("Computer's difficulty").selectOption("Hard");
  await button(page, "Fight the computer").click();
  const foe = page.getByRole("list", { name: "Red seats" });
  await expect(foe.locator(".tag")).toHaveText("hard");
  await foe.getByLabel("Difficulty").selectOption("Easy");
  await expect(foe.locator(".tag")).toHaveText("easy");
  await page.reload();
  await expect(foe.locator(".tag")).toHaveText("easy");
});

test("a campaign's difficulty is the host's to change, and the party sees it", async ({
  visit,
  server,
}) => {
  const host = await visit();
  await host.getByRole("form", { name: "Campaign" }).getByLabel("Difficulty").selectOption("Easy");
  await startCampaign(host, "Gentle");
  const friend = await invite(visit, host, "Miaocai");
  await expect(friend.getByText("Difficulty: Easy")).toBeVisible();
  await host.getByLabel("Difficulty").selectOption("Hard");
  await expect(friend.getByText("Difficulty: Hard")).toBeVisible();
  expect(server.query("SELECT difficulty FROM save")).toEqual([{ difficulty: "hard" }]);
});
