import { useRef } from "preact/hooks";
import { Refusal } from "../../net/connection";

/** Gives a field for a JSON file, and a way to read the file that is chosen in it. */
export function useFileField(label: string) {
  const input = useRef<HTMLInputElement>(null);
  const field = (
    <label class="field">
      {label}
      <input ref={input} type="file" accept=".json,application/json" required />
    </label>
  );
  const read = async () => {
    const text = await input.current?.files?.[0]?.text().catch(() => undefined);
    if (text !== undefined) return text;
    throw new Refusal("bad_file", "The file cannot be read. If it has changed, choose it again.");
  };
  return [field, read] as const;
}
