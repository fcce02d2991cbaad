// The pictures that are kept in the repository. scripts/pictures runs this from its root.
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { expect } from "@playwright/test";
import { Field } from "../support/field";
import { test } from "../support/fixtures";
import { button, region, renameTo } from "../support/pages";
import { pass } from "../support/table";

const PUBLIC = "clients/web/public";
const ICONS = [
  { name: "icon-192", size: 192, margin: 0 },
  { name: "icon-512", size: 512, margin: 0 },
  // A launcher may crop this one to a circle of four fifths of its width.
  { name: "icon-maskable", size: 512, margin: 90 },
];

test.use({ pack: "" });

test("icons", async ({ page }) => {
  const svg = readFileSync(`${PUBLIC}/icon.svg`, "utf8");
  for (const { name, size, margin } of ICONS) {
    await page.setViewportSize({ width: size, height: size });
    const ground = margin > 0 ? "#a8322a" : "none";
    await page.setContent(
      `<body style="margin: ${margin}px; display: grid; background: ${ground}">${svg}`,
    );
    await page.screenshot({ path: `${PUBLIC}/${name}.png`, omitBackground: true });
  }
});

async function aim(field: Field): Promise<void> {
  for (const { name } of await field.figures("own")) {
    await field.select(name);
    const targets = (await field.canvas.getAttribute("data-targets"))?.split(" ");
    const target = (await field.figures("foe")).find(({ id }) => targets?.includes(id));
    if (target) return field.click(target.cell);
    await field.page.keyboard.press("Escape");
  }
  throw new Error("Nobody has a foe within reach: stage another moment.");
}

test("screenshot", async ({ visit }) => {
  const field = new Field(await visit());
  const { page } = field;
  await renameTo(page, "Mengde");
  await button(page, "Fight the computer").click();
  await button(page, "Begin battle").click();
  await button(page, "Skip tutorial").click();
  // The foe comes within reach.
  await pass(field);
  await expect(field.phase).toHaveText("Turn 2 · Your phase");
  await aim(field);
  await expect(region(page, "Forecast")).toBeVisible();
  await expect(page.locator(".toast")).toHaveCount(0);
  await page.screenshot({ path: "docs/screenshot.png" });
  execFileSync("pngquant", ["--force", "--strip", "--ext", ".png", "docs/screenshot.png"]);
});
