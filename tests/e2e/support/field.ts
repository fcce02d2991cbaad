import { expect, type Page } from "@playwright/test";
import { button, region } from "./pages";

export type Cell = [x: number, y: number];

export interface Figure {
  id: string;
  name: string;
  side: string;
  cell: Cell;
  hp: number;
  done: boolean;
}

const words = (text: string | null) => (text ? text.split(" ") : []);
const parseCell = (text: string) => text.split(",").map(Number) as Cell;
const distance = (a: Cell, b: Cell) => Math.abs(a[0] - b[0]) + Math.abs(a[1] - b[1]);

/** A player's battle screen. It reads the army lists to decide, and acts only by clicking. */
export class Field {
  constructor(readonly page: Page) {}

  get canvas() {
    return this.page.getByLabel("Battlefield", { exact: true });
  }

  get log() {
    return this.page.getByRole("log");
  }

  get phase() {
    return this.page.getByTestId("phase");
  }

  get turnOrder() {
    return this.page.getByRole("list", { name: "Turn order" }).getByRole("listitem");
  }

  row(name: string) {
    return this.page.locator(`[data-name="${name}"]`);
  }

  async settled(): Promise<void> {
    await expect(this.page.getByRole("main")).toHaveAttribute("aria-busy", "false");
  }

  /** The units on the board. */
  async figures(side?: string): Promise<Figure[]> {
    const rows = await this.page
      .locator("[data-cell]")
      .evaluateAll((elements) => elements.map((element) => ({ ...element.dataset })));
    return rows
      .filter((row) => !side || row.side === side)
      .map(({ unit = "", name = "", side = "", cell = "", hp, done }) => ({
        id: unit,
        name,
        side,
        cell: parseCell(cell),
        hp: Number(hp),
        done: done === "true",
      }));
  }

  async click(cell: Cell): Promise<void> {
    await this.canvas.click({ position: await this.centreOf(cell) });
  }

  async hover(cell: Cell): Promise<void> {
    await this.canvas.hover({ position: await this.centreOf(cell) });
  }

  async tap(cell: Cell): Promise<void> {
    await this.canvas.tap({ position: await this.centreOf(cell) });
  }

  /** The cells of one of the map's markings. */
  async marked(kind: "moves" | "danger" | "pinned"): Promise<string[]> {
    return words(await this.canvas.getAttribute(`data-${kind}`)).sort();
  }

  /** Where the whole map lies on the page, parts out of sight included. */
  async box() {
    const box = await this.canvas.boundingBox();
    if (!box) throw new Error("The map is not on the page.");
    return box;
  }

  async clickUnit(name: string): Promise<void> {
    await this.settled();
    await this.click(parseCell((await this.row(name).getAttribute("data-cell")) ?? ""));
  }

  async select(name: string): Promise<void> {
    await this.settled();
    const id = (await this.row(name).getAttribute("data-unit")) ?? "";
    if ((await this.row(name).locator("[aria-pressed=true]").count()) === 0)
      await this.clickUnit(name);
    await expect(this.canvas).toHaveAttribute("data-options-for", id);
  }

  async moves(): Promise<Cell[]> {
    return words(await this.canvas.getAttribute("data-moves")).map(parseCell);
  }

  async move(name: string, to: Cell): Promise<void> {
    await this.select(name);
    await this.click(to);
    await expect(this.row(name)).toHaveAttribute("data-cell", to.join(","));
  }

  /** Clicks the target once for the forecast, and again to confirm. */
  async strike(target: string): Promise<void> {
    await this.clickUnit(target);
    await expect(region(this.page, "Forecast")).toContainText(target);
    await this.clickUnit(target);
    await expect(region(this.page, "Forecast")).toBeHidden();
  }

  /** Attacks the weakest foe within reach, or else walks towards the nearest. */
  async lead(name: string): Promise<void> {
    await this.select(name);
    const foes = await this.figures("foe");
    const targets = words(await this.canvas.getAttribute("data-targets"));
    const [weakest] = foes.filter(({ id }) => targets.includes(id)).sort((a, b) => a.hp - b.hp);
    if (weakest) return this.strike(weakest.name);
    const gap = (cell: Cell) => Math.min(...foes.map((foe) => distance(cell, foe.cell)));
    const [closest] = (await this.moves()).sort((a, b) => gap(a) - gap(b));
    if (closest) await this.move(name, closest);
    await button(this.page, /^Wait/).click();
  }

  /** Waits until the page is at rest, skipping any dialogue on the way. */
  async skipDialogue(): Promise<void> {
    const skip = button(this.page, "Skip");
    await expect(skip.or(this.page.locator("main[aria-busy=false]"))).toBeVisible();
    if (await skip.isVisible()) await skip.click();
    await this.settled();
  }

  async endTurn(): Promise<void> {
    await button(this.page, "End turn").click();
  }

  private async centreOf([x, y]: Cell) {
    await this.settled();
    const size = await this.canvas.evaluate(
      (canvas) => canvas.getBoundingClientRect().width / Number(canvas.dataset.columns),
    );
    return { x: (x + 0.5) * size, y: (y + 0.5) * size };
  }
}
