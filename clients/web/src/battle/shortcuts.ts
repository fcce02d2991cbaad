import { useEffect } from "preact/hooks";
import type { Orders } from "./orders";

export function useShortcuts(orders: Orders): void {
  useEffect(() => {
    const press = (event: KeyboardEvent) => {
      const typing =
        event.target instanceof Element && event.target.closest("input, select, dialog");
      if (typing || event.ctrlKey || event.metaKey || event.altKey) return;
      if (event.key === "Escape") orders.cancel();
      if (event.key === "n") orders.selectNext();
      if (event.key === "d") orders.toggleDanger();
      if (event.key === "c") orders.toggleCones();
    };
    addEventListener("keydown", press);
    return () => removeEventListener("keydown", press);
  }, [orders]);
}
