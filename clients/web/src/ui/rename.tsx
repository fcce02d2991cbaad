import { useState } from "preact/hooks";
import { attempt, toast } from "./toasts";

interface Props {
  label: string;
  name: string;
  rename(name: string): Promise<unknown>;
}

export function Rename({ label, name, rename }: Props) {
  const [draft, setDraft] = useState<string>();
  const submit = async (event: Event) => {
    event.preventDefault();
    if (draft === undefined || !(await attempt(rename(draft)))) return;
    setDraft(undefined);
    toast("Name changed.");
  };
  return (
    <form class="row bottom" onSubmit={submit}>
      <label class="field grow">
        {label}
        <input
          dir="auto"
          value={draft ?? name}
          onInput={(event) => setDraft(event.currentTarget.value)}
        />
      </label>
      <button type="submit" disabled={draft === undefined || draft === name}>
        Rename
      </button>
    </form>
  );
}
