import { Refusal } from "../net/connection";
import { Store, useStore } from "../store";

interface Toast {
  id: number;
  text: string;
  tone: "news" | "refusal";
}

const SHOWN_MS = 5000;
const MOST_SHOWN = 3;
const toasts = new Store<{ shown: Toast[] }>({ shown: [] });
let lastId = 0;

export function toast(text: string, tone: Toast["tone"] = "news"): void {
  const id = ++lastId;
  const others = toasts.state.shown.filter((other) => other.text !== text);
  toasts.update({ shown: [...others, { id, text, tone }].slice(-MOST_SHOWN) });
  const dismiss = () => toasts.update({ shown: toasts.state.shown.filter((t) => t.id !== id) });
  setTimeout(dismiss, SHOWN_MS);
}

/** Waits for a request and tells whether it was accepted, showing the reason if it was not. */
export async function attempt(request: Promise<unknown>): Promise<boolean> {
  try {
    await request;
    return true;
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    toast(error.message, "refusal");
    return false;
  }
}

export function Toasts() {
  return (
    <div class="toasts" aria-live="polite">
      {useStore(toasts).shown.map(({ id, text, tone }) => (
        <p key={id} class={`toast ${tone}`}>
          {text}
        </p>
      ))}
    </div>
  );
}
