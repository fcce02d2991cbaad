import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { Refusal } from "../net/connection";

interface FormProps {
  label: string;
  /** The label of the button that sends it. */
  action: string;
  primary?: boolean;
  run(entered: (name: string) => string): Promise<unknown>;
  children?: ComponentChildren;
}

/** Sends a request, and keeps a refusal in sight beside what was entered. */
export function Form({ label, action, primary, run, children }: FormProps) {
  const [waiting, setWaiting] = useState(false);
  const [problem, setProblem] = useState("");
  const submit = async (form: HTMLFormElement) => {
    if (waiting) return;
    const data = new FormData(form);
    setWaiting(true);
    setProblem("");
    try {
      await run((name) => String(data.get(name) ?? ""));
      form.reset();
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      setProblem(error.message);
    } finally {
      setWaiting(false);
    }
  };
  return (
    <form
      class="stack tight"
      method="post"
      aria-label={label}
      onSubmit={(event) => {
        event.preventDefault();
        submit(event.currentTarget);
      }}
    >
      {children}
      <Problem text={problem} />
      <div class="row end">
        <button type="submit" class={primary ? "primary" : ""} aria-disabled={waiting}>
          {action}
        </button>
      </div>
    </form>
  );
}

export function Problem({ text }: { text: string | undefined }) {
  return text ? (
    <p class="warning" role="alert">
      {text}
    </p>
  ) : null;
}

export function NameField({ initial }: { initial?: string }) {
  return (
    <label class="field">
      Name
      <input name="name" dir="auto" autocomplete="username" required defaultValue={initial} />
    </label>
  );
}

export function PasswordField({ label, fresh }: { label: string; fresh?: boolean }) {
  return (
    <label class="field">
      {label}
      <input
        type="password"
        name={fresh ? "new" : "current"}
        autocomplete={fresh ? "new-password" : "current-password"}
        placeholder={fresh ? "At least 8 characters" : ""}
        required
      />
    </label>
  );
}
