import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { notify } from "../alerts/notifications";
import type { SaveView } from "../gen/guandu/v1/save_pb";
import { recall, remember } from "../memory";
import type { Room } from "../net/room";
import { go, redirect, savePath } from "../routes";
import { BattleRoom, CampScreen } from "../screens";
import { useRoom } from "../session";
import { useStore } from "../store";
import { quickStart } from "../tutorial/quick-start";
import { Loading } from "../ui/status";
import { attempt } from "../ui/toasts";

interface Props {
  room: Room;
  save: SaveView;
  tab: string;
  item: string;
}

/**
 * Follows the party into each battle, and stays there until this player has seen how it ended,
 * although the save has moved on by then. The battle has an address of its own, so the back button
 * leads to the camp.
 */
function Campaign({ room, save, tab, item }: Props) {
  const open = save.status?.battleId ?? "";
  const [kept, setKept] = useState(() => open || (recall(room.id).battleId ?? ""));
  const [dismissed, setDismissed] = useState("");
  const [followed, setFollowed] = useState(kept);
  const atTheFront = tab === "battle" || tab === "";
  const battleId = (atTheFront && kept) || (open === dismissed ? "" : open);
  useLayoutEffect(() => {
    setKept(battleId);
    setFollowed(battleId);
    remember(room.id, { battleId });
    const front = savePath(room.id, "battle");
    if (!battleId) {
      if (tab === "battle") redirect(savePath(room.id));
    } else if (battleId !== followed && tab !== "battle") {
      if (!tab) redirect(savePath(room.id, "briefing"));
      go(front);
      notify("The army marches", save.info?.name ?? "", savePath(room.id));
    } else if (!tab) {
      redirect(front);
    }
  }, [room, battleId, tab]);

  if (!battleId || (!atTheFront && battleId === followed))
    return <CampScreen room={room} save={save} tab={tab} item={item} />;
  const toCamp = () => {
    setDismissed(battleId);
    setKept("");
  };
  const campaign = { invitation: save.info?.invitation ?? "", toCamp };
  return <BattleRoom key={battleId} id={battleId} campaign={campaign} />;
}

/** "Play now" passes through here, straight into the first battle. */
function March({ room, save }: Props) {
  useEffect(() => {
    let wanted = true;
    const onward = () => wanted && redirect(savePath(room.id));
    if (save.status?.battleId || save.report?.scenarioId) {
      onward();
    } else {
      quickStart(room.id);
      const value = { scenarioId: save.briefing?.scenarioId };
      attempt(room.commandSave({ case: "startBattle", value })).then(onward);
    }
    return () => {
      wanted = false;
    };
  }, [room]);
  return <Loading link={room.link} />;
}

export function SaveRoom({ id, tab, item }: { id: string; tab: string; item: string }) {
  const room = useRoom(id);
  const { save, rollbacks } = useStore(room);
  const { refusal } = useStore(room.link);
  if (!save || refusal) return <Loading link={room.link} />;
  const Screen = tab === "march" ? March : Campaign;
  return <Screen key={rollbacks} room={room} save={save} tab={tab} item={item} />;
}
