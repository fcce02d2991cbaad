import { useLayoutEffect, useState } from "preact/hooks";
import { BattleRoom } from "../battle/battle-room";
import type { SaveView } from "../gen/guandu/v1/save_pb";
import { recall, remember } from "../memory";
import type { Room } from "../net/room";
import { redirect, savePath } from "../routes";
import { useRoom } from "../session";
import { useStore } from "../store";
import { Loading } from "../ui/status";
import { CampScreen } from "./camp-screen";

/**
 * Follows the party into each battle, and stays there until this player has seen how it ended,
 * although the save has moved on by then.
 */
function Campaign({ room, save, tab }: { room: Room; save: SaveView; tab: string }) {
  const open = save.status?.battleId ?? "";
  const [kept, setKept] = useState(() => open || (recall(room.id).battleId ?? ""));
  const [dismissed, setDismissed] = useState("");
  const battleId = kept || (open === dismissed ? "" : open);
  useLayoutEffect(() => {
    setKept(battleId);
    remember(room.id, { battleId });
  }, [room, battleId]);

  if (!battleId) return <CampScreen room={room} save={save} tab={tab} />;
  const toCamp = () => {
    setDismissed(battleId);
    setKept("");
    redirect(savePath(room.id));
  };
  const campaign = { invitation: save.info?.invitation ?? "", toCamp };
  return <BattleRoom key={battleId} id={battleId} campaign={campaign} />;
}

export function SaveRoom({ id, tab }: { id: string; tab: string }) {
  const room = useRoom(id);
  const { save } = useStore(room);
  const { refusal } = useStore(room.link);
  if (!save || refusal) return <Loading link={room.link} />;
  return <Campaign room={room} save={save} tab={tab} />;
}
