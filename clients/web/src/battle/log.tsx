import { useLayoutEffect, useRef } from "preact/hooks";
import type { LogEntry } from "./scene";

/** When `hidden` it is still read out. */
export function Log({ entries, hidden }: { entries: LogEntry[]; hidden?: boolean }) {
  const list = useRef<HTMLDivElement>(null);
  const showLatest = () => {
    list.current?.scrollTo(0, list.current.scrollHeight);
  };
  useLayoutEffect(showLatest, [entries]);
  useLayoutEffect(() => {
    const observer = new ResizeObserver(showLatest);
    if (list.current) observer.observe(list.current);
    return () => observer.disconnect();
  }, []);
  return (
    <div
      ref={list}
      class={hidden ? "log aside" : "log"}
      role="log"
      aria-live="polite"
      aria-label="Battle log"
    >
      {entries.length === 0 && <p class="muted">Blows and tidings are noted here.</p>}
      {entries.map(({ id, text, heading }) => (
        <p key={id} class={heading ? "heading" : ""}>
          {text}
        </p>
      ))}
    </div>
  );
}
