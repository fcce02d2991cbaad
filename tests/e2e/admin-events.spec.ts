import { expect, type Page } from "@playwright/test";
import { ACTION_EXAMPLES, conditionExamples } from "../../clients/web/src/admin/events/vocabulary";
import {
  complete,
  dialog,
  expectSound,
  openConsole,
  REFUSED,
  rowWith,
  send,
  turnTo,
} from "./support/console";
import { startConquest, turnMonth } from "./support/court";
import { test } from "./support/fixtures";
import { button, confirm, link, openTab, region } from "./support/pages";
import { worldPack } from "./support/world-pack";

test.use({ pack: worldPack, excusedErrors: REFUSED });

const NEWS = "A comet, red: [over] the Tower.";
const eventRow = (page: Page, id: number) =>
  page.getByRole("listitem", { name: `Row ${id}`, exact: true });

async function importRows(page: Page, rows: string[]): Promise<void> {
  const buffer = Buffer.from(`[${rows.join()}]`);
  await dialog(page)
    .getByLabel("File of rows")
    .setInputFiles({ name: "rows.json", mimeType: "application/json", buffer });
  await send(page, {});
}

test("an admin edits an event row in the console, and a player sees it fire", async ({
  server,
  visit,
}) => {
  const admin = await openConsole(server, visit);
  const player = await visit();
  const court = await startConquest(player, { world: "The Wolds", skipPeace: false });
  await court.lead("Hill");
  await openTab(player, "Chronicle");
  await turnTo(admin, "Saves");
  await rowWith(admin, "wolds").getByRole("link").click();
  await turnTo(admin, "Event rows");

  await test.step("a wrong row is refused in place, and the right one is stored", async () => {
    await button(eventRow(admin, 1), "Edit").press("Enter");
    await send(admin, { Condition: '["Date", "==", 200, 3]', Actions: '[["NewYeer"]]' });
    await expect(dialog(admin).getByRole("alert")).toContainText("NewYeer");
    await expect(dialog(admin).getByLabel("Condition")).toHaveValue('["Date", "==", 200, 3]');
    const actions = `[["NoticeToHistoryLog", "${NEWS}"], ["ChangeCity", "all", {"pop": 1.0}]]`;
    await send(admin, { Actions: actions });
    await expect(eventRow(admin, 1)).toContainText(NEWS);
    await expect(button(eventRow(admin, 1), "Edit")).toBeFocused();
    // 1.0 multiplies, whereas 1 would leave one inhabitant.
    await complete(button(eventRow(admin, 1), "Edit"), {});
    expect(server.query("SELECT action FROM event")[0]?.action).toMatch(/"pop": ?1\.0/);
    await expectSound(admin);
  });

  await test.step("a dry run foretells it, and changes nothing", async () => {
    await turnTo(admin, "Dry run");
    await admin.getByLabel("Months").fill("3");
    await button(admin, "Run").click();
    await expect(rowWith(admin, NEWS)).toContainText("200-03");
    await expect(region(admin, "What would change")).toContainText("officer");
    await expectSound(admin);
    expect(server.query("SELECT year, month FROM save")).toEqual([{ year: 200, month: 1 }]);
  });

  await test.step("it waits for its month, and the console says why", async () => {
    await turnMonth(court);
    await expect(court.panel).not.toContainText(NEWS);
    await turnTo(admin, "Event rows");
    await button(eventRow(admin, 1), "Why?").click();
    await expect(dialog(admin)).toContainText("Did not fire in 200-02");
    await expect(dialog(admin).getByRole("listitem")).toHaveText('fails ["Date", "==", 200, 3]');
    await admin.keyboard.press("Escape");

    await turnMonth(court);
    await expect(court.panel).toContainText(NEWS);
    await turnTo(admin, "Firings");
    await button(rowWith(admin, "200-03"), "Why?").click();
    await expect(dialog(admin)).toContainText("Fired in 200-03");
    await button(dialog(admin), "Close").click();
    await turnTo(admin, "History");
    await expect(rowWith(admin, NEWS)).toBeVisible();
  });

  await test.step("rows are added, reordered, deleted and imported", async () => {
    const order = admin.locator(".event-row strong");
    await turnTo(admin, "Event rows");
    await button(admin, "Add a row").click();
    await dialog(admin).getByText("Add an action").click();
    await button(dialog(admin), "Set a flag").click();
    await button(dialog(admin), "Delete this row, to fire once").click();
    await send(admin, {});
    await expect(eventRow(admin, 2)).toContainText('["SetFlag", "truce", true] ["DeleteEvent"]');
    await expect(order).toHaveText(["Row 1", "Row 2"]);
    await complete(button(eventRow(admin, 2), "Priority 1000"), { "higher runs first": "1001" });
    await expect(order).toHaveText(["Row 2", "Row 1"]);
    await confirm(admin, button(eventRow(admin, 2), "Delete"), "Delete the row");
    await expect(order).toHaveText(["Row 1"]);

    // These are all that the editor suggests, so none of them is one that the server refuses.
    const actions = ACTION_EXAMPLES.map(([, action]) => action).join();
    const rows = conditionExamples(200).map(([, when]) => `["MONTH", 5, ${when}, ${actions}]`);
    await button(admin, "Import rows").click();
    await importRows(admin, [...rows, '["MONTH", 5, ["Dote"], ["DeleteEvent"]]']);
    await expect(dialog(admin).getByRole("alert")).toContainText("Dote");
    await importRows(admin, rows);
    await expect(order).toHaveCount(1 + rows.length);
    await admin.keyboard.press("Escape");
  });

  await test.step("a rollback takes the news out of the player's chronicle", async () => {
    await turnTo(admin, "Checkpoints");
    await confirm(admin, button(rowWith(admin, "200-01").first(), "Roll back"), "Roll back");
    await expect(court.date).toHaveText("Year 200, month 1");
    await expect(court.panel).toContainText("The annals open.");
    await expect(court.panel).not.toContainText(NEWS);
    await expect(player.locator(".toast")).toContainText(/admin/i);
    await link(admin, "Changes").click();
    await expect(rowWith(admin, NEWS).first()).toBeVisible();
  });
});
