import type { ComponentChildren } from "preact";
import { Action } from "../../ui/action";
import { confirmed } from "../../ui/confirm";
import { toast } from "../../ui/toasts";

interface Props {
  question: Parameters<typeof confirmed>[0];
  run(): Promise<unknown>;
  /** What to say afterwards. */
  done?: string;
  class?: string;
  children: ComponentChildren;
}

/** A button for what cannot be taken back: it asks first. */
export function Guarded({ question, run, done, class: size = "", children }: Props) {
  const askFirst = async () => {
    if (!(await confirmed(question))) return;
    await run();
    if (done) toast(done);
  };
  return (
    <Action class={`grave ${size}`} run={askFirst}>
      {children}
    </Action>
  );
}
