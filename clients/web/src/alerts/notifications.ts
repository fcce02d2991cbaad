import { storedSetting, storeSetting } from "../memory";
import { go } from "../routes";
import { Store } from "../store";

const SETTING = "notifications";

/** `blocked` is the browser's doing, and `unavailable` that of plain HTTP or an old browser. */
type Standing = "unasked" | "on" | "off" | "blocked" | "unavailable";

function standing(): Standing {
  if (!isSecureContext || !("Notification" in window)) return "unavailable";
  if (Notification.permission === "denied") return "blocked";
  if (storedSetting(SETTING) === "off") return "off";
  return storedSetting(SETTING) === "on" && Notification.permission === "granted"
    ? "on"
    : "unasked";
}

export const notifications = new Store({ standing: standing() });
// Another tab or the browser's settings may have changed it.
addEventListener("focus", () => notifications.update({ standing: standing() }));

/** To be called from a click: browsers ask for permission at no other time. */
export async function wantNotifications(wanted: boolean): Promise<void> {
  storeSetting(SETTING, wanted ? "on" : "off");
  if (wanted) await Notification.requestPermission();
  notifications.update({ standing: standing() });
}

let lastErrand: Promise<unknown> = Promise.resolve();

/** One at a time, or a withdrawal could overtake the next notification and close that. */
function withWorker(errand: (worker?: ServiceWorkerRegistration) => Promise<void>): void {
  lastErrand = lastErrand
    .then(() => navigator.serviceWorker?.getRegistration())
    .then(errand)
    // The title and the icon still tell.
    .catch((error) => console.warn(error));
}

/** Tells a player who is looking elsewhere. A later word about the same `path` replaces it. */
export function notify(title: string, body: string, path: string): void {
  if (standing() !== "on" || document.hasFocus()) return;
  const data = { url: new URL(path, location.href).href, sender: location.href };
  const options = { body, data, tag: path, icon: "icon-192.png", renotify: true };
  withWorker(async (worker) => {
    // Phones show them through a worker only.
    if (worker?.active) return worker.showNotification(title, options);
    new Notification(title, options).onclick = () => {
      focus();
      go(path);
    };
  });
}

export function withdrawNotification(path: string): void {
  if (standing() !== "on") return;
  withWorker(async (worker) => {
    for (const shown of (await worker?.getNotifications({ tag: path })) ?? []) shown.close();
  });
}
