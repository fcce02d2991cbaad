import { useLayoutEffect } from "preact/hooks";
import { isTyping } from "./device";
import type { Orders } from "./orders";

export const isForGame = (event: KeyboardEvent) =>
  !(isTyping(event) || event.ctrlKey || event.metaKey || event.altKey || event.defaultPrevented);

/** Escape steps back. Any other key presses the button that names it in `aria-keyshortcuts`. */
export function useShortcuts(orders: Orders): void {
  useLayoutEffect(() => {
    const press = (event: KeyboardEvent) => {
      if (!isForGame(event) || event.repeat) return;
      const key = event.key === "+" ? "plus" : event.key.toLowerCase();
      const button = [
        ...document.querySelectorAll<HTMLButtonElement>(".battle button[aria-keyshortcuts]"),
      ].find((other) =>
        other.getAttribute("aria-keyshortcuts")?.toLowerCase().split(" ").includes(key),
      );
      if (button) {
        event.preventDefault();
        button.click();
      } else if (key === "escape") {
        orders.cancel();
      }
    };
    addEventListener("keydown", press);
    return () => removeEventListener("keydown", press);
  }, [orders]);
}
