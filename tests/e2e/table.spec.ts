import { fromBinary, toBinary } from "@bufbuild/protobuf";
import { expect, type Page } from "@playwright/test";
import { ServerFrameSchema } from "../../clients/web/src/gen/guandu/v1/wire_pb";
import { Field } from "./support/field";
import { DRILL_PACK, test } from "./support/fixtures";
import { button, confirm, heading, link, refusal, region, renameTo } from "./support/pages";
import { duel, openRoom, pass, resign } from "./support/table";

const seats = (page: Page, side: string) =>
  page.getByRole("list", { name: `${side} seats` }).getByRole("listitem");

async function spent(page: Page): Promise<number> {
  return Number(await page.getByTestId("budget").locator("strong").textContent());
}

test("a public room for four is found in the lobby, filled, drafted and begun", async ({
  visit,
}) => {
  const [host, mei, pest] = [await visit(), await visit(), await visit()];
  for (const [page, name] of [
    [host, "Wen"],
    [mei, "Mei"],
    [pest, "Pest"],
  ] as const)
    await renameTo(page, name);
  await openRoom(host, { Public: true, Players: "Two a side", Armies: "Points draft" });
  await expect(region(host, "Room")).toContainText("were friends as young men");

  await link(region(pest, "Lobby"), /3 free seats.*Wen guest.*Two a side · Draft/).click();
  await button(seats(pest, "Red").first(), "Sit here").click();
  await link(region(mei, "Lobby"), /2 free seats.*Pest/).click();
  await button(seats(mei, "Blue").last(), "Sit here").click();
  await expect(seats(host, "Blue")).toHaveText([/Wen/, /Mei/]);
  await expect(button(mei, /Kick|Add computer/)).toHaveCount(0);

  await confirm(host, button(seats(host, "Red").first(), "Kick"), "Kick");
  await expect(heading(pest, "This game cannot be opened")).toBeVisible();
  await pest.reload();
  await expect(heading(pest, "This game cannot be opened")).toBeVisible();
  await button(mei, "Leave seat").click();
  await button(seats(mei, "Blue").last(), "Sit here").click();
  await button(seats(mei, "Red").first(), "Move here").click();
  await expect(seats(host, "Red")).toHaveText([/Mei/, /Free/]);
  for (const side of ["Blue", "Red"])
    await button(seats(host, side).last(), "Add computer").click();
  await expect(seats(mei, "Red")).toHaveText([/Mei/, /Computer/]);
  await expect(seats(mei, "Blue")).toHaveText([/Wen/, /Computer/]);

  const army = region(mei, "Your army").getByRole("listitem");
  const name = await army
    .filter({ has: button(mei, /^Bench/) })
    .last()
    .getAttribute("data-name");
  const row = army.and(mei.locator(`[data-name="${name}"]`));
  const cost = Number.parseInt((await row.locator(".note").textContent()) ?? "", 10);
  const before = await spent(mei);
  expect(cost).toBeGreaterThan(0);
  await button(row, `Bench ${name}`).click();
  await expect.poll(() => spent(mei)).toBe(before - cost);
  await button(row, `Field ${name}`).click();
  await expect.poll(() => spent(mei)).toBe(before);
  await button(army, /^Field/)
    .first()
    .click();
  await expect(refusal(mei)).toContainText("points");
  await button(row, `Bench ${name}`).click();

  const computers = region(host, "Your army").getByRole("listitem").filter({ hasText: "Computer" });
  const hostSpent = await spent(host);
  await button(computers, /^Bench/)
    .first()
    .click();
  await expect.poll(() => spent(host)).toBeLessThan(hostSpent);

  await button(mei, "Ready").click();
  await expect(seats(host, "Red").first()).toContainText("✓ Ready");
  await button(mei, "Not ready").click();
  await expect(seats(host, "Red").first()).toContainText("Getting ready");
  for (const page of [host, mei]) await button(page, "Ready").click();
  const blue = new Field(host);
  await expect(blue.phase).toHaveText("Turn 1 · Your phase");
  await expect(row).toContainText("in reserve");
  await blue.settled();
  await pass(blue);
  await expect(new Field(mei).phase).toHaveText("Turn 1 · Your phase");
});

