// The service worker. It keeps the offline page and nothing of the game, so the client that runs is
// always the one that the server sent. build.mjs defines BUILD.
const { scope } = self.registration;
const CACHE = `${scope} ${BUILD}`;
const OFFLINE_PAGE = `${scope}offline.html`;
const KEPT = [OFFLINE_PAGE, `${scope}offline.css`, `${scope}offline.js`, `${scope}icon.svg`];

self.addEventListener("install", (event) => {
  event.waitUntil(caches.open(CACHE).then((cache) => cache.addAll(KEPT)));
  self.skipWaiting();
});

async function takeOver() {
  // Servers under other paths of this host have caches of their own.
  for (const name of await caches.keys())
    if (name.startsWith(`${scope} `) && name !== CACHE) await caches.delete(name);
  await self.clients.claim();
}

self.addEventListener("activate", (event) => event.waitUntil(takeOver()));

async function fetchOr(request, standIn) {
  const response = await fetch(request).catch(() => undefined);
  // A proxy answers 502 or the like for a server that is down.
  if (response && response.status < 500) return response;
  return (
    (await caches.match(standIn, { cacheName: CACHE, ignoreVary: true })) ??
    response ??
    Response.error()
  );
}

self.addEventListener("fetch", (event) => {
  const { request } = event;
  const [address] = request.url.split(/[?#]/);
  if (request.mode === "navigate" && address === scope)
    event.respondWith(fetchOr(request, OFFLINE_PAGE));
  else if (KEPT.includes(address)) event.respondWith(fetchOr(request, address));
});

async function openGame({ url, sender }) {
  const tabs = await self.clients.matchAll({ type: "window" });
  const tab = tabs.find((tab) => tab.url.startsWith(url)) ?? tabs.find((tab) => tab.url === sender);
  if (!tab) return self.clients.openWindow(url);
  if (!tab.url.startsWith(url)) tab.postMessage({ open: url });
  return tab.focus();
}

self.addEventListener("notificationclick", (event) => {
  event.notification.close();
  event.waitUntil(openGame(event.notification.data));
});
