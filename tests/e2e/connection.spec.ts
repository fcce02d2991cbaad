import { create, fromBinary, type MessageInitShape, toBinary } from "@bufbuild/protobuf";
import { expect, type Page, type WebSocketRoute } from "@playwright/test";
import {
  ClientMessageSchema,
  type ServerFrame,
  ServerFrameSchema,
} from "../../clients/web/src/gen/guandu/v1/wire_pb";
import { watchBanners } from "./support/banners";
import { beforeTheDunes } from "./support/drill";
import { DRILL_PACK, test } from "./support/fixtures";
import { button, gold, heading, openTab, region, startCampaign } from "./support/pages";

test.use({ pack: DRILL_PACK });

const encode = (frame: MessageInitShape<typeof ServerFrameSchema>) =>
  Buffer.from(toBinary(ServerFrameSchema, create(ServerFrameSchema, frame)));

const redirect = (route: string) =>
  encode({ messages: [{ kind: { case: "redirect", value: { route } } }] });

const routeOf = (url: string) => new URL(url).searchParams.get("route") ?? "";

/**
 * Reloads the page with a fault on its sockets: the first frame from the server that holds a
 * message of this kind goes to `fault` and not to the page. Returns the sockets' addresses.
 */
async function spoilFirst(
  page: Page,
  kind: string,
  fault: (socket: WebSocketRoute, frame: ServerFrame) => void,
) {
  const seen = { spoiled: false, urls: [] as string[] };
  await page.routeWebSocket(/\/ws/, (socket) => {
    seen.urls.push(socket.url());
    socket.connectToServer().onMessage((bytes) => {
      const frame = fromBinary(ServerFrameSchema, Buffer.from(bytes));
      if (seen.spoiled || !frame.messages.some((message) => message.kind.case === kind)) {
        return socket.send(bytes);
      }
      seen.spoiled = true;
      fault(socket, frame);
    });
  });
  await page.reload();
  return seen;
}

test("a purchase whose answer is lost is paid for once", async ({ visit }) => {
  const page = await beforeTheDunes(visit);
  await openTab(page, "Shop");
  const seen = await spoilFirst(page, "result", (socket) => socket.close());
  await button(page, "Buy Wine for 40 gold").click();
  // Commands go in order, so the second shows that the first has been settled.
  await button(page, "Buy Fine Sword for 200 gold").click();
  await expect(page.getByText("sold out")).toBeVisible();
  await expect(gold(page)).toHaveText("760");
  expect(seen.spoiled).toBe(true);
});

test("a campaign whose answer is lost is created once", async ({ visit, server }) => {
  const page = await visit();
  const seen = await spoilFirst(page, "room", (socket) => socket.close());
  await startCampaign(page, "Only one");
  expect(server.query("SELECT name FROM save")).toEqual([{ name: "Only one" }]);
  expect(seen.spoiled).toBe(true);
});

test("a request that is told to slow down is sent again", async ({ visit }) => {
  const page = await visit();
  await startCampaign(page, "Patient");
  await page.getByRole("link", { name: "Home" }).click();
  const seen = await spoilFirst(page, "games", (socket, { messages }) => {
    const kind = { case: "error", value: { code: "rate_limited" } } as const;
    socket.send(encode({ messages: messages.map(({ requestId }) => ({ requestId, kind })) }));
  });
  await expect(region(page, "Your games")).toContainText("Patient");
  expect(seen.spoiled).toBe(true);
});

test("a missed diff is noticed and made up for", async ({ visit }) => {
  const page = await visit();
  await startCampaign(page, "Before");
  const seen = await spoilFirst(page, "diff", (socket, { messages }) => {
    socket.send(encode({ messages: messages.filter(({ kind }) => kind.case !== "diff") }));
  });
  await page.getByLabel("Save name").fill("After");
  await button(page, "Rename").click();
  await button(page, "March to battle").click();
  await button(page, "Next").click();
  await button(page, "Back to camp").click();
  await expect(heading(page, "After")).toBeVisible();
  expect(seen.spoiled).toBe(true);
});

test("the reason why a socket was turned away is shown while it is tried again", async ({
  visit,
}) => {
  const page = await visit();
  let crowded = true;
  await page.routeWebSocket(/\/ws/, (socket) => {
    const kind = {
      case: "error",
      value: { code: "too_many_connections", message: "Too crowded." },
    } as const;
    if (crowded) socket.onMessage(() => socket.send(encode({ messages: [{ kind }] })));
    else socket.connectToServer();
  });
  await page.reload();
  await expect(page.getByRole("status")).toHaveText("Too crowded. Still trying…");
  crowded = false;
  await expect(button(page, "Start campaign")).toBeVisible();
});

