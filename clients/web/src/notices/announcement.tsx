import { useEffect, useState } from "preact/hooks";
import { useSession } from "../session";
import { useStore } from "../store";

// A longer delay overflows setTimeout.
const LONGEST_DELAY_MS = 2 ** 31 - 1;

/** What the admins have to say, until it lapses or is dismissed. */
export function Announcement() {
  const { announcement } = useStore(useSession().lobby);
  const { text = "", untilUnixMs = 0n } = announcement ?? {};
  // Each new socket brings it again, and a dismissed one should stay away.
  const identity = `${untilUnixMs} ${text}`;
  const [dismissed, dismiss] = useState("");
  useEffect(() => {
    const left = Number(untilUnixMs) - Date.now();
    // The server sends none that has lapsed, so it is this browser's clock that is wrong.
    if (left <= 0) return;
    const timer = setTimeout(() => dismiss(identity), Math.min(left, LONGEST_DELAY_MS));
    return () => clearTimeout(timer);
  }, [identity]);
  if (!text || dismissed === identity) return null;
  return (
    <section class="panel row wrap prompt" aria-label="Announcement">
      <p class="grow" role="status" dir="auto">
        {text}
      </p>
      <button type="button" onClick={() => dismiss(identity)}>
        Dismiss
      </button>
    </section>
  );
}
