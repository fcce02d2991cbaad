import { go } from "../routes";
import { Store } from "../store";

interface InstallPrompt extends Event {
  prompt(): Promise<unknown>;
}

/** `prompt` is set while the browser is willing to install the page as an app. */
export const installation = new Store<{ prompt?: InstallPrompt }>({});

export async function install(): Promise<void> {
  const { prompt } = installation.state;
  installation.update({ prompt: undefined });
  await prompt?.prompt();
}

export const isInstalled = () => matchMedia("(display-mode: standalone)").matches;

export function makeInstallable(): void {
  addEventListener("beforeinstallprompt", (event) => {
    event.preventDefault();
    installation.update({ prompt: event as InstallPrompt });
  });
  addEventListener("appinstalled", () => installation.update({ prompt: undefined }));
  // Pages served over plain HTTP have no workers, and private windows may refuse one.
  if (!("serviceWorker" in navigator)) return;
  navigator.serviceWorker.register("worker.js").catch(() => {});
  navigator.serviceWorker.onmessage = ({ data }) => go(new URL(data.open).hash);
}
