// Opening, saving and starting anew.
import { confirmed } from "../ui/confirm";
import { isolated } from "../words";
import type { Extent } from "./document/cells";
import { decode, encode, MOST_BYTES } from "./document/encoding";
import { asText, Objection } from "./document/json";
import { blankScenario } from "./document/map-edits";
import { readSource } from "./document/source";
import { isUnsaved, NO_FILE, type Work } from "./work";

const DOWNLOAD_KEPT_MS = 60_000;

const mayReplace = async (work: Work) =>
  !isUnsaved(work.state) ||
  confirmed({
    title: "Discard unsaved work?",
    detail: "The scenario in the editor has changes that are in no file.",
    action: "Discard",
  });

async function contents(file: File) {
  if (file.size > MOST_BYTES) throw new Objection("It is larger than 4 MiB.");
  const bytes = await file.arrayBuffer().catch(() => {
    throw new Objection("The browser could not read it. Is it a folder?");
  });
  const decoded = decode(new Uint8Array(bytes));
  readSource(decoded.text);
  return decoded;
}

/** Returns why the file was not opened, if the fault is the file's. */
export async function openFile(work: Work, file: File): Promise<string | undefined> {
  try {
    const { text, form } = await contents(file);
    if (await mayReplace(work)) work.replace(text, { fileName: file.name, form });
    return undefined;
  } catch (error) {
    if (!(error instanceof Objection)) throw error;
    return `${isolated(file.name)} was not opened. ${error.message}`;
  }
}

export async function startAnew(work: Work, size: Extent, terrain: string): Promise<void> {
  if (await mayReplace(work)) work.replace(blankScenario(size, terrain), NO_FILE);
}

export function saveFile(work: Work): void {
  const { text, form, fileName, plan } = work.state;
  const stem = asText(plan.data.id).replace(/[^\p{L}\p{N}-]+/gu, "_") || "scenario";
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([encode(text, form)], { type: "application/json" }));
  link.download = fileName || `${stem}.json`;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), DOWNLOAD_KEPT_MS);
  work.markSaved();
}
