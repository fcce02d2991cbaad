import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { attempt, toast } from "./toasts";

interface Props {
  run(): Promise<unknown>;
  children: ComponentChildren;
  class?: string;
  label?: string;
  title?: string;
  disabled?: boolean;
  /** Why it cannot be used now. Unlike a disabled button, it says so to a finger or a key. */
  obstacle?: string | false;
}

/** A button that sends a request, rests until it is answered and reports a refusal. */
export function Action({ run, children, label, title, obstacle, ...rest }: Props) {
  const [waiting, setWaiting] = useState(false);
  const click = async () => {
    if (obstacle) return toast(obstacle);
    if (waiting) return;
    setWaiting(true);
    await attempt(run()).finally(() => setWaiting(false));
  };
  // `disabled` would drop the keyboard's focus while it waits.
  return (
    <button
      type="button"
      aria-label={label}
      aria-disabled={waiting || obstacle ? true : undefined}
      title={obstacle || title}
      onClick={click}
      {...rest}
    >
      {children}
    </button>
  );
}
