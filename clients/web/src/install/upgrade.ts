// Keeps an open page from outliving the server that sent it.
import { traffic } from "../net/traffic";
import { route } from "../routes";
import { Store } from "../store";

const OWN_BUILD = document.querySelector<HTMLMetaElement>("meta[name=build]")?.content;
const RELOADED_FOR = "guandu:reloaded-for";

/** `build` is the server's, when that is not this page's. */
export const upgrade = new Store<{ build?: string }>({});

/** Tells whether the server answered. */
export async function checkForUpgrade(): Promise<boolean> {
  try {
    const { id } = await (await fetch("build.json", { cache: "no-store" })).json();
    upgrade.update({ build: id === OWN_BUILD ? undefined : id });
    return true;
  } catch {
    return false;
  }
}

/** Reloads, if there is an upgrade and that would lose no command. Tells whether it did. */
export function takeUpgrade(): boolean {
  const { build } = upgrade.state;
  if (!build || traffic.state.unanswered > 0) return false;
  try {
    // Once only, or a cache that holds on to the old page would keep it reloading.
    if (sessionStorage.getItem(RELOADED_FOR) === build) return false;
    sessionStorage.setItem(RELOADED_FOR, build);
  } catch {
    return false;
  }
  location.reload();
  return true;
}

/** An upgrade breaks every socket. It is taken at the next change of page, unless `busy`. */
export function watchForUpgrades(busy: () => boolean): void {
  let { returns } = traffic.state;
  traffic.subscribe(() => {
    if (returns === traffic.state.returns) return;
    returns = traffic.state.returns;
    checkForUpgrade();
  });
  route.subscribe(() => busy() || takeUpgrade());
}
