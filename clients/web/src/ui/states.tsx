// What a list shows in place of its rows.
import type { ComponentChildren } from "preact";
import { Problem } from "./form";
import { Icon, type IconName } from "./icon";

export function Empty({ icon, children }: { icon: IconName; children: ComponentChildren }) {
  return (
    <div class="empty">
      <Icon name={icon} />
      {children}
    </div>
  );
}

interface Asked {
  answer?: unknown;
  problem?: string;
  retry(): void;
}

/** Nothing, once the answer has come. */
export function Unanswered({ answer, problem, retry }: Asked) {
  if (!problem) return answer ? null : <p class="empty busy">Loading…</p>;
  return (
    <div class="row">
      <div class="grow">
        <Problem text={problem} />
      </div>
      <button type="button" onClick={retry}>
        Try again
      </button>
    </div>
  );
}
