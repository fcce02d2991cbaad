import { Unanswered } from "../../ui/states";
import { type Status, showStatus } from "../api/server";
import { bytesText, numberText, spanText } from "../format";
import { Card, Facts } from "../ui/card";
import { useReading } from "../ui/reading";
import { Load } from "./load";
import { Nodes } from "./nodes";

function Health({ status }: { status: Status }) {
  return (
    <>
      {status.node && <span class="muted">Node {status.node} ·</span>}
      <span class="muted">Version {status.version}</span>
      <span class={status.ready ? "tag triumph" : "tag urgent"}>
        {status.ready ? "Ready" : "Not ready"}
      </span>
    </>
  );
}

export function OverviewPage() {
  const reading = useReading(showStatus, "", true);
  const status = reading.answer;
  return (
    <>
      <Card title="The server" tools={status && <Health status={status} />}>
        <Unanswered {...reading} />
        {status && (
          <Facts
            large
            facts={[
              ["Connections", numberText(status.connections)],
              ["Rooms", numberText(status.rooms)],
              ["Up for", spanText(status.uptime_seconds)],
              ["Database", bytesText(status.database_bytes)],
              ["Write-ahead log", !status.node && bytesText(status.wal_bytes)],
            ]}
          />
        )}
        {status?.node && (
          <p class="muted">Connections, rooms, uptime and load are those of this node alone.</p>
        )}
        {status?.announcement && (
          <p class="warning mild">
            Players are being told: <bdi>{status.announcement}</bdi>
          </p>
        )}
      </Card>
      {status?.node && <Nodes />}
      <Load withLog={status !== undefined && !status.node} />
    </>
  );
}
