import { expect } from "@playwright/test";
import { Field } from "./support/field";
import { test } from "./support/fixtures";
import { button, heading, invitationOf, joinAs } from "./support/pages";
import { takeTurn } from "./support/table";

test("a skirmish is joined by link, watched, played by both sides and resigned", async ({
  visit,
}) => {
  const blue = new Field(await visit());
  await button(blue.page, "Challenge a friend").click();
  const link = await invitationOf(blue.page);
  const red = new Field(await visit(link));
  await joinAs(red.page, "Red");
  const watcher = new Field(await visit(link));
  await button(watcher.page, "Just watch").click();

  for (const { page } of [blue, red]) await button(page, "Ready").click();
  await expect(red.phase).toHaveText("Turn 1 · Enemy phase");
  await expect(button(red.page, "End turn")).toBeDisabled();
  await takeTurn(blue, [red, watcher]);
  await takeTurn(red, [blue, watcher]);
  await expect(blue.phase).toHaveText("Turn 2 · Your phase");

  await red.page.goto(link);
  await button(red.page, "Resign").click();
  await button(red.page.getByRole("dialog"), "Resign").click();
  await expect(heading(red.page, "Defeat")).toBeVisible();
  await expect(heading(blue.page, "Victory")).toBeVisible();
  await watcher.page.reload();
  await expect(heading(watcher.page, "Blue wins")).toBeVisible();
});

test("the computer answers in a skirmish, which is found again from the home page", async ({
  visit,
}) => {
  const field = new Field(await visit());
  const { page } = field;
  await button(page, "Fight the computer").click();
  await button(page, "Begin battle").click();
  const before = await field.figures("foe");
  expect(before).toHaveLength(12);
  await expect(page.getByTestId("fog")).toHaveCount(0);
  await expect(page.getByRole("list", { name: /Legend|Turn order/ })).toHaveCount(0);
  await expect(button(page, "Foes' sight")).toHaveCount(0);
  await takeTurn(field, []);
  await expect(field.phase).toHaveText("Turn 2 · Your phase");
  expect(await field.figures("foe")).not.toEqual(before);

  await page.getByRole("link", { name: "Home" }).click();
  await page.getByRole("link", { name: /Skirmish/ }).click();
  await takeTurn(field, []);
  await expect(field.phase).toHaveText("Turn 3 · Your phase");
});
