import { expect, type Locator, type Page } from "@playwright/test";
import { button, heading, link, openTab, region } from "./pages";

interface Terms {
  skipPeace: boolean;
  world?: string;
  monthTimer?: string;
}

export async function startConquest(page: Page, { skipPeace, world, monthTimer }: Terms) {
  const form = region(page, "Conquest");
  if (world) await form.getByLabel("World").selectOption({ label: world });
  if (monthTimer) {
    await form.getByText("Name and timers").click();
    await form.getByLabel("Month timer").selectOption({ label: monthTimer });
  }
  await form.getByLabel("Skip the years of peace").setChecked(skipPeace);
  await button(form, "Start conquest").click();
  await expect(heading(page, "Choose your nation")).toBeVisible();
  await expect(page.getByTestId("awaited")).toHaveText("Choose a nation to lead.");
  return new Court(page);
}

/** A player's conquest screen. */
export class Court {
  constructor(readonly page: Page) {}

  get date() {
    return this.page.getByTestId("date");
  }

  get awaited() {
    return this.page.getByTestId("awaited");
  }

  get panel() {
    return this.page.getByRole("main");
  }

  get arrows() {
    return this.page.locator(".map-arrow");
  }

  /** Its name tells who holds it, and what has happened there. */
  city(name: string) {
    return this.page
      .getByRole("region", { name: /^Map of/ })
      .getByRole("button", { name: new RegExp(`^${name},`) });
  }

  officer(name: string) {
    return this.page.getByRole("listitem", { name, exact: true });
  }

  /** By the keyboard, which brings a city into view wherever it is. */
  async openCity(name: string): Promise<void> {
    await this.city(name).press("Enter");
    await expect(heading(this.page, name)).toBeVisible();
  }

  async lead(nation: string): Promise<void> {
    await this.page
      .getByRole("list", { name: "Nations" })
      .getByText(nation, { exact: true })
      .last()
      .click();
    await button(this.page, `Lead ${nation}`).click();
    await expect(heading(this.page, "Orders")).toBeVisible();
  }

  /** Sends officers against a city until the odds are certain or none is left. Returns the odds. */
  async attack(city: string): Promise<number> {
    await this.openCity(city);
    const offers = region(this.page, "Attack").getByRole("button");
    await expect(offers.first()).toBeVisible();
    await expect(this.panel).not.toContainText("Reckoning");
    let odds = 0;
    for (const offer of await offers.all()) {
      await expect(offer).toHaveAttribute("aria-busy", "false");
      const percent = /(\d+)% to win/.exec(await offer.innerText())?.[1];
      if (percent === undefined) continue;
      await this.give(offer);
      odds = Number(percent);
    }
    return odds;
  }

  /** Fills an officer's crew, unless the years of peace have done so. */
  async recruit(name: string): Promise<void> {
    await this.openOfficer(name);
    const offer = region(this.page, "Recruit").getByRole("button");
    if (await offer.isEnabled()) await this.give(offer);
  }

  async openOfficer(name: string): Promise<void> {
    await openTab(this.page, "Orders");
    await link(this.officer(name), name).click();
    await expect(region(this.page, "Develop")).toBeVisible();
  }

  async give(offer: Locator): Promise<void> {
    await offer.click();
    await expect(offer).toHaveAttribute("aria-pressed", "true");
  }

  async ready(): Promise<void> {
    await button(this.page, /^(Ready|End month)$/).click();
  }
}

/** Everybody says that they are ready, and sees the month turn. */
export async function turnMonth(...courts: [Court, ...Court[]]): Promise<void> {
  const before = await courts[0].date.innerText();
  for (const court of courts) await court.ready();
  for (const court of courts) await expect(court.date).not.toHaveText(before);
}
