import { readFileSync } from "node:fs";
import { expect, type Page } from "@playwright/test";
import { EXAMPLES } from "../../clients/web/src/admin/sql/examples";
import {
  complete,
  dialog,
  downloaded,
  enterToken,
  expectSound,
  find,
  openConsole,
  REFUSED,
  restartWith,
  rowWith,
  send,
  TOKEN,
  turnTo,
} from "./support/console";
import { beforeTheDunes } from "./support/drill";
import { DRILL_PACK, test } from "./support/fixtures";
import { button, confirm, gold, heading, invite, link, openTab, region } from "./support/pages";

test.use({ pack: DRILL_PACK, excusedErrors: REFUSED });

const HOSTILE = "=1+1<img src=x>&amp;";
const INSULT = `<img src=x onerror=alert(1)> ${"w".repeat(200)}`;

test("under a sub-path, the console is closed without a token, and only a tab keeps one", async ({
  server,
  visit,
}) => {
  const subPath = ["--base-path", "/games/guandu"];
  await restartWith(server, ...subPath);
  const page = await visit(new URL("games/guandu/admin", server.url).href);
  await expect(page).toHaveURL(/\/games\/guandu\/admin\/$/);
  await expect(heading(page, "The console is closed")).toBeVisible();
  await expect(page.getByRole("alert")).toContainText("--admin-token");

  await restartWith(server, ...subPath, "--admin-token", TOKEN);
  await button(page, "Look again").click();
  await enterToken(page, "曹操");
  await expect(page.getByRole("alert")).toHaveText("That is not the admin token.");
  await enterToken(page, TOKEN);
  await expect(region(page, "The server")).toContainText("Ready");
  await page.reload();
  await expect(region(page, "The server")).toContainText("Ready");
  const otherTab = await page.context().newPage();
  await otherTab.goto(page.url());
  await expect(otherTab.getByLabel("Admin token")).toBeVisible();
  await otherTab.close();

  await button(page, "Sign out").click();
  await page.reload();
  await enterToken(page, TOKEN);
  await expect(region(page, "The server")).toContainText("Ready");
  // A page that reads by itself would meet the restart.
  await turnTo(page, "Saves");
  await expect(page.getByText("No save was found.")).toBeVisible();
  await restartWith(server, ...subPath, "--admin-token", "another");
  await button(page, "Find").click();
  await expect(page.getByRole("alert")).toHaveText("That is not the admin token.");
  await expect(page.getByLabel("Admin token")).toBeVisible();
});

async function mendSave(admin: Page, host: Page): Promise<void> {
  await turnTo(admin, "Saves");
  await find(admin, { Player: "<img" });
  await expect(rowWith(admin, "drill")).toContainText(HOSTILE);
  await expectSound(admin);
  await link(admin, HOSTILE).click();
  await expect(region(admin, "Roster")).toContainText("captain");
  await expect(region(admin, "Inventory")).toContainText("wine");
  await complete(button(admin, "Edit"), { Gold: "4321" });
  await expect(gold(host)).toContainText(/4,?321/);
  await complete(button(admin, "Set a flag"), { Flag: "pardoned" });
  await expect(rowWith(admin, "pardoned")).toContainText("true");
  await expectSound(admin);

  await turnTo(admin, "Checkpoints");
  await complete(button(admin, "Make a checkpoint"), { Label: "Rich" });
  await complete(button(admin, "Edit"), { Gold: "7" });
  await expect(gold(host)).not.toContainText(/4,?321/);
  await confirm(admin, button(rowWith(admin, "Rich"), "Roll back"), "Roll back");
  await expect(gold(host)).toContainText(/4,?321/);
  await expectSound(admin);
}

async function copyAndDelete(admin: Page): Promise<void> {
  const file = await downloaded(button(admin, "Export"));
  await turnTo(admin, "Saves");
  await button(admin, "Import a save").click();
  await dialog(admin).getByLabel("Exported save file").setInputFiles(file);
  await dialog(admin).getByLabel("Host").selectOption({ index: 1 });
  await send(admin, { Name: "Copy" });
  await expect(region(admin, "Copy")).toContainText("4,321");

  await confirm(admin, button(admin, "Delete"), "Cancel");
  await turnTo(admin, "Saves");
  await find(admin, { Flag: "pardoned=false" });
  await expect(admin.getByText("No save was found.")).toBeVisible();
  await find(admin, { Flag: "pardoned", "Next scenario": "dunes", "Game date from": "200" });
  await link(admin, "Copy").click();
  await confirm(admin, button(admin, "Delete"), "Delete the save");
  await expect(rowWith(admin, "drill")).toHaveCount(1);
}

async function query(admin: Page): Promise<void> {
  const result = region(admin, "Result");
  const run = async (sql: string) => {
    await admin.getByLabel("Query").fill(sql);
    await admin.keyboard.press("Control+Enter");
  };
  await turnTo(admin, "SQL");
  for (const [label] of EXAMPLES) {
    const answer = admin.waitForResponse(/api\/sql$/);
    await button(admin, label).click();
    expect((await answer).status(), label).toBe(200);
    await expect(result).toBeVisible();
  }
  await button(admin, "Hardest scenarios").click();
  await expect(result.getByRole("cell")).toHaveText(["ford", "1", "100", "1"]);
  await run("DELETE FROM save");
  await expect(admin.getByRole("alert")).toBeVisible();
  await run("SELECT name, 9007199254740993 AS name FROM save");
  await expect(result.getByRole("cell")).toHaveText([HOSTILE, "9007199254740993"]);
  await expectSound(admin);
  await admin.getByLabel("Show as").selectOption("JSON");
  expect(JSON.parse(await result.locator("pre").innerText())).toEqual([
    { name: HOSTILE, "name:2": "9007199254740993" },
  ]);
  await admin.getByLabel("Show as").selectOption("CSV");
  expect(readFileSync(await downloaded(button(result, "Download")), "utf8")).toContain(
    `'${HOSTILE}`,
  );
}

