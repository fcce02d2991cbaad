import { readFile } from "node:fs/promises";
import { expect, type Page } from "@playwright/test";
import { type Cell, Field } from "./support/field";
import { test } from "./support/fixtures";
import { button, confirm, heading, link, refusal, region } from "./support/pages";

/** The editor's page. A place on the map is in cells, and may lie between their centres. */
class Editor {
  constructor(readonly page: Page) {}

  get map() {
    return this.page.getByRole("application", { name: "Map" });
  }

  get findings() {
    return region(this.page, "Findings");
  }

  get json() {
    return this.page.getByLabel("The scenario's JSON");
  }

  field(name: string) {
    const { page } = this;
    const named = (role: "textbox" | "spinbutton" | "combobox") =>
      page.getByRole(role, { name, exact: true });
    return named("textbox").or(named("spinbutton")).or(named("combobox"));
  }

  async take(tool: string, options: Record<string, string> = {}): Promise<void> {
    await button(region(this.page, "Tools"), tool).click();
    for (const [name, label] of Object.entries(options))
      await this.field(name).selectOption({ label });
  }

  /** With one place, a click. */
  async drag(...places: Cell[]): Promise<void> {
    const { mouse } = this.page;
    const { x, y, width } = (await this.map.boundingBox()) ?? { x: 0, y: 0, width: 0 };
    const size = width / Number(await this.map.getAttribute("data-columns"));
    for (const [index, [across, down]] of places.entries()) {
      await mouse.move(x + (across + 0.5) * size, y + (down + 0.5) * size);
      if (index === 0) await mouse.down();
    }
    await mouse.up();
  }

  open(name: string, buffer: Buffer): Promise<void> {
    const file = { name, mimeType: "application/json", buffer };
    return this.page.getByLabel("Open", { exact: true }).setInputFiles(file);
  }

  async save() {
    const { page } = this;
    const [download] = await Promise.all([
      page.waitForEvent("download"),
      button(page, "Save").click(),
    ]);
    return { name: download.suggestedFilename(), bytes: await readFile(await download.path()) };
  }
}

const RICH = `// 官渡: a file with all that the editor does not show
{
  "name": "Ford of \\u5b98渡 🐎",  # a second kind of comment
  "10": 1.50, "2": 12345678901234567890, "__proto__": { "kept": [1e2, null] },
  "map": {
    "rows": [
      "GGGGG", // north bank
      "GGGGG",
      "GGGGG",
    ],
    "rooms": [
      { "rect": [0, 0, 4, 3.0], "id": "yard", "smell": "hay" },
      { "id": "lane", "cells": [[4, 0], [4, 1], [4, 2]] },
    ],
    "openings": [[[4, 1], [3, 1]]],
  },
  "deployments": [
    /* ours */ { "team": "player", "officer_id": "cao_cao", "pos": [0, 1.0], "level": 3.0, "x": {} },
    // theirs
    { "unit_id": "spare", "class_id": "bandit", "team": "enemy", "pos": [2, 0] }, // may go
    { "unit_id": "chief", "class_id": "bandit", "team": "enemy", "pos": [2, 2] }, // must stay
  ],
  "units": [{ "id": "ox", "name": "ثور", "team": "enemy", "pos": [4, 2], "hp": 9, "atk": 1 }],
  "conditions": { "victory": { "type": "all_units_defeated", "unit_ids": ["chief"] } },
  "events": [{ "when": { "type": "battle_start" }, "actions": [
    { "type": "dialogue", "lines": [{ "speaker": "曹操", "text": "Not // a # comment, </textarea>" }] }
  ] }],
}
`;

const utf16 = (text: string) => Buffer.from(`\ufeff${text.replaceAll("\n", "\r\n")}`, "utf16le");

