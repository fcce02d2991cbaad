import { useState } from "preact/hooks";
import type { HistoryEntry } from "../gen/guandu/v1/world_pb";
import { Action } from "../ui/action";
import { Empty } from "../ui/states";
import { History } from "../world/history";
import type { Court } from "./court";

export function Annals({ court: { room, view } }: { court: Court }) {
  // The view drops old entries as new ones come, so all that have been on show are kept here.
  const [known] = useState(() => new Map<number, HistoryEntry>());
  const [exhausted, setExhausted] = useState({ yes: false });
  for (const entry of view.history) known.set(entry.id, entry);
  const entries = [...known.values()].sort((a, b) => a.id - b.id);
  const beforeId = entries[0]?.id ?? 0;
  const fetchOlder = async () => {
    const older = await room.chronicle(beforeId);
    for (const entry of older.entries) known.set(entry.id, entry);
    setExhausted({ yes: older.entries.length === 0 });
  };
  return (
    <>
      <h2>Chronicle</h2>
      {entries.length === 0 && (
        <Empty icon="book">News is written down here as the months pass.</Empty>
      )}
      <History entries={entries} latestFirst />
      {beforeId > 1 && !exhausted.yes && <Action run={fetchOlder}>Earlier entries</Action>}
    </>
  );
}
