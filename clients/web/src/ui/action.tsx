import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { attempt } from "./toasts";

interface Props {
  run(): Promise<unknown>;
  children: ComponentChildren;
  class?: string;
  label?: string;
  title?: string;
  disabled?: boolean;
}

/** A button that sends a request, rests until it is answered and reports a refusal. */
export function Action({ run, children, label, disabled, ...rest }: Props) {
  const [waiting, setWaiting] = useState(false);
  const click = async () => {
    setWaiting(true);
    await attempt(run()).finally(() => setWaiting(false));
  };
  return (
    <button
      type="button"
      aria-label={label}
      disabled={disabled || waiting}
      onClick={click}
      {...rest}
    >
      {children}
    </button>
  );
}