test("a map is drawn with the mouse, mended by its findings, and won in a playtest", async ({
  visit,
}) => {
  const page = await visit();
  const editor = new Editor(page);
  await link(page, "Open the editor").click();
  await button(page, "New").click();
  await page.getByRole("dialog").getByLabel("Width").fill("8");
  await page.getByRole("dialog").getByLabel("Height").fill("4");
  await button(page, "Create").click();
  await expect(editor.findings).toContainText("has no units");
  await button(page, "Playtest").click();
  await expect(refusal(page)).toContainText("has no units");
  await editor.field("Scenario name").fill("The Back Door");
  await page.getByLabel("Stealth").check();
  await editor.field("Won when").selectOption({ label: "A team escapes" });

  await editor.take("Rectangle");
  await editor.take("Floor");
  await editor.drag([4, 0], [7, 3]);
  await editor.take("Brush");
  await editor.take("River");
  await editor.drag([0, 3], [3, 3]);
  await editor.take("Fill");
  await editor.take("Road");
  await editor.drag([1, 1]);
  await editor.take("Room");
  await editor.drag([0, 0], [3, 3]);
  await editor.drag([4, 0], [7, 3]);
  await editor.take("Opening");
  await editor.drag([3.5, 1]);
  await editor.take("Wall");
  await editor.drag([5, 2.5], [6, 2.5]);
  await editor.take("Exit");
  await editor.drag([4, 1]);
  await editor.take("Trap", { "For team": "Enemy" });
  await editor.drag([5, 0]);
  await editor.take("Item", { "Item to lay": "Wine" });
  await editor.drag([0, 0]);
  await editor.take("Unit", { "Class or officer": "Sentry" });
  await editor.drag([7, 3], [7, 2]);
  await editor.take("Unit", { "Class or officer": "★ Cao Cao", "For team": "Player" });
  await editor.drag([2, 3]);
  await editor.take("Patrol");
  await editor.drag([7, 3]);
  await editor.drag([7, 0], [6, 0]);

  await editor.findings.getByRole("button", { name: /cannot stand on \[2, 3\]/ }).click();
  await expect(editor.map).toHaveAttribute("data-marked", "2,3");
  await expect(heading(page, "Cao Cao")).toBeVisible();
  await editor.take("Select");
  await editor.drag([2, 3], [2, 1]);
  await expect(editor.findings).toContainText("ready to play");

  await editor.field("Computer").selectOption({ label: "Hard" });
  await button(page, "Playtest").click();
  await expect(region(page, "Room").getByLabel("Difficulty").locator(":checked")).toHaveText(
    "Hard",
  );
  await button(page, "Begin battle").click();
  const field = new Field(page);
  await field.move("Cao Cao", [4, 1]);
  await button(page, /^Escape/).click();
  await expect(heading(page, "Victory")).toBeVisible();
  await link(page, "Back to the editor").click();

  await button(page, "Undo").click();
  await expect(editor.findings).toContainText("cannot stand on");
  await button(page, "Redo").click();
  await page.reload();
  expect(JSON.parse((await editor.save()).bytes.toString())).toEqual({
    id: "new_battle",
    name: "The Back Door",
    mode: "skirmish",
    rules: { stealth: true },
    conditions: { victory: { type: "all_units_escaped", team: "player" } },
    map: {
      rows: ["RRRRPPPP", "RRRRPPPP", "RRRRPPPP", "WWWWPPPP"],
      rooms: [
        { id: "room_1", rect: [0, 0, 4, 4] },
        { id: "room_2", rect: [4, 0, 4, 4] },
      ],
      openings: JSON.parse("[[[3, 1], [4, 1]]]"),
      walls: JSON.parse("[[[5, 2], [5, 3]], [[6, 2], [6, 3]]]"),
      exits: [[4, 1]],
    },
    traps: [{ skill_id: "caltrops", team: "enemy", pos: [5, 0] }],
    ground_items: [{ item_id: "wine", pos: [0, 0] }],
    deployments: [
      {
        unit_id: "sentry_1",
        class_id: "sentry",
        team: "enemy",
        pos: [7, 3],
        facing: "north",
        ai: { patrol: "patrol_1" },
      },
      { officer_id: "cao_cao", team: "player", pos: [2, 1] },
    ],
    patrols: [{ id: "patrol_1", nodes: [{ pos: [7, 3] }, { pos: [7, 0], facing: "west" }] }],
  });
});

