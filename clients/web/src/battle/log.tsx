import { useLayoutEffect, useRef } from "preact/hooks";
import type { LogEntry } from "./scene";

export function Log({ entries }: { entries: LogEntry[] }) {
  const list = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (entries.length > 0) list.current?.scrollTo(0, list.current.scrollHeight);
  }, [entries]);
  return (
    <div ref={list} class="log" role="log" aria-label="Battle log">
      {entries.length === 0 && <p class="muted">Blows and tidings are noted here.</p>}
      {entries.map(({ id, text, heading }) => (
        <p key={id} class={heading ? "heading" : ""}>
          {text}
        </p>
      ))}
    </div>
  );
}
