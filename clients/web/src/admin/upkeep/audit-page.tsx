import { idText } from "../../words";
import { type AuditEntry, listAudit } from "../api/server";
import { type Filter, listPath } from "../paths";
import { Card } from "../ui/card";
import { Field } from "../ui/field";
import { Listing } from "../ui/listing";
import { Search } from "../ui/search";
import { type Column, NameLink } from "../ui/table";

const COLUMNS: Column<AuditEntry>[] = [
  ["Change", ({ action }) => idText(action), "brief"],
  ["At (UTC)", ({ at }) => at, "brief"],
  ["By", ({ actor }) => actor, "brief"],
  [
    "Subject",
    ({ subject }) => subject && <NameLink href={listPath("audit", { subject })} name={subject} />,
    "brief",
  ],
  ["Detail", ({ detail }) => detail !== "{}" && <code>{detail}</code>, "long"],
];

export function AuditPage({ filter }: { filter: Filter }) {
  return (
    <Card title="Audit log">
      <Search screen="audit" filter={filter}>
        <Field label="Subject" name="subject" placeholder="An id" />
      </Search>
      <Listing list={listAudit} filter={filter} columns={COLUMNS} empty="No change was found." />
    </Card>
  );
}
