import { expect, type Page } from "@playwright/test";
import { type Cell, Field } from "./support/field";
import { DRILL_PACK, test } from "./support/fixtures";
import { button, heading, invitationOf, joinAs, region, startCampaign } from "./support/pages";

const names = async (field: Field, side?: string) =>
  (await field.figures(side)).map(({ name }) => name);

const halt = ({ page }: Field) => page.getByRole("status").filter({ hasText: "stops" });

async function enterGranary(page: Page): Promise<Field> {
  await page.getByLabel("Story").selectOption({ label: "Behind Yuan Shao's Lines" });
  await startCampaign(page, "Spies");
  await button(page, "March to battle").click();
  await button(page, "Begin battle").click();
  const field = new Field(page);
  await expect(field.phase).toHaveText("Turn 1 · Scout's turn");
  return field;
}

/** Clicks a cell, and clicks it again for as long as the sight of a guard stops the spy short. */
async function sneak(field: Field, spy: string, to: Cell): Promise<void> {
  const row = field.row(spy);
  await field.settled();
  for (let at = await row.getAttribute("data-cell"); at !== to.join(","); ) {
    await field.select(spy);
    await field.click(to);
    await expect(row).not.toHaveAttribute("data-cell", at ?? "");
    await field.settled();
    at = await row.getAttribute("data-cell");
  }
}

async function playTurn(field: Field, spy: string, ...moves: Cell[]): Promise<void> {
  await field.settled();
  await expect(field.phase).toContainText(`${spy}'s turn`);
  for (const to of moves) await sneak(field, spy, to);
  await field.settled();
  await field.endTurn();
}

test("two spies who time the patrols leave the granary unnoticed", async ({ visit }) => {
  const page = await visit();
  const field = await enterGranary(page);

  await test.step("the guards are hidden, and the cake is described", async () => {
    await expect(field.turnOrder).toHaveText(["Scout 5", "Courier 5"]);
    expect(await names(field)).toEqual(["Scout", "Courier"]);
    await expect(page.locator("body")).not.toContainText(/(Yard|Gate) Guard/);
    await field.hover([0, 2]);
    await expect(page.getByRole("tooltip")).toContainText("Somebody's supper, left on a sack.");
    await field.hover([13, 1]);
    await expect(page.getByRole("tooltip")).toContainText("Exit");
  });

  await test.step("a walk stops where a guard comes into view", async () => {
    await field.select("Scout");
    await field.click([3, 1]);
    await expect(halt(field)).toContainText("The rest of the move is kept.");
    expect(await field.figures()).toMatchObject([
      { name: "Scout", cell: [2, 1] },
      { name: "Courier" },
      { name: "Yard Guard", cell: [4, 1] },
    ]);
    await field.move("Scout", [3, 1]);
    await expect(halt(field)).toBeHidden();
    await expect(field.turnOrder).toHaveText(["Scout 3", "Courier 5", "Yard Guard 3"]);
  });

  await test.step("his cone is shown, and a walk into it is warned of", async () => {
    const [scout, , guard] = await field.figures();
    await field.hover([3, 3]);
    await expect(page.getByText("This walk would be seen.")).toBeVisible();
    await expect(field.canvas).toHaveAttribute("data-cones", `${scout?.id} ${guard?.id}`);
    await button(page, "Foes' sight").click();
    await expect(field.canvas).toHaveAttribute("data-cones", `${scout?.id}`);
    await button(page, "Foes' sight").click();
  });

  await test.step("a stone's noise is shown before it is thrown", async () => {
    await button(page, /^Throw Stone/).click();
    await field.click([6, 0]);
    await expect(region(page, "Forecast")).toContainText("Yard Guard would hear it.");
    // Noise 3 and hearing 5 carry eight cells from the thrower, through walls.
    const earshot = (await field.canvas.getAttribute("data-earshot"))?.split(" ");
    expect(earshot).toContain("11,1");
    expect(earshot).not.toContain("12,1");
    await button(page, "Cancel").click();
    await button(page, /^Throw Stone/).click();
  });

  await playTurn(field, "Scout", [5, 0]);
  await playTurn(field, "Courier", [3, 1]);
  await playTurn(field, "Courier", [4, 3], [5, 5]);
  await playTurn(field, "Scout", [6, 0], [7, 2]);
  await playTurn(field, "Courier", [6, 5]);
  await playTurn(field, "Scout", [7, 4]);
  await playTurn(field, "Courier");
  await playTurn(field, "Scout", [7, 7], [10, 7]);
  await playTurn(field, "Courier", [7, 6], [9, 7]);
  await playTurn(field, "Scout", [11, 7]);
  await playTurn(field, "Courier", [9, 8], [12, 8]);
  await playTurn(field, "Scout");
  await playTurn(field, "Scout", [12, 5], [12, 2]);
  await playTurn(field, "Courier", [12, 5], [13, 3]);
  for (const spy of ["Scout", "Courier"]) {
    await expect(field.phase).toContainText(`${spy}'s turn`);
    await sneak(field, spy, [13, 1]);
    await button(page, /^Escape/).click();
    await expect(field.log).toContainText(`${spy} escapes.`);
  }

  await field.skipDialogue();
  await expect(heading(page, "Victory")).toBeVisible();
  await expect(field.log).toContainText("Gate Guard comes into view.");
  await expect(field.log).not.toContainText(/Guard (spots|grows|hears)/);
  await button(page, "Return to camp").click();
  await expect(page.getByTestId("gold")).toContainText("100");
});

