// How a value that is new to a file is written.
import { type Fields, isFields, type Json } from "./json";

export const WIDTH = 120;
export const STEP = "  ";

export const entriesOf = (fields: Fields) =>
  Object.entries(fields).filter((entry): entry is [string, Json] => entry[1] !== undefined);

function flat(value: Json): string {
  if (Array.isArray(value)) return `[${value.map(flat).join(", ")}]`;
  if (!isFields(value)) return JSON.stringify(value);
  const parts = entriesOf(value).map(([key, inner]) => `${JSON.stringify(key)}: ${flat(inner)}`);
  return parts.length > 0 ? `{ ${parts.join(", ")} }` : "{}";
}

/** Lists of objects get a line for each, so that they stay readable as they grow. */
const wantsLines = (value: Json, key: string): boolean =>
  Array.isArray(value)
    ? key === "rows" || value.some(isFields)
    : isFields(value) && entriesOf(value).some(([name, inner]) => wantsLines(inner, name));

/** Short entries, such as cells, share lines. */
function filled(parts: string[], room: number): string[] {
  const lines: string[] = [];
  for (const part of parts) {
    const joined = `${lines.at(-1)}, ${part}`;
    if (lines.length > 0 && joined.length < room) lines[lines.length - 1] = joined;
    else lines.push(part);
  }
  return lines;
}

export function laidOut(value: Json, indent = "", key = ""): string {
  const line = flat(value);
  const spread = wantsLines(value, key);
  if (typeof value !== "object" || value === null) return line;
  if (!spread && indent.length + key.length + line.length < WIDTH) return line;
  const inner = indent + STEP;
  const block = (lines: string[]) => `\n${inner}${lines.join(`,\n${inner}`)}\n${indent}`;
  if (!Array.isArray(value)) {
    const entries = entriesOf(value);
    return `{${block(entries.map(([name, it]) => `${JSON.stringify(name)}: ${laidOut(it, inner, name)}`))}}`;
  }
  const parts = value.map((entry) => laidOut(entry, inner));
  return `[${block(spread ? parts : filled(parts, WIDTH - inner.length))}]`;
}
