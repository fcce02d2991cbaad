import { useState } from "preact/hooks";
import type { CatalogEntry } from "../gen/guandu/v1/lobby_pb";
import { Choice } from "../ui/choice";

export type Entries = [CatalogEntry, ...CatalogEntry[]];

export const hasAny = (entries: CatalogEntry[]): entries is Entries => entries.length > 0;

/** The entry picked, and the control that picks it. */
export function usePick(label: string, entries: Entries) {
  const [picked, setPicked] = useState("");
  const entry = entries.find(({ id }) => id === picked) ?? entries[0];
  const options = entries.map(({ id, title }) => [id, title] as const);
  return [
    entry,
    <Choice key={label} label={label} value={entry.id} options={options} choose={setPicked} />,
  ] as const;
}
