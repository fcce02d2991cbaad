// Keys that work anywhere in the editor.
import { useEffect } from "preact/hooks";
import type { Desk } from "./desk";
import { saveFile } from "./files";
import { TOOLBOX, TOOLS } from "./toolbox";

function command(desk: Desk, { key, shiftKey }: KeyboardEvent, focused: HTMLElement): boolean {
  const letter = key.toLowerCase();
  if (letter === "s") {
    // Some fields take effect only when they are left.
    focused.blur();
    focused.focus();
    saveFile(desk.work);
    return true;
  }
  // A field has an undo of its own.
  if (focused.matches("textarea, input:is([type=text], [type=number])")) return false;
  if (letter === "z" && !shiftKey) desk.work.undo();
  else if (letter === "z" || letter === "y") desk.work.redo();
  else return false;
  return true;
}

function plain(desk: Desk, { key }: KeyboardEvent): boolean {
  const tool = TOOLS.find((name) => TOOLBOX[name].key === key.toLowerCase());
  if (tool) desk.load({ tool });
  else if (key === "Delete" || key === "Backspace") desk.removeSelection();
  else if (key !== "Escape") return false;
  else if (desk.state.stroke) desk.cancel();
  else {
    desk.select(undefined);
    desk.load({ route: undefined });
  }
  return true;
}

export function useShortcuts(desk: Desk): void {
  useEffect(() => {
    const press = (event: KeyboardEvent) => {
      const focused = event.target;
      if (!(focused instanceof HTMLElement) || focused.closest("dialog") || event.altKey) return;
      const used =
        event.ctrlKey || event.metaKey
          ? command(desk, event, focused)
          : !focused.matches("input, select, textarea") && plain(desk, event);
      if (used) event.preventDefault();
    };
    addEventListener("keydown", press);
    return () => removeEventListener("keydown", press);
  }, [desk]);
}