test("a file edited by keyboard is saved with every other byte as it was", async ({
  visit,
  server,
}) => {
  const page = await visit(`${server.url}#/editor`);
  const editor = new Editor(page);
  const press = async (keys: string) => {
    await editor.map.focus();
    for (const key of keys.split(" ")) await page.keyboard.press(key);
  };
  await editor.open("渡.json", utf16(RICH));
  await expect(heading(page, "Ford of 官渡 🐎")).toBeVisible();
  expect(await editor.save()).toEqual({ name: "渡.json", bytes: utf16(RICH) });

  await editor.take("Brush");
  await editor.take("Forest");
  await press("Enter ArrowRight Enter Control+z v ArrowRight Enter Delete ArrowDown ArrowDown");
  await press("Space ArrowRight Enter");
  await editor.field("Level").fill("12");
  await editor.field("Id").fill("head");
  await editor.field("Id").press("Enter");
  const edited = RICH.replace('"GGGGG", // north', '"FGGGG", // north')
    .replace(/.*"spare".*\n/, "")
    .replace("[2, 2] }", '[3, 2], "level": 12 }')
    .replaceAll('"chief"', '"head"');
  expect((await editor.save()).bytes.toString("utf16le")).toBe(utf16(edited).toString("utf16le"));

  await button(page, "Scenario").click();
  await editor.field("Width").fill("4");
  await button(page, "Resize").click();
  await expect(page.getByRole("dialog")).toContainText("ثور, cells of 1 room and 1 of the walls");
  await button(page, "Cancel").click();
  await button(page, "JSON").click();
  await expect(editor.json).toHaveValue(edited);
  await button(page, "Scenario").click();
  await editor.field("Width").fill("4");
  await confirm(page, button(page, "Resize"), "Shrink");
  await button(page, "JSON").click();
  await expect(editor.json).toHaveValue(/"FGGG", \/\/ north.*"openings": \[\],.*"units": \[\],/s);
  await expect(editor.json).not.toHaveValue(/lane/);
});

test("neither a bad file, bad JSON, a reload nor another file costs unsaved work", async ({
  visit,
  server,
}) => {
  const page = await visit(`${server.url}#/editor`);
  const editor = new Editor(page);
  await editor.field("Scenario name").fill("Mine");
  const bad: [contents: string | Buffer, cause: string][] = [
    ["", "It is empty."],
    ['{\n  "map": { "rows": ["G"] }\n  "id": "a" }', "Line 3, column 3: a comma is missing."],
    ['{ "map": { "rows": ["G"], "rows": [] } }', '"rows" is given twice.'],
    ["{ “map”: 1 }", "straight double quotes"],
    ['{ "save_version": 2 }', "It is not a scenario"],
    ["[".repeat(100_000), "over 64 levels deep"],
    [Buffer.from('{ "name": "caf\xe9" }', "latin1"), "It is not text in UTF-8"],
    [Buffer.alloc(4 * 1024 * 1024 + 1, " "), "larger than 4 MiB"],
  ];
  for (const [contents, cause] of bad) {
    await editor.open("bad.json", Buffer.from(contents));
    await expect(page.getByRole("alert")).toContainText(cause);
  }

  await button(page, "JSON").click();
  const mine = await editor.json.inputValue();
  expect(JSON.parse(mine).name).toBe("Mine");
  await editor.json.fill(`${mine} oops`);
  await page.reload();
  await editor.take("Exit");
  await editor.drag([0, 0]);
  await expect(refusal(page)).toContainText("Mend the JSON or undo first.");

  // Long enough to go to the validator in parts, and misshapen wherever the editor looks.
  const odd = `/*${" ".repeat(70_000)}*/ { "name": "Odd", "deployments": [7, { "pos": "x" }],
    "patrols": [null], "conditions": [], "map": { "rows": ["GG?", "G"], "exits": 5, "rooms": [1] } }`;
  const dataTransfer = await page.evaluateHandle((text) => {
    const transfer = new DataTransfer();
    transfer.items.add(new File([text], "odd.json"));
    return transfer;
  }, odd);
  await editor.map.dispatchEvent("drop", { dataTransfer });
  await button(page, "Cancel").click();
  await button(page, "JSON").click();
  await expect(editor.json).toHaveValue(`${mine} oops`);
  await editor.map.dispatchEvent("drop", { dataTransfer });
  await button(page, "Discard").click();
  await editor.findings.getByRole("button", { name: /unknown terrain key/ }).click();
  await expect(editor.map).toHaveAttribute("data-marked", "2,0");
  await editor.drag([0, 0]);
  await expect(refusal(page).last()).toContainText("map.exits is not a list.");
  expect((await editor.save()).bytes.toString()).toBe(odd);
});
