import { conquestPath, redirect } from "../routes";
import { BattleRoom } from "../screens";
import { useRoom } from "../session";
import { useStore } from "../store";
import { Loading } from "../ui/status";
import { ConquestScreen } from "./conquest-screen";

export function ConquestRoom({ id, tab, item }: { id: string; tab: string; item: string }) {
  const room = useRoom(id);
  const { conquest, rollbacks } = useStore(room);
  const { refusal } = useStore(room.link);
  if (!conquest || refusal) return <Loading link={room.link} />;
  if (tab !== "battle" || !item)
    return (
      <ConquestScreen
        key={rollbacks}
        room={room}
        view={conquest}
        tab={tab}
        item={Number(item) || 0}
      />
    );
  const invitation = conquest.info?.invitation ?? "";
  const toCamp = () => redirect(conquestPath(id, "reports"));
  return (
    <BattleRoom
      key={item}
      id={item}
      campaign={{ invitation, toCamp, backLabel: "Back to the map" }}
    />
  );
}
