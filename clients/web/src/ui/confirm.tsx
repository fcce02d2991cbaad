import { useLayoutEffect, useRef } from "preact/hooks";
import { route } from "../routes";
import { Store, useStore } from "../store";

interface Question {
  title: string;
  detail: string;
  /** The label of the button that says yes. */
  action: string;
}

const asking = new Store<{ question?: Question; answer?: (yes: boolean) => void }>({});

export const confirmed = (question: Question) =>
  new Promise<boolean>((answer) => asking.update({ question, answer }));

export function Confirmation() {
  const { question, answer } = useStore(asking);
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    if (!question) return;
    dialog.current?.showModal();
    // The back button says no: the question belongs to the page that is left.
    return route.subscribe(() => dialog.current?.close());
  }, [question]);
  if (!question) return null;
  const reply = (yes: boolean) => {
    // Closing it, unlike removing it, hands the focus back to where it came from.
    dialog.current?.close();
    asking.update({ question: undefined, answer: undefined });
    answer?.(yes);
  };
  return (
    <dialog ref={dialog} class="paper" aria-label={question.title} onClose={() => reply(false)}>
      <h2>{question.title}</h2>
      <p>{question.detail}</p>
      <div class="row end">
        <button type="button" onClick={() => reply(false)}>
          Cancel
        </button>
        <button type="button" class="primary" onClick={() => reply(true)}>
          {question.action}
        </button>
      </div>
    </dialog>
  );
}
