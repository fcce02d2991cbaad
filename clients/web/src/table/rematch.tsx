import { useEffect, useRef } from "preact/hooks";
import type { Battle } from "../battle/context";
import { Ending } from "../gen/guandu/v1/table_pb";
import { battlePath, editorPath, go } from "../routes";
import { seatName } from "../session";
import { Action } from "../ui/action";
import { listText } from "../words";

/** Takes a player to a rematch as it is agreed, but not on a later visit to the old battle. */
export function useRematch({ table, seat }: Battle): void {
  const next = table?.rematchRoomId;
  const known = useRef(next);
  const seated = seat !== undefined;
  useEffect(() => {
    if (next && seated && next !== known.current) go(battlePath(next));
  }, [next, seated]);
}

export function Rematch({ room, view, table, seat }: Battle) {
  if (!table) return null;
  if (view.info?.playtest) {
    return seat ? (
      <a class="button primary large" href={editorPath}>
        Back to the editor
      </a>
    ) : null;
  }
  if (table.rematchRoomId && (seat || table.settings?.listed)) {
    return (
      <a class="button primary large" href={battlePath(table.rematchRoomId)}>
        Go to the rematch
      </a>
    );
  }
  if (!seat?.account || table.ending === Ending.CALLED_OFF) return null;
  const asked = table.rematchIds.includes(seat.account.id);
  // Somebody who has asked hears who has not, and the others hear who has.
  const others = (view.seating?.taken ?? [])
    .filter(
      ({ account, computer }) =>
        account && !computer && table.rematchIds.includes(account.id) !== asked,
    )
    .map(seatName);
  const names = listText(others, "and");
  return (
    <div class="stack tight">
      {others.length > 0 && (
        <p role="status">
          {asked
            ? `Waiting for ${names} to agree.`
            : `${names} ${others.length > 1 ? "ask" : "asks"} for a rematch.`}
        </p>
      )}
      <Action
        class={asked ? "" : "primary large"}
        run={() => room.commandTable({ case: "rematch", value: { withdraw: asked } })}
      >
        {asked ? "Withdraw" : others.length > 0 ? "Accept the rematch" : "Rematch"}
      </Action>
    </div>
  );
}
