import { idText } from "../../words";
import { type AuditEntry, listAudit } from "../api/server";
import { type Filter, listPath } from "../paths";
import { Card } from "../ui/card";
import { Field } from "../ui/field";
import { Listing } from "../ui/listing";
import { Search } from "../ui/search";
import { type Column, NameLink } from "../ui/table";

const COLUMNS: Column<AuditEntry>[] = [
  ["Change", ({ action }) => idText(action), "time"],
  ["At (UTC)", ({ at }) => at, "time"],
  ["By", ({ actor }) => actor, "time"],
  [
    "Subject",
    ({ subject }) => subject && <NameLink href={listPath("audit", { subject })} name={subject} />,
    "code",
  ],
  ["Detail", ({ detail }) => detail, "long"],
];

export function AuditPage({ filter }: { filter: Filter }) {
  return (
    <Card title="Audit log">
      <Search screen="audit" filter={filter}>
        <Field label="Subject" name="subject" placeholder="Id of a save, room or account" />
      </Search>
      <Listing list={listAudit} filter={filter} columns={COLUMNS} empty="No change was found." />
    </Card>
  );
}