test("a guard goes to where a stone fell, and a spy whom he spots gets an emergency turn", async ({
  visit,
}) => {
  const page = await visit();
  const field = await enterGranary(page);
  const guard = field.row("Yard Guard");
  await sneak(field, "Scout", [3, 1]);
  await button(page, /^Throw Stone/).click();
  await field.click([8, 1]);
  await button(page, "Use Throw Stone").click();
  await expect(guard).toContainText("Heard something");
  await playTurn(field, "Scout");

  await button(page, /^Caltrops/).click();
  await field.click([1, 1]);
  await button(page, "Use Caltrops").click();
  await field.move("Courier", [0, 2]);
  await field.hover([1, 1]);
  await expect(page.getByRole("tooltip")).toContainText("Your trap");
  await button(page, /^Pick up Millet Cake/).click();
  await page.getByText("Drop an item").click();
  await button(page, "Drop Millet Cake").click();
  await expect(field.log).toContainText("Courier drops Millet Cake.");
  await button(page, /^Crouch/).click();
  await expect(region(page, "Unit")).toContainText("crouching");
  await button(page, "Wait facing north").click();
  await expect(field.row("Courier")).toHaveAttribute("data-facing", "north");
  await expect(guard).toHaveAttribute("data-cell", "8,1");

  await playTurn(field, "Scout", [6, 1]);
  await playTurn(field, "Courier");
  await playTurn(field, "Courier");
  await expect(field.phase).toHaveText("Turn 3 · Scout's emergency turn");
  await expect(page.getByRole("alert")).toContainText(/Scout is spotted!.*No move is left\./);
  await expect(guard).toContainText("Alert");
  await field.endTurn();
  await expect(field.log).toContainText("Yard Guard shouts an alarm!");
  await expect(field.log).not.toContainText("phase");
});

/** Moves one unit and ends the phase. */
async function advance(field: Field, name: string, to: Cell): Promise<void> {
  await expect(field.phase).toContainText("Your phase");
  await field.move(name, to);
  await field.endTurn();
  await button(field.page.getByRole("dialog"), "End turn").click();
}

test("in a night raid each side sees only itself until they meet", async ({ visit }) => {
  const blue = new Field(await visit());
  await region(blue.page, "Skirmish")
    .getByLabel("Battlefield")
    .selectOption({ label: "Night Raid on Wuchao" });
  await button(blue.page, "Challenge a friend").click();
  const red = new Field(await visit(await invitationOf(blue.page)));
  await joinAs(red.page, "Red");
  for (const { page } of [blue, red]) await button(page, "Ready").click();
  await expect(blue.phase).toHaveText("Turn 1 · Your phase");
  await expect(red.phase).toHaveText("Turn 1 · Enemy phase");
  const raiders = ["Cao Cao", "Yue Jin", "Xu Chu", "Xu Huang", "Shi Huan"];
  const keepers = ["Chunyu Qiong", "Sui Yuanjin", "Han Juzi", "Zhao Rui", "Lü Weihuang"];
  expect(await names(blue)).toEqual(raiders);
  expect(await names(red)).toEqual(keepers);

  // They end two paces apart, with the grain sacks between them.
  await advance(blue, "Yue Jin", [5, 4]);
  await advance(red, "Sui Yuanjin", [7, 4]);
  await expect(blue.phase).toHaveText("Turn 2 · Your phase");
  await expect(red.phase).toHaveText("Turn 2 · Enemy phase");
  await expect(blue.page.locator("body")).not.toContainText(new RegExp(keepers.join("|")));
  await expect(red.page.locator("body")).not.toContainText(new RegExp(raiders.join("|")));

  await blue.move("Yue Jin", [7, 3]);
  await expect(red.row("Yue Jin")).toHaveAttribute("data-cell", "7,3");
  expect(await names(red, "foe")).toEqual(["Yue Jin"]);
  expect(await names(blue, "foe")).toEqual(["Sui Yuanjin"]);
});

test.describe("without fog", () => {
  test.use({ pack: DRILL_PACK });

  test("moves are undone one by one, and a line is aimed by direction", async ({ visit }) => {
    const page = await visit();
    const field = new Field(page);
    await button(page, "Fight the computer").click();
    await button(page, "Begin battle").click();
    await field.move("Gunner", [1, 0]);
    await field.move("Gunner", [2, 0]);
    await expect(field.turnOrder.first()).toHaveText("Gunner 1");
    for (const counter of [3, 5]) {
      await button(page, "Undo move").click();
      await expect(field.turnOrder.first()).toHaveText(`Gunner ${counter}`);
    }
    await expect(field.row("Gunner")).toHaveAttribute("data-facing", "west");

    await field.move("Gunner", [1, 1]);
    await button(page, /^Shot/).click();
    await field.click([2, 1]);
    await expect(region(page, "Forecast")).toContainText("Sleeper: 2 damage");
    await expect(field.canvas).toHaveAttribute("data-area", /^2,1 3,1 4,1/);
    await button(page, "Use Shot").click();
    await expect(field.log).toContainText("Shot hits Sleeper: −2 HP.");
    await expect(field.row("Sleeper")).toContainText("Alert");
    await expect(button(page, "Undo move")).toBeDisabled();
  });
});
