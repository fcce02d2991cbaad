import { expect, type Page } from "@playwright/test";
import { DRILL_PACK, test } from "./support/fixtures";
import {
  button,
  heading,
  invitationOf,
  joinAs,
  link,
  openTab,
  refusal,
  region,
  renameTo,
  startCampaign,
} from "./support/pages";
import { duel, openRoom } from "./support/table";

test.use({ pack: DRILL_PACK });

const said = (page: Page) => page.getByTestId("said");
const lineOf = (page: Page, text: string) =>
  region(page, "Chat").getByRole("listitem").filter({ hasText: text });

async function say(page: Page, text: string, channel = "Room"): Promise<void> {
  await page.getByLabel("Say to").selectOption({ label: channel });
  await page.getByLabel("Message").fill(text);
  await page.getByLabel("Message").press("Enter");
  await expect(said(page).last()).toHaveText(text);
}

async function choose(page: Page, text: string, remedy: string): Promise<void> {
  await button(lineOf(page, text), "Mute, block or report").click();
  await button(lineOf(page, text), remedy).click();
}

test("chat in camp is plain text in any script, is kept, and breaks no layout", async ({
  visit,
}) => {
  const host = await visit();
  await startCampaign(host, "Talkers");
  const guest = await visit(await invitationOf(host));
  await joinAs(guest, `صلاح الدين ${"﷽".repeat(20)}`);
  const lines = [
    '<img src=x onerror="document.title=1"> &amp; <b>bold</b>',
    "寧我負人，毋人負我 👩‍👩‍👧 🐎",
    `Lu\u0308 Bu Z${"\u0336\u0301\u0316".repeat(20)}`,
    "w".repeat(400),
  ];
  for (const line of lines) await say(guest, line);
  await host.reload();
  await expect(said(host)).toHaveCount(lines.length);
  expect(await said(host).allTextContents()).toEqual(lines);
  await expect(region(host, "Chat").locator("img, b")).toHaveCount(0);
  for (const box of [host.locator("html"), region(host, "Chat").getByRole("list")])
    expect(await box.evaluate((element) => element.scrollWidth - element.clientWidth)).toBe(0);

  const tooLong = "x".repeat(501);
  await host.getByLabel("Message").fill(tooLong);
  await button(host, "Send").click();
  await expect(refusal(host)).toContainText("500");
  await expect(host.getByLabel("Message")).toHaveValue(tooLong);
});

test("a team's lines stay with the team, and a line can be reported and its author muted", async ({
  visit,
  server,
}) => {
  const {
    blue: { page: wen },
    red: { page: mei },
    invitation,
  } = await duel(visit);
  const watcher = await visit(invitation);
  await button(watcher, "Just watch").click();
  for (const page of [mei, watcher]) await button(page, /^Chat/).click();
  await say(mei, "We go north", "Team");
  await say(watcher, "Blue will lose", "Onlookers");
  await say(mei, "You fight like a turnip");
  await button(wen, "Chat 1").click();
  await expect(said(wen)).toHaveText(["You fight like a turnip"]);
  await expect(said(mei)).toHaveText(["We go north", "You fight like a turnip"]);
  await expect(said(watcher)).toHaveText(["Blue will lose", "You fight like a turnip"]);

  await choose(wen, "turnip", "Report");
  await wen.getByLabel("Reason").fill("Unkind to turnips");
  await button(wen, "Send report").click();
  await expect(wen.getByText("Reported.")).toBeVisible();
  expect(JSON.stringify(server.query("SELECT * FROM report"))).toMatch(
    /like a turnip.*Unkind to turnips/,
  );

  await choose(wen, "turnip", "Mute");
  await expect(said(wen)).toHaveCount(0);
  await say(mei, "Are you there?");
  await say(watcher, "Play on");
  await expect(said(wen)).toHaveText(["Play on"]);

  await link(wen, "Home").click();
  await openTab(wen, "Account");
  await expect(region(wen, "Muted and blocked").getByRole("listitem")).toHaveText([
    /Mei guestmuted/,
  ]);
  await button(wen, "Unmute").click();
  await expect(region(wen, "Muted and blocked")).toContainText("Nobody so far");
  await wen.goto(invitation);
  await expect(button(wen, "Chat")).toBeVisible();
  await say(watcher, "Welcome back");
  await button(wen, "Chat 1").click();
  await expect(said(wen)).toHaveText([
    "You fight like a turnip",
    "Are you there?",
    "Play on",
    "Welcome back",
  ]);
});

test("somebody who is blocked cannot enter one's next room", async ({ visit }) => {
  const [host, pest] = [await visit(), await visit()];
  await renameTo(pest, "Pest");
  await openRoom(host, { Public: true });
  await pest.goto(host.url());
  await say(pest, "Buy my horses");
  await choose(host, "horses", "Block");
  await expect(said(host)).toHaveCount(0);
  await link(host, "Home").click();
  await openRoom(host, { Public: true });
  await pest.goto(host.url());
  await expect(heading(pest, "This game cannot be opened")).toBeVisible();
});
