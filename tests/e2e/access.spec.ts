import { expect, type Locator, type Page } from "@playwright/test";
import { marchToFord, winFord } from "./support/drill";
import { DRILL_PACK, test } from "./support/fixtures";
import { button, gold, heading, invitationOf, link, openTab, region } from "./support/pages";

test.use({ pack: DRILL_PACK });

const MOST_STOPS = 40;
const CONTROL_ROLES = ["button", "link", "textbox", "combobox", "checkbox", "slider"];
const FINGER_PX = 40;

/** Presses Tab until the control has the focus, which must show, and then Enter. */
async function use(control: Locator): Promise<void> {
  const { keyboard } = control.page();
  for (let stops = 0; !(await control.evaluate((it) => it === document.activeElement)); stops++) {
    expect(stops, `Tab reaches ${control}`).toBeLessThan(MOST_STOPS);
    await keyboard.press("Tab");
  }
  await expect(control).toHaveCSS("outline-style", "solid");
  await keyboard.press("Enter");
}

async function namelessControls(page: Page): Promise<string[]> {
  const devtools = await page.context().newCDPSession(page);
  const { nodes } = await devtools.send("Accessibility.getFullAXTree");
  await devtools.detach();
  const controls = nodes.filter(
    ({ ignored, role }) => !ignored && CONTROL_ROLES.includes(role?.value),
  );
  expect(controls).not.toEqual([]);
  return controls.filter(({ name }) => !name?.value).map(({ role }) => role?.value);
}

async function expectFitForAPhone(page: Page): Promise<void> {
  await expect(page.getByText("Loading…")).toHaveCount(0);
  const faults = await page.evaluate((finger) => {
    const { clientWidth, scrollWidth } = document.documentElement;
    const controls = document.querySelectorAll("button, .button, .tabs a, select, summary, .check");
    const unfit = [...controls].filter((control) => {
      const { width, height, left, right } = control.getBoundingClientRect();
      return width > 0 && (Math.min(width, height) < finger || left < 0 || right > clientWidth);
    });
    return {
      overflow: scrollWidth - clientWidth,
      unfit: unfit.map(({ outerHTML }) => outerHTML),
      animations: document.getAnimations().length,
    };
  }, FINGER_PX);
  expect(faults, page.url()).toEqual({ overflow: 0, unfit: [], animations: 0 });
  expect(await namelessControls(page), page.url()).toEqual([]);
}

test("the keyboard alone names a player, starts a campaign and trades, and never loses its place", async ({
  visit,
}) => {
  const page = await visit();
  await use(button(page, "Change your name"));
  await expect(page.getByLabel("Play as")).toBeFocused();
  await page.keyboard.type("Mengde\n");
  await expect(page.getByTestId("whoami")).toContainText("Mengde");
  await expect(button(page, "Change your name")).toBeFocused();

  await use(button(page, "Start campaign"));
  await expect(page.locator(".sheet")).toBeFocused();
  await use(button(page, "Leave party"));
  await expect(button(page, "Cancel")).toBeFocused();
  await page.keyboard.press("Enter");
  await expect(button(page, "Leave party")).toBeFocused();

  await use(link(page, "Armory"));
  await use(button(page, /^Enhance Old Sword/));
  await expect(page.locator(".toast").last()).toHaveText("The purse is 50 gold short.");

  await openTab(page, "Briefing");
  await winFord(await marchToFord(page));
  await use(button(page, /^Hire the ferryman/));
  await use(link(page, "Shop"));
  await use(button(page, "Buy Wine for 40 gold"));
  await expect(gold(page)).toHaveText("960");
  await expect(button(page, "Buy Wine for 40 gold")).toBeEnabled();
  await page.keyboard.press("Enter");
  await expect(gold(page)).toHaveText("920");
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true });

  test("every screen fits, keeps still, and has named controls that a finger can hit", async ({
    visit,
  }) => {
    const page = await visit();
    for (const name of ["Leaderboard", "Profile", "Account", "Sign in", "Play"]) {
      await link(page, name).tap();
      await expect(page.getByRole("main", { name })).toBeVisible();
      await expectFitForAPhone(page);
    }
    await region(page, "Skirmish").getByText("Fog, teams, draft and clock").tap();
    await expectFitForAPhone(page);

    await page
      .getByLabel("Save name")
      .fill("A name that is a good deal too long for any telephone");
    await button(page, "Start campaign").tap();
    const guest = await visit(await invitationOf(page));
    await expect(button(guest, "Join")).toBeVisible();
    await expectFitForAPhone(guest);
    await winFord(await marchToFord(page));
    await expect(region(page, "Choice")).toBeVisible();
    await expectFitForAPhone(page);
    await button(page, /^Hire the ferryman/).tap();
    for (const name of ["Briefing", "Shop", "Armory", "Report", "Chapters", "Chronicle"]) {
      await link(page, name).tap();
      await expect(link(page, name)).toHaveAttribute("aria-current", "page");
      await expectFitForAPhone(page);
    }
    await link(page, "Home").tap();
    await expect(heading(page, "Your games")).toBeVisible();
    await expectFitForAPhone(page);

    await link(page, "Open the editor").tap();
    await button(page, "Brush").tap();
    await expectFitForAPhone(page);
    await button(page, "Unit").tap();
    await page.getByRole("application", { name: "Map" }).tap();
    await expect(region(page, "Selection")).toContainText("deployments[0]");
    await expectFitForAPhone(page);
  });
});
