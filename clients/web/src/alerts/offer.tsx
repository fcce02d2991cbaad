import { useEffect } from "preact/hooks";
import { Store, useStore } from "../store";
import { notifications, wantNotifications } from "./notifications";

/** About when a player begins to think of another tab. */
const PATIENCE_MS = 10_000;

const longWaits = new Store({ count: 0 });

/** Notifications are offered during a long wait for other people, and at no other time. */
export function useWaitForOthers(waiting: boolean): void {
  useEffect(() => {
    if (!waiting) return;
    let long = false;
    const timer = setTimeout(() => {
      long = true;
      longWaits.update({ count: longWaits.state.count + 1 });
    }, PATIENCE_MS);
    return () => {
      clearTimeout(timer);
      if (long) longWaits.update({ count: longWaits.state.count - 1 });
    };
  }, [waiting]);
}

export function NotificationOffer() {
  const { count } = useStore(longWaits);
  const { standing } = useStore(notifications);
  if (count === 0 || standing !== "unasked") return null;
  return (
    <section class="panel row wrap prompt" aria-label="Notifications">
      <p class="grow" role="status">
        Be told when it is your turn?
      </p>
      <button type="button" onClick={() => wantNotifications(false)}>
        No, thanks
      </button>
      <button type="button" class="primary" onClick={() => wantNotifications(true)}>
        Notify me
      </button>
    </section>
  );
}
