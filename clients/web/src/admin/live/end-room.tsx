import { isolated } from "../../words";
import { endRoom } from "../api/people";
import { Guarded } from "../ui/guarded";

interface Props {
  id: string;
  kind: "battle" | "conquest";
  title: string;
  class?: string;
}

export function EndRoom({ id, kind, title, class: size }: Props) {
  const question = {
    title: `End “${isolated(title)}”?`,
    detail: `The ${kind} stops at once for everybody in it, with no winner.`,
    action: `End the ${kind}`,
  };
  return (
    <Guarded class={size} question={question} run={() => endRoom(id)} done={`The ${kind} is over.`}>
      End
    </Guarded>
  );
}
