// A file's bytes to text and back, so that it is saved in the form that it came in.
import { Objection } from "./json";

export const MOST_BYTES = 4 * 1024 * 1024;

// UTF-32's little-endian mark begins with UTF-16's, so it is tried first.
const ENCODINGS = {
  "UTF-32LE": { mark: [0xff, 0xfe, 0, 0], unit: 4, little: true },
  "UTF-32BE": { mark: [0, 0, 0xfe, 0xff], unit: 4, little: false },
  "UTF-16LE": { mark: [0xff, 0xfe], unit: 2, little: true },
  "UTF-16BE": { mark: [0xfe, 0xff], unit: 2, little: false },
  "UTF-8": { mark: [0xef, 0xbb, 0xbf], unit: 1, little: false },
};
type Encoding = keyof typeof ENCODINGS;

export interface Form {
  /** The encoding that its byte-order mark names. Without one it is UTF-8. */
  marked?: Encoding;
  lineEnd?: string;
}

function decoded(bytes: Uint8Array, encoding: Encoding): string {
  const { unit, little } = ENCODINGS[encoding];
  if (unit < 4) return new TextDecoder(encoding, { fatal: true }).decode(bytes);
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  let text = "";
  for (let at = unit; at < bytes.length; at += unit)
    text += String.fromCodePoint(view.getUint32(at, little));
  return text;
}

export function decode(bytes: Uint8Array): { text: string; form: Form } {
  const marked = (Object.keys(ENCODINGS) as Encoding[]).find((name) =>
    ENCODINGS[name].mark.every((byte, index) => bytes[index] === byte),
  );
  const expected = marked ?? "UTF-8, nor UTF-16 or UTF-32 with a byte-order mark";
  const objection = new Objection(`It is not text in ${expected}.`);
  let text: string;
  try {
    text = decoded(bytes, marked ?? "UTF-8");
  } catch {
    throw objection;
  }
  if (text.includes("\0")) throw objection;
  // Mixed line ends stay in the text as they are.
  const [lineEnd, mixed] = new Set(text.match(/\r\n?|\n/g));
  if (!lineEnd || mixed) return { text, form: { marked } };
  return { text: text.replaceAll(lineEnd, "\n"), form: { marked, lineEnd } };
}

export function encode(text: string, { marked, lineEnd = "\n" }: Form): Uint8Array {
  const whole = (marked ? "\ufeff" : "") + text.replaceAll("\n", lineEnd);
  const { unit, little } = ENCODINGS[marked ?? "UTF-8"];
  if (unit === 1) return new TextEncoder().encode(whole);
  const units = unit === 2 ? whole.split("") : [...whole];
  const view = new DataView(new ArrayBuffer(units.length * unit));
  for (const [index, character] of units.entries())
    view[unit === 2 ? "setUint16" : "setUint32"](
      index * unit,
      character.codePointAt(0) ?? 0,
      little,
    );
  return new Uint8Array(view.buffer);
}
