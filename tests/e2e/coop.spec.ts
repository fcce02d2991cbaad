import { expect } from "@playwright/test";
import { Field } from "./support/field";
import { OUTAGE, test } from "./support/fixtures";
import { button, gold, heading, invite, region, startCampaign } from "./support/pages";

test.use({ excusedErrors: OUTAGE });

const MOST_TURNS = 15;

const board = async (field: Field) =>
  (await field.figures()).map(({ name, cell, hp, done }) => ({ name, cell, hp, done }));

/** Gives orders to each of a player's units, and tells whether the battle is then over. */
async function leadArmy(field: Field): Promise<boolean> {
  for (const { name } of await field.figures("own")) {
    await field.lead(name);
    await field.skipDialogue();
    if (await region(field.page, "Result").isVisible()) return true;
  }
  return false;
}

/** Plays a turn for both players, and tells whether the battle is then over. */
async function playTurn(fields: [Field, Field], turn: number): Promise<boolean> {
  for (const [field, other] of [fields, [fields[1], fields[0]]] as const) {
    if ((await field.figures("own")).length === 0) continue;
    await expect
      .poll(async () => JSON.stringify(await board(field)) === JSON.stringify(await board(other)))
      .toBe(true);
    if (await leadArmy(field)) return true;
  }
  for (const field of fields) if ((await field.figures("own")).length > 0) await field.endTurn();
  for (const { page, phase } of fields) {
    const nextTurn = phase.filter({ hasText: `Turn ${turn + 1} · Your phase` });
    await expect(
      nextTurn.or(region(page, "Dialogue")).or(region(page, "Result")).first(),
    ).toBeVisible();
  }
  await fields[0].skipDialogue();
  return region(fields[0].page, "Result").isVisible();
}

test("two players win the first battle although the server is killed in the middle", async ({
  server,
  visit,
}) => {
  const host = await visit();
  await startCampaign(host, "Two cousins");
  const guest = await invite(visit, host, "Mei");
  await expect(host.getByRole("list", { name: "Players" })).toContainText("Mei");
  await expect(button(guest, "March to battle")).toBeHidden();
  await button(host, "March to battle").click();

  const fields: [Field, Field] = [new Field(host), new Field(guest)];
  for (const field of fields) await expect(field.page.locator("[data-side=own]")).toHaveCount(1);
  for (const { page } of fields) await button(page, "Ready").click();
  for (const field of fields) {
    await expect(region(field.page, "Dialogue")).toContainText("Xiahou Dun");
    await field.skipDialogue();
  }
  expect(await playTurn(fields, 1)).toBe(false);

  const before = await board(fields[0]);
  await server.stop("SIGKILL");
  for (const { page } of fields) await expect(page.getByText("Reconnecting")).toBeVisible();
  await server.start();
  for (const field of fields) {
    await expect(field.page.getByText("Reconnecting")).toBeHidden();
    await field.settled();
    await expect(field.phase).toHaveText("Turn 2 · Your phase");
    expect(await board(field)).toEqual(before);
  }

  for (let turn = 2; !(await playTurn(fields, turn)); turn++) expect(turn).toBeLessThan(MOST_TURNS);

  for (const field of fields) {
    const { page } = field;
    await expect(region(page, "Dialogue").or(region(page, "Result"))).toBeVisible();
    await field.skipDialogue();
    await expect(heading(page, "Victory")).toBeVisible();
    await button(page, "Return to camp").click();
    await button(page, "Continue the story").click();
    await button(page, "Skip story").click();
    await expect(page.getByRole("link", { name: "Next: Sishui Gate Vanguard" })).toBeVisible();
    await expect(region(page, "Spoils")).toContainText("300 gold");
    await expect(region(page, "Notices")).toContainText("Chancellor of Jinan");
  }

  const saves = server.query("SELECT id, name, gold, year, month, scenario_id FROM save");
  expect(saves).toMatchObject([{ name: "Two cousins", scenario_id: "002_sishui_gate" }]);
  const [save] = saves;
  // The months' events pay on top of the battle's 300.
  expect(save?.gold).toBeGreaterThan(300);
  for (const { page } of fields) {
    await expect(gold(page)).toHaveText(`${save?.gold}`);
    await expect(page.getByRole("banner")).toContainText(
      `Year ${save?.year}, month ${save?.month}`,
    );
  }
  const actions = server
    .query(
      `SELECT event.id, target, priority, condition, action FROM event
       JOIN save ON save.id = save_id ORDER BY priority DESC, event.id`,
    )
    .map(({ action }) => action)
    .join();
  expect(actions, "a yearly row stays").toContain("The harvest is in");
  expect(actions, "a row that deletes itself is gone").not.toContain("Chancellor of Jinan");
});
