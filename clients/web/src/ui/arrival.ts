import { useLayoutEffect, useRef } from "preact/hooks";

let firstScreen = true;

/**
 * A ref for an element with `tabIndex={-1}`. It takes the focus when a change of screen, or of
 * `key`, has removed the control that had it.
 */
export function useArrival<Target extends HTMLElement>(key?: string) {
  const target = useRef<Target>(null);
  useLayoutEffect(() => {
    if (!firstScreen && document.activeElement === document.body)
      target.current?.focus({ preventScroll: true });
    firstScreen = false;
  }, [key]);
  return target;
}
