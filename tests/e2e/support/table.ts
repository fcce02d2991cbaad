// Sets up skirmishes the way that players do.
import { expect, type Page } from "@playwright/test";
import { Field } from "./field";
import type { Visit } from "./fixtures";
import { button, confirm, invitationOf, joinAs, region, renameTo } from "./pages";

/** The text to pick in each of the form's lists, or true for a box to tick. */
export type Terms = Record<string, string | true>;

export async function openRoom(page: Page, terms: Terms): Promise<void> {
  const form = region(page, "Skirmish");
  await form.getByText("Fog, teams, draft and clock").click();
  for (const [name, choice] of Object.entries(terms)) {
    if (choice === true) await form.getByRole("checkbox", { name }).check();
    else await form.getByRole("combobox", { name }).selectOption({ label: choice });
  }
  await button(form, /^(Challenge a friend|Open a room)$/).click();
  await expect(region(page, "Room")).toBeVisible();
}

/** Wen and Mei, at the start of Wen's first turn as blue. */
export async function duel(visit: Visit, terms: Terms = {}) {
  const blue = new Field(await visit());
  await renameTo(blue.page, "Wen");
  await openRoom(blue.page, { Battlefield: "The Bridge", ...terms });
  const invitation = await invitationOf(blue.page);
  const red = new Field(await visit(invitation));
  await joinAs(red.page, "Mei");
  for (const { page } of [blue, red]) await button(page, "Ready").click();
  await expect(blue.phase).toHaveText("Turn 1 · Your phase");
  await expect(red.phase).toHaveText("Turn 1 · Enemy phase");
  return { blue, red, invitation };
}

/** Moves one unit and ends the phase, checking that the other pages see it. */
export async function takeTurn(mover: Field, onlookers: Field[]): Promise<void> {
  await expect(mover.phase).toContainText("Your phase");
  const [unit] = await mover.figures("own");
  if (!unit) throw new Error("The player has no unit.");
  await mover.select(unit.name);
  const [to] = await mover.moves();
  if (!to) throw new Error(`${unit.name} has nowhere to go.`);
  await mover.move(unit.name, to);
  for (const other of onlookers) {
    await expect(other.row(unit.name)).toHaveAttribute("data-cell", to.join(","));
  }
  await mover.endTurn();
  await button(mover.page.getByRole("dialog"), "End turn").click();
}

/** Ends a turn in which some unit has had no orders. */
export const pass = ({ page }: Field) => confirm(page, button(page, "End turn"), "End turn");

export const resign = ({ page }: Field) => confirm(page, button(page, "Resign"), "Resign");
