// Steps through the two-chapter campaign in ../pack, where every blow of the player's hits.
import { expect, type Page } from "@playwright/test";
import { Field } from "./field";
import type { Visit } from "./fixtures";
import { button, heading, startCampaign } from "./pages";

export async function marchToFord(page: Page): Promise<Field> {
  await button(page, "March to battle").click();
  await button(page, "Next").click();
  return new Field(page);
}

/** A newcomer with a new save, in deployment at the ford. */
export async function atTheFord(visit: Visit, saveName = "Drill"): Promise<Field> {
  const page = await visit();
  await startCampaign(page, saveName);
  return marchToFord(page);
}

export async function begin(field: Field): Promise<void> {
  await button(field.page, "Begin battle").click();
  await expect(field.phase).toHaveText("Turn 1 · Your phase");
}

export async function winFord(field: Field): Promise<void> {
  await begin(field);
  await field.select("Captain");
  await field.strike("Thief");
  await field.skipDialogue();
  await expect(heading(field.page, "Victory")).toBeVisible();
  await button(field.page, "Return to camp").click();
}

/** A newcomer in camp before the second chapter, with 1000 gold, a wine and a drum. */
export async function beforeTheDunes(visit: Visit, saveName = "Drill"): Promise<Page> {
  const field = await atTheFord(visit, saveName);
  const { page } = field;
  await winFord(field);
  await button(page, /^Hire the ferryman/).click();
  await page.getByRole("link", { name: "Next: The Dunes" }).click();
  await expect(button(page, "March to battle")).toBeVisible();
  return page;
}
