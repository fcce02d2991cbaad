import { dotted, idText } from "../../words";
import { type Battle, type HistoryLine, listHistory, type SaveDetail } from "../api/saves";
import { monthText } from "../format";
import { EndRoom } from "../live/end-room";
import { Card } from "../ui/card";
import { Listing } from "../ui/listing";
import { type Column, Table } from "../ui/table";

export const HISTORY_COLUMNS: Column<HistoryLine>[] = [
  ["Game date", monthText, "brief"],
  ["Line", (line) => line.text, "long"],
];

export function HistoryTab({ save }: SaveDetail) {
  return (
    <Card title="History">
      <Listing
        list={(query) => listHistory(save.id, query)}
        columns={HISTORY_COLUMNS}
        empty="The chronicle is blank."
      />
    </Card>
  );
}

function outcomeText({ stage, winner, ending }: Battle): string {
  if (stage !== "finished") return stage;
  return dotted(winner ? `${winner} won` : "no winner", idText(ending ?? ""));
}

const BATTLES: Column<Battle>[] = [
  ["Battle", (battle) => battle.title],
  ["Scenario", (battle) => battle.scenario_id, "code"],
  ["Outcome", outcomeText],
  ["Turn", (battle) => battle.turn, "number"],
  ["Begun (UTC)", (battle) => battle.created_at, "brief"],
  ["Ended (UTC)", (battle) => battle.finished_at, "brief"],
  [
    "Actions",
    ({ id, title, stage }) =>
      stage !== "finished" && <EndRoom class="small" id={id} kind="battle" title={title} />,
    "tools",
  ],
];

export function BattlesTab({ battles }: SaveDetail) {
  return (
    <Card title="Latest battles">
      <Table rows={battles} columns={BATTLES} keyOf={({ id }) => id} empty="None has begun." />
    </Card>
  );
}