test.describe("on the bridge", () => {
  test.use({ pack: DRILL_PACK });

  test("a draw is declined and then agreed, and the rematch swaps the sides", async ({ visit }) => {
    const { blue, red } = await duel(visit);
    await button(blue.page, "Offer draw").click();
    await button(red.page, "Decline").click();
    await expect(blue.page.getByText("has offered a draw")).toBeHidden();
    await button(red.page, "Offer draw").click();
    await expect(blue.page.getByText("Red offers a draw.")).toBeVisible();
    await button(blue.page, "Accept").click();
    for (const { page } of [blue, red])
      await expect(region(page, "Result")).toContainText("DrawA draw was agreed on turn 1.");

    const old = blue.page.url();
    await button(blue.page, "Rematch").click();
    await expect(region(red.page, "Result")).toContainText("Wen asks for a rematch.");
    await button(red.page, "Accept the rematch").click();
    for (const { page } of [blue, red]) {
      await expect(seats(page, "Blue")).toHaveText([/Mei/]);
      await expect(seats(page, "Red")).toHaveText([/Wen/]);
    }
    await blue.page.goto(old);
    await link(blue.page, "Go to the rematch").click();
    await expect(blue.page).toHaveURL(red.page.url());
  });

  test("a player who was away is told that it is their turn, and is shown the one they missed", async ({
    visit,
  }) => {
    const { blue, red } = await duel(visit);
    await blue.move("West Blade", [1, 0]);
    await pass(blue);
    await link(blue.page, "Home").click();
    await expect(region(blue.page, "Your games")).toContainText("their turn");
    await red.move("East Rider", [6, 2]);
    await pass(red);
    await link(region(blue.page, "Your games"), /your turn/).click();

    await button(blue.page, "Show the turn I missed").click();
    await expect(button(blue.page, "Step forward")).toBeDisabled();
    await expect(blue.row("East Rider")).toHaveAttribute("data-cell", "6,2");
    await blue.page.getByRole("slider").press("Home");
    await expect(blue.row("East Rider")).toHaveAttribute("data-cell", "8,2");
    await expect(blue.row("West Blade")).toHaveAttribute("data-cell", "1,0");
    await button(blue.page, "Back to the battle").click();
    await expect(blue.phase).toHaveText("Turn 2 · Your phase");
    await blue.move("West Blade", [2, 0]);
  });

  test("an onlooker under fog is told why the field is empty, and sees each side afterwards", async ({
    visit,
  }) => {
    const { blue, invitation } = await duel(visit, { "Fog of war": true });
    const watcher = new Field(await visit(invitation));
    await button(watcher.page, "Just watch").click();
    await expect(watcher.page.getByText("This battle is fought under fog.")).toBeVisible();
    expect(await watcher.figures()).toEqual([]);
    await resign(blue);
    await expect(region(watcher.page, "Result")).toContainText("Red winsBlue resigned on turn 1.");
    await link(watcher.page, "Watch the replay").click();
    for (const [side, own, hidden] of [
      ["Red", "East", "West"],
      ["Blue", "West", "East"],
    ]) {
      await button(watcher.page, `${side}'s view`).click();
      await expect(button(watcher.page, `${side}'s view`)).toHaveAttribute("aria-pressed", "true");
      await watcher.page.getByRole("slider").press("Home");
      await expect(watcher.row(`${own} Blade`)).toBeVisible();
      await expect(watcher.row(`${hidden} Blade`)).toHaveCount(0);
    }
  });

  test("a replay that is too long for one answer is shown to its end", async ({ visit }) => {
    const { blue } = await duel(visit);
    const { page } = blue;
    for (let round = 0; round < 50; round++) {
      await blue.move("West Blade", [1, 0]);
      await button(page, "Undo move").click();
      await expect(blue.row("West Blade")).toHaveAttribute("data-cell", "0,0");
    }
    await blue.move("West Blade", [3, 1]);
    await resign(blue);
    await link(page, "Watch the replay").click();
    await page.getByRole("slider").press("End");
    expect(Number(await page.getByRole("slider").inputValue())).toBeGreaterThan(100);
    await expect(page.getByRole("banner")).toContainText("Battle over");
    await expect(blue.row("West Blade")).toHaveAttribute("data-cell", "3,1");
  });

  test("an absence is counted down, and a seat is taken back from a stand-in", async ({
    visit,
  }) => {
    const { blue, red, invitation } = await duel(visit, {
      "Wait for the absent": "1 hour",
      "A player who is gone": "Gets a stand-in",
    });
    await link(red.page, "Home").click();
    await expect(blue.page.getByTestId("absence")).toHaveText(
      /^Mei guest is away, and is replaced in [\d:]+$/,
    );
    await red.page.goto(invitation);
    await expect(blue.page.getByTestId("absence")).toBeHidden();

    await confirm(red.page, button(red.page, "Leave the battle"), "Leave");
    await expect(blue.page.getByRole("list", { name: "Players" })).toContainText(
      "computer stands in",
    );
    await pass(blue);
    await expect(blue.phase).toHaveText("Turn 2 · Your phase");
    await button(red.page, "Take your seat back").click();
    await expect(blue.page.getByRole("list", { name: "Players" })).not.toContainText("stands in");
    await pass(blue);
    await expect(red.phase).toHaveText("Turn 2 · Your phase");
    await expect(button(red.page, "End turn")).toBeEnabled();
  });

  test("clocks count in the server's time, and warn when they are low", async ({ visit }) => {
    const {
      blue: { page },
    } = await duel(visit, { Clock: "Days per turn", "Each turn": "2 days" });
    await expect(page.getByLabel("Blue clock")).toHaveText("1d 23h");
    await expect(page.getByRole("alert")).toBeHidden();

    const allButHalfAnHour = BigInt(47.5 * 3_600_000);
    await page.routeWebSocket(/\/ws/, (socket) => {
      socket.connectToServer().onMessage((bytes) => {
        const frame = fromBinary(ServerFrameSchema, Buffer.from(bytes));
        for (const { kind } of frame.messages)
          if (kind.case === "welcome" || kind.case === "pong")
            kind.value.serviceTimeMs += allButHalfAnHour;
        socket.send(Buffer.from(toBinary(ServerFrameSchema, frame)));
      });
    });
    await page.reload();
    await expect(page.getByLabel("Blue clock")).toHaveText(/^2\d:\d\d$/);
    await expect(page.getByRole("alert")).toHaveText("Time is short!");
  });
});
