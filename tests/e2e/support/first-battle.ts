// The small pack's first battle: Cao Cao at 1,3 and Xiahou Dun at 1,4, against three rebels.
import { expect } from "@playwright/test";
import { Field } from "./field";
import type { Visit } from "./fixtures";
import { button, region } from "./pages";

/** A newcomer who has clicked once, and is being told the opening lines. */
export async function playNow(visit: Visit): Promise<Field> {
  const page = await visit();
  await button(page, /^Play now/).click();
  await expect(region(page, "Dialogue")).toContainText("Farmers, cousin.");
  await expect(page.getByRole("banner")).toContainText("Battle begins");
  return new Field(page);
}

export async function firstTurn(visit: Visit): Promise<Field> {
  const field = await playNow(visit);
  await field.skipDialogue();
  await expect(field.phase).toHaveText("Turn 1 · Your phase");
  return field;
}
