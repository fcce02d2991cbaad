// One dialog at a time, held apart from the page so that a list's refresh cannot take it away.
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { route } from "../../routes";
import { Store, useStore } from "../../store";
import { Icon } from "../../ui/icon";

interface Content {
  id: number;
  title: string;
  body: ComponentChildren;
}

const shown = new Store<{ content?: Content }>({});
let lastId = 0;

export const openDialog = (title: string, body: ComponentChildren) =>
  shown.update({ content: { id: ++lastId, title, body } });

export const closeDialog = () => shown.update({ content: undefined });

function Dialog({ id, title, body }: Content) {
  const dialog = useRef<HTMLDialogElement>(null);
  const closed = () => shown.state.content?.id === id && closeDialog();
  useLayoutEffect(() => {
    const element = dialog.current;
    element?.showModal();
    const stop = route.subscribe(closed);
    return () => {
      stop();
      closed();
      // Closing it, unlike removing it, hands the focus back to where it came from.
      element?.close();
    };
  }, []);
  return (
    <dialog ref={dialog} class="paper task" aria-label={title} onClose={closed}>
      <h2>{title}</h2>
      {body}
      <button type="button" class="plain shut" aria-label="Close" onClick={closeDialog}>
        <Icon name="close" />
      </button>
    </dialog>
  );
}

export function Dialogs() {
  const { content } = useStore(shown);
  return content ? <Dialog key={content.id} {...content} /> : null;
}

interface OpenerProps {
  title: string;
  body: ComponentChildren;
  class?: string;
  children: ComponentChildren;
}

/** A button that opens a dialog. */
export function Opener({ title, body, ...button }: OpenerProps) {
  const open = () => openDialog(title, body);
  return <button type="button" aria-haspopup="dialog" onClick={open} {...button} />;
}