async function announce(admin: Page, player: Page): Promise<void> {
  await turnTo(admin, "Live");
  await admin.getByLabel("A line for every player").fill(INSULT);
  await button(admin, "Announce").click();
  await expect(region(player, "Announcement").getByRole("status")).toHaveText(INSULT);
  await expect(button(region(player, "Announcement"), "Dismiss")).toBeInViewport({ ratio: 1 });
  await expect(region(admin, "Connections")).toContainText(HOSTILE);
  await expectSound(admin);
  await button(admin, "Take it down").click();
  await expect(region(player, "Announcement")).toBeHidden();
}

async function reportAndBan(admin: Page, host: Page, guest: Page): Promise<void> {
  await guest.getByLabel("Message").fill(INSULT);
  await button(guest, "Send").click();
  for (const step of ["Mute, block or report", "Report", "Send report"])
    await button(host, step).click();
  await expect(host.getByText("Reported.")).toBeVisible();

  await turnTo(admin, "Reports");
  const report = rowWith(admin, INSULT);
  await expectSound(admin);
  await complete(button(report, "Ban"), { Reason: "Mind your <b>tongue</b>" });
  await expect(heading(guest, "This account is banned")).toBeVisible();
  await button(guest, "Try again").click();
  await expect(guest.getByRole("alert")).toContainText("Mind your <b>tongue</b>");
  await button(report, "Resolve").click();
  await expect(report).toBeHidden();

  await turnTo(admin, "Accounts");
  await expect(rowWith(admin, HOSTILE)).toContainText("banned");
  await expectSound(admin);
  await button(admin, "Lift the ban").click();
  await expect(button(rowWith(admin, HOSTILE), "Ban")).toBeVisible();
  await button(guest, "Try again").click();
  await expect(gold(guest)).toBeVisible();
}

async function endBattle(admin: Page, host: Page): Promise<void> {
  await button(host, "March to battle").click();
  await expect(host).toHaveURL(/battle/);
  await turnTo(admin, "Live");
  await confirm(admin, button(region(admin, "Rooms"), "End"), "End the battle");
  await expect(heading(host, "Draw")).toBeVisible();
  await link(region(admin, "Rooms"), HOSTILE).click();
  await turnTo(admin, "Battles");
  await expect(rowWith(admin, "dunes")).toContainText("no winner");
  await expect(rowWith(admin, "ford")).toContainText("player won");
  await expectSound(admin);
}

async function resetPassword(admin: Page, player: Page): Promise<void> {
  const enter = async (form: string, password: string) => {
    const fields = player.getByRole("form", { name: form });
    await fields.getByLabel("Name").fill("Mengde");
    await fields.getByLabel("Password").fill(password);
    await fields.getByRole("button").click();
    await expect(player.getByTestId("whoami")).toHaveText("Mengde");
  };
  await openTab(player, "Account");
  await enter("Keep this account", "soon forgotten");
  await turnTo(admin, "Accounts");
  await confirm(admin, button(admin, "Reset password"), "Reset it");
  const password = await admin.getByLabel("New password").inputValue();
  await admin.keyboard.press("Escape");
  await link(player, "Sign in").click();
  await enter("Sign in", password);
}

test("the console's pages act on saves and players, whose text stays text", async ({
  server,
  visit,
}) => {
  const admin = await openConsole(server, visit);
  const host = await beforeTheDunes(visit, HOSTILE);
  const guest = await invite(visit, host, HOSTILE);

  await test.step("a save is found, mended and rolled back", () => mendSave(admin, host));
  await test.step("it is exported, imported and deleted", () => copyAndDelete(admin));
  await test.step("SQL", () => query(admin));
  await test.step("an announcement reaches a player", () => announce(admin, host));
  await test.step("a report leads to a ban", () => reportAndBan(admin, host, guest));
  await guest.close();
  await test.step("a battle is ended", () => endBattle(admin, host));
  await host.goto(server.url);
  await test.step("a password is reset", () => resetPassword(admin, host));

  await turnTo(admin, "Upkeep");
  await button(admin, "Back up now").click();
  await expect(region(admin, "Backups").getByRole("row")).toHaveCount(2);
  await button(admin, "Reload content").click();
  await expect(region(admin, "Content")).toContainText("It has not changed.");
  await confirm(admin, button(admin, "Prune now"), "Prune");
  await expect(region(admin, "Pruning")).toContainText("Deleted 0 battles");
  await expectSound(admin);

  await turnTo(admin, "Audit log");
  await expect(rowWith(admin, "Mind your <b>tongue</b>")).toContainText("ban");
  await expectSound(admin);
  await turnTo(admin, "Overview");
  await expect(admin.getByRole("figure", { name: "Sockets and rooms" })).toBeVisible();
  await expectSound(admin);
});
