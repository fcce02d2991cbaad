import type { InputHTMLAttributes, TextareaHTMLAttributes } from "preact";

export function Field({ label, ...input }: { label: string } & InputHTMLAttributes) {
  return (
    <label class="field">
      {label}
      <input dir="auto" autocomplete="off" {...input} />
    </label>
  );
}

/** For JSON and SQL. */
export function CodeField({ label, ...area }: { label: string } & TextareaHTMLAttributes) {
  return (
    <label class="field">
      {label}
      <textarea spellcheck={false} autocapitalize="off" aria-label={label} required {...area} />
    </label>
  );
}

interface PickProps {
  label: string;
  name: string;
  options: readonly (readonly [value: string | number, text: string])[];
  initial?: string | number;
}

/** A list whose choice is read when its form is sent. */
export function PickField({ label, name, options, initial }: PickProps) {
  return (
    <label class="field">
      {label}
      <select name={name} required>
        {options.map(([value, text]) => (
          <option key={value} value={value} {...{ defaultSelected: value === initial }}>
            {text}
          </option>
        ))}
      </select>
    </label>
  );
}
