import { expect, type Page } from "@playwright/test";
import { watchBanners } from "./support/banners";
import { type ClusterNode, test } from "./support/cluster";
import { enterToken, expectSound, REFUSED, rowWith, TOKEN, turnTo } from "./support/console";
import type { Field } from "./support/field";
import { DRILL_PACK, OUTAGE, type Visit } from "./support/fixtures";
import { button, confirm, heading, region } from "./support/pages";
import { duel, resign, takeTurn } from "./support/table";

test.use({ pack: DRILL_PACK, excusedErrors: REFUSED });

const TOKEN_KEY = "guandu:/:token";

type Nodes = [ClusterNode, ClusterNode];

/** Blue's page is on the first node and red's on the second, and each has had a turn. */
async function duelAcross(visit: Visit, [first, second]: Nodes) {
  const banners = new Map<Page, string[]>();
  const { blue, red } = await duel(async (invitation) => {
    const page = await visit("about:blank");
    banners.set(page, await watchBanners(page));
    await page.goto(invitation ? second.addressOf(invitation) : first.url);
    return page;
  });
  await playRound(blue, red, 1);
  expect([...banners.values()]).toEqual([[], []]);
  return { blue, red, banners };
}

async function playRound(blue: Field, red: Field, turn: number): Promise<void> {
  await takeTurn(blue, [red]);
  await takeTurn(red, [blue]);
  await expect(blue.phase).toHaveText(`Turn ${turn + 1} · Your phase`);
  await expect(red.phase).toHaveText(`Turn ${turn + 1} · Enemy phase`);
}

/** The names of the nodes that hold a room. */
async function owners(asked: ClusterNode): Promise<string[]> {
  const headers = { Authorization: `Bearer ${TOKEN}` };
  const answer = await fetch(new URL("admin/api/rooms", asked.url), { headers });
  const { rooms } = (await answer.json()) as { rooms: { node: string }[] };
  return rooms.map(({ node }) => node);
}

async function consoleOn(visit: Visit, node: ClusterNode): Promise<Page> {
  const page = await visit(new URL("admin", node.url).href);
  await enterToken(page, TOKEN);
  await expect(region(page, "The server")).toContainText(`Node ${node.name}`);
  return page;
}

/** Does what a proxy would. Here each node is an origin, so the sign-in is carried across. */
async function moveTo(node: ClusterNode, page: Page): Promise<void> {
  const token = await page.evaluate((key) => localStorage.getItem(key) ?? "", TOKEN_KEY);
  await page.addInitScript(({ key, token }) => localStorage.setItem(key, token), {
    key: TOKEN_KEY,
    token,
  });
  await page.goto(node.addressOf(page.url()));
}

/** The node that owns a skirmish is taken away, unnoticed by the player on the other. */
async function playThrough(
  visit: Visit,
  nodes: Nodes,
  takeAway: (owner: ClusterNode, heir: ClusterNode) => Promise<void>,
): Promise<void> {
  const { blue, red, banners } = await duelAcross(visit, nodes);
  const [first, second] = nodes;
  await expect.poll(() => owners(first)).toHaveLength(1);
  const onFirst = (await owners(first)).includes(first.name);
  const [owner, heir] = onFirst ? [first, second] : [second, first];
  const [evicted, staying] = onFirst ? [blue, red] : [red, blue];

  await takeAway(owner, heir);
  await expect.poll(() => owners(heir)).toEqual([heir.name]);
  await moveTo(heir, evicted.page);
  await playRound(blue, red, 2);
  await resign(evicted);
  await expect(heading(staying.page, "Victory")).toBeVisible();
  expect(banners.get(staying.page)).toEqual([]);
}

test("players on two nodes share a skirmish, and the console shows both nodes", async ({
  visit,
  nodes,
}) => {
  const { blue, red, banners } = await duelAcross(visit, nodes);
  const admin = await consoleOn(visit, nodes[1]);
  for (const { name } of nodes)
    await expect(button(rowWith(region(admin, "Nodes"), name), "Drain")).toBeVisible();
  await expect(admin.getByText("Write-ahead log")).toHaveCount(0);
  await expectSound(admin);

  await turnTo(admin, "Live");
  await expect(rowWith(region(admin, "Rooms"), "battle")).toContainText(/luoyang|xuchang/);
  const inLobby = rowWith(region(admin, "Connections"), "lobby");
  for (const { name } of nodes) await expect(inLobby.filter({ hasText: name })).toHaveCount(1);
  await expect(admin.getByText("did not answer")).toHaveCount(0);
  await expectSound(admin);

  await turnTo(admin, "Upkeep");
  await expect(region(admin, "Backups")).toContainText("pg_dump");
  await expect(button(admin, "Back up now")).toHaveCount(0);

  await resign(red);
  await expect(heading(blue.page, "Victory")).toBeVisible();
  await expect(heading(red.page, "Defeat")).toBeVisible();
  expect([...banners.values()]).toEqual([[], []]);
});

test.describe("play goes on", () => {
  // The page on the node that goes away keeps trying it.
  test.use({ excusedErrors: new RegExp(`${OUTAGE.source}|${REFUSED.source}`) });

  test("when the room's node is drained from the console", ({ visit, nodes }) =>
    playThrough(visit, nodes, async (owner, heir) => {
      const admin = await consoleOn(visit, heir);
      const row = rowWith(region(admin, "Nodes"), owner.name);
      await confirm(admin, button(row, "Drain"), "Drain the node");
      await expect(row).toContainText("draining");
      await expect(button(row, "Drain")).toHaveCount(0);
    }));

  test("when the room's node is stopped", ({ visit, nodes }) =>
    playThrough(visit, nodes, async (owner) => {
      expect(await owner.stop("SIGTERM"), owner.log).toBe(0);
    }));
});
