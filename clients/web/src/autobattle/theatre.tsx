import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

interface Props {
  title: string;
  /** The label of the button that closes it. */
  exit: string;
  close(): void;
  children: ComponentChildren;
}

/** Holds the screen while something is played back. Escape closes it. */
export function Theatre({ title, exit, close, children }: Props) {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const element = dialog.current;
    element?.showModal();
    // Closing, unlike removal, hands the focus back.
    return () => element?.close();
  }, []);
  return (
    <dialog ref={dialog} class="theatre" aria-label={title} onCancel={close}>
      <header class="row">
        <h2 class="grow">{title}</h2>
        <button type="button" onClick={close}>
          {exit}
        </button>
      </header>
      {children}
    </dialog>
  );
}
