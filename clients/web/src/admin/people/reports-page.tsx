import { useState } from "preact/hooks";
import { Action } from "../../ui/action";
import { Check } from "../../ui/choice";
import { listReports, type Report, resolveReport } from "../api/people";
import { accountPath } from "../paths";
import { Card } from "../ui/card";
import { Listing } from "../ui/listing";
import { type Column, NameLink } from "../ui/table";
import { BanButton } from "./ban";

function toolsOf({ line_id, author_id, author, resolved_at }: Report) {
  if (resolved_at) {
    return (
      <span class="tag triumph" title={`${resolved_at} UTC`}>
        resolved
      </span>
    );
  }
  return (
    <>
      <BanButton id={author_id} name={author} />
      <Action class="small" run={() => resolveReport(line_id)}>
        Resolve
      </Action>
    </>
  );
}

const COLUMNS: Column<Report>[] = [
  ["Author", ({ author_id, author }) => <NameLink href={accountPath(author_id)} name={author} />],
  ["Said", ({ text }) => text, "long"],
  [
    "Reported by",
    ({ reporter_id, reporter }) => <NameLink href={accountPath(reporter_id)} name={reporter} />,
  ],
  ["Because", ({ reason }) => reason, "long"],
  ["At (UTC)", ({ created_at }) => created_at, "brief"],
  ["Actions", toolsOf, "tools"],
];

export function ReportsPage() {
  const [all, setAll] = useState(false);
  return (
    <Card
      title="Reported chat"
      tools={<Check label="Resolved too" checked={all} change={setAll} />}
    >
      <Listing
        live
        list={listReports}
        filter={{ all }}
        columns={COLUMNS}
        keyOf={({ line_id, reporter_id }) => `${line_id} ${reporter_id}`}
        empty={all ? "Nothing has been reported." : "No report is open."}
      />
    </Card>
  );
}
