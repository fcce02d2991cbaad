import type { Battle } from "../battle/context";
import { isOfConquest } from "../battle/units";
import { Stage } from "../gen/guandu/v1/battle_pb";
import { msUntil } from "../net/service-time";
import { conquestPath, go } from "../routes";
import { Action } from "../ui/action";
import { confirmed } from "../ui/confirm";
import { Countdown } from "./clock";

export const backToConquest = ({ view, campaign }: Battle) =>
  campaign ? campaign.toCamp() : go(conquestPath(view.info?.saveId ?? ""));

/** The band above a conquest's battle, which a whole month is waiting for. */
export function ConquestStrip(battle: Battle) {
  const { room, view, seat } = battle;
  if (!view.info || !isOfConquest(view)) return null;
  const open = view.flow?.stage !== Stage.FINISHED;
  const commanding = open && seat && !seat.computer;
  const leave = async () => {
    const title = "Leave this battle to the computer?";
    const detail = "It leads your army at once, and the result stands.";
    if (await confirmed({ title, detail, action: "Leave it" })) await room.leaveSeat();
  };
  return (
    <section class="table-strip conquest-strip" aria-label="Conquest">
      <p class="grow">
        {open && seat?.computer && "The computer is leading your army. "}
        {open && !seat?.computer && (
          <>
            The computer takes over in <Countdown atMs={view.info.botsAtMs} />
          </>
        )}
      </p>
      {commanding && (
        <Action class="small" run={leave}>
          Leave it to the computer
        </Action>
      )}
      {open && seat?.computer && msUntil(view.info.botsAtMs) > 0 && (
        <Action class="small" run={() => room.takeSeat(seat.number)}>
          Take command again
        </Action>
      )}
      <button type="button" class="small" onClick={() => backToConquest(battle)}>
        Back to the map
      </button>
    </section>
  );
}
