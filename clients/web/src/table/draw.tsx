import type { Battle } from "../battle/context";
import { Stage } from "../gen/guandu/v1/battle_pb";
import { Action } from "../ui/action";
import { colourOf } from "../words";

export function DrawButton({ room, view, table, seat, host }: Battle) {
  if (!table || view.flow?.stage !== Stage.FIGHTING || !host) return null;
  if (!view.seating?.taken.some(({ team, computer }) => !computer && team !== seat?.team))
    return null;
  return (
    <Action
      disabled={Boolean(table.drawOfferedBy)}
      run={() => room.commandTable({ case: "offerDraw", value: {} })}
    >
      Offer draw
    </Action>
  );
}

export function DrawOffer({ room, table, seat, host }: Battle) {
  const own = table?.drawOfferedBy === seat?.team;
  const decline = () => room.commandTable({ case: "declineDraw", value: {} });
  return (
    <>
      <span role="status">
        {own ? "Your side has offered" : `${colourOf(table?.drawOfferedBy)} offers`} a draw.
      </span>
      {host && (
        <>
          {!own && (
            <Action
              class="small primary"
              run={() => room.commandTable({ case: "offerDraw", value: {} })}
            >
              Accept
            </Action>
          )}
          <Action class="small" run={decline}>
            {own ? "Withdraw" : "Decline"}
          </Action>
        </>
      )}
    </>
  );
}
