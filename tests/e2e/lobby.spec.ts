import { expect } from "@playwright/test";
import { DRILL_PACK, test } from "./support/fixtures";
import { button, confirm, link, region, renameTo } from "./support/pages";
import { openRoom } from "./support/table";

test.use({ pack: DRILL_PACK });

const PAGE = 20;
const ROOMS_EACH = 7;

test("the lobby lists public rooms a page at a time, as they open and close", async ({ visit }) => {
  const reader = await visit();
  const lobby = region(reader, "Lobby");
  const founder = await visit();
  await renameTo(founder, "Founder");
  await openRoom(founder, {});
  await link(founder, "Home").click();
  await openRoom(founder, { Public: true });
  await expect(lobby.getByRole("listitem")).toHaveText([/Founder/]);

  for (let opened = 0; opened < PAGE; ) {
    const page = await visit();
    for (const last = Math.min(PAGE, opened + ROOMS_EACH); opened < last; opened++) {
      await openRoom(page, { Public: true });
      await link(page, "Home").click();
    }
  }
  await button(lobby, "Older").click();
  await expect(lobby.getByRole("listitem")).toHaveText([/Founder/]);
  await confirm(founder, button(founder, "Call off"), "Call off");
  await expect(region(founder, "Result")).toContainText("Called off");
  await expect(lobby.getByRole("listitem")).toHaveCount(0);
  await button(lobby, "Newer").click();
  await expect(lobby.getByRole("listitem")).toHaveCount(PAGE);
  await expect(button(lobby, "Older")).toBeHidden();
});