test("a redirect is followed", async ({ visit }) => {
  const page = await visit();
  await startCampaign(page, "Elsewhere");
  const banners = await watchBanners(page);
  const seen = await spoilFirst(page, "snapshot", (socket) => socket.send(redirect("b")));
  await expect(heading(page, "Elsewhere")).toBeVisible();
  expect(seen.urls.at(-1)).toMatch(/room=.*&route=b$/);
  expect(banners).toEqual([]);
});

test("a purchase that meets a hand-over is paid for once, with no banner", async ({ visit }) => {
  const page = await beforeTheDunes(visit);
  await openTab(page, "Shop");
  const banners = await watchBanners(page);
  const seen = await spoilFirst(page, "result", (socket) => socket.send(redirect("")));
  await button(page, "Buy Wine for 40 gold").click();
  await button(page, "Buy Fine Sword for 200 gold").click();
  await expect(gold(page)).toHaveText("760");
  expect(seen.spoiled).toBe(true);
  expect(banners).toEqual([]);
});

test("redirects that keep coming are shown, and a route that fails is dropped", async ({
  visit,
}) => {
  const page = await visit();
  await startCampaign(page, "Restless");
  const routes: string[] = [];
  let restless = true;
  await page.routeWebSocket(/room=/, (socket) => {
    const route = routeOf(socket.url());
    routes.push(route);
    if (restless) socket.onMessage(() => socket.send(redirect("b")));
    else if (route) socket.close();
    else socket.connectToServer();
  });
  await page.reload();
  await expect(page.getByRole("status")).toContainText("Still trying…");
  restless = false;
  await expect(heading(page, "Restless")).toBeVisible();
  expect(routes.slice(-2)).toEqual(["b", ""]);
});

test("a node that never says welcome is left, and the next is given longer", async ({ visit }) => {
  const page = await visit();
  await startCampaign(page, "Slow");
  await page.clock.install({ time: 0 });
  await page.clock.pauseAt(60_000);
  const hellos: { route: string; deliver(): void }[] = [];
  await page.routeWebSocket(/room=/, (socket) => {
    socket.onMessage((hello) => {
      const deliver = () => socket.connectToServer().send(hello);
      if (hellos.push({ route: routeOf(socket.url()), deliver }) === 1) socket.send(redirect("b"));
    });
  });
  const routes = () => hellos.map(({ route }) => route);
  await page.reload();
  await expect.poll(routes).toEqual(["", "b"]);
  await page.clock.runFor(7500);
  await expect.poll(routes).toEqual(["", "b", ""]);
  await page.clock.runFor(10_000);
  hellos[2]?.deliver();
  await expect(page.getByText("Still trying…")).toBeHidden();
  await page.clock.resume();
  await expect(heading(page, "Slow")).toBeVisible();
  expect(hellos).toHaveLength(3);
});

test("a server that is slow with a command but answers pings is left alone", async ({ visit }) => {
  const page = await beforeTheDunes(visit);
  await openTab(page, "Shop");
  const banners = await watchBanners(page);
  await page.routeWebSocket(/room=/, (socket) => {
    const server = socket.connectToServer();
    const held: (string | Buffer)[] = [];
    let pings = 0;
    socket.onMessage((bytes) => {
      const { kind } = fromBinary(ClientMessageSchema, Buffer.from(bytes));
      if (kind.case === "command") held.push(bytes);
      else server.send(bytes);
      // So many outlast the patience that a silent server gets.
      if (kind.case === "ping" && held.length > 0 && ++pings === 5)
        for (const command of held) server.send(command);
    });
  });
  await page.reload();
  await button(page, "Buy Wine for 40 gold").click();
  await expect(gold(page)).toHaveText("960");
  expect(banners).toEqual([]);
});

test("a stranger, a dead link and a stale sign-in are each told what is wrong", async ({
  visit,
  server,
}) => {
  const owner = await visit();
  await startCampaign(owner, "Private");
  const stranger = await visit(owner.url());
  await expect(heading(stranger, "This game cannot be opened")).toBeVisible();
  await stranger.goto(`${server.url}/#/join/nonsense`);
  await expect(heading(stranger, "This link leads nowhere")).toBeVisible();

  await stranger.evaluate(() => localStorage.setItem("guandu:/:token", "stale"));
  await stranger.reload();
  await expect(stranger.getByRole("alert")).toContainText(/.+ You are now playing as a new guest/);
  await expect(button(stranger, "Start campaign")).toBeVisible();
});
