import { Unanswered } from "../../ui/states";
import { idText } from "../../words";
import { listRooms, listSockets, type Room, type Socket } from "../api/people";
import { showStatus } from "../api/server";
import { utcText } from "../format";
import { accountPath, savePath } from "../paths";
import { BanButton } from "../people/ban";
import { Card } from "../ui/card";
import { Listing, LongTable } from "../ui/listing";
import { useReading } from "../ui/reading";
import { SilentNodes } from "../ui/silent-nodes";
import { type Column, NameLink } from "../ui/table";
import { Announcement } from "./announcement";
import { EndRoom } from "./end-room";

function titleOf({ id, kind, title }: Room) {
  return kind === "battle" ? title : <NameLink href={savePath(id)} name={title} />;
}

function enderOf({ id, kind, title, stage }: Room) {
  if ((kind !== "battle" && kind !== "conquest") || stage === "finished" || stage === "over")
    return null;
  return <EndRoom class="small" id={id} kind={kind} title={title} />;
}

const NODE: Column<Room | Socket> = ["Node", ({ node }) => node];

const roomColumns = (clustered: boolean): Column<Room>[] => [
  ["Room", titleOf],
  ["Kind", ({ kind }) => kind],
  ["Stage", ({ stage }) => idText(stage)],
  ["Players", ({ players }) => players],
  ["Sockets", ({ connections }) => connections, "number"],
  ["Id", ({ id }) => id, "code"],
  ...(clustered ? [NODE] : []),
  ["Actions", enderOf, "tools"],
];

const socketColumns = (clustered: boolean): Column<Socket>[] => [
  ["Player", ({ account_id, name }) => <NameLink href={accountPath(account_id)} name={name} />],
  ["Address", ({ address }) => address, "code"],
  ["Room", ({ room_id }) => room_id || "lobby", "code"],
  ...(clustered ? [NODE] : []),
  ["Since (UTC)", ({ since_unix_ms }) => utcText(since_unix_ms), "brief"],
  ["Actions", ({ account_id, name }) => <BanButton id={account_id} name={name} />, "tools"],
];

export function LivePage() {
  const reading = useReading(listRooms, "", true);
  const clustered = Boolean(useReading(showStatus).answer?.node);
  return (
    <>
      <Announcement />
      <Card title="Rooms">
        <Unanswered {...reading} />
        <SilentNodes names={reading.answer?.silent_nodes} />
        {reading.answer && (
          <LongTable
            rows={reading.answer.rooms}
            columns={roomColumns(clustered)}
            keyOf={({ id }) => id}
            empty="No room is open."
          />
        )}
      </Card>
      <Card title="Connections">
        <Listing
          live
          list={listSockets}
          columns={socketColumns(clustered)}
          keyOf={(socket) => `${socket.account_id} ${socket.room_id} ${socket.since_unix_ms}`}
          empty="Nobody is connected."
        />
      </Card>
    </>
  );
}
