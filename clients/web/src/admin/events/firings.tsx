import { type Firing, listFirings } from "../api/events";
import type { SaveDetail } from "../api/saves";
import { monthText, namesText } from "../format";
import { Card } from "../ui/card";
import { Listing } from "../ui/listing";
import type { Column } from "../ui/table";
import { WhyButton } from "./why";

export const FIRING_COLUMNS: Column<Firing>[] = [
  ["Game date", monthText, "brief"],
  ["Target", ({ target }) => target ?? "Initial event", "brief"],
  ["Row", ({ event_id }) => event_id, "number"],
  ["Ran", ({ actions }) => namesText(actions), "long"],
];

export function FiringsTab({ save }: SaveDetail) {
  const why = (firing: Firing) =>
    firing.event_id !== null && (
      <WhyButton saveId={save.id} rowId={firing.event_id} date={monthText(firing)} />
    );
  return (
    <Card title="Rows that have fired">
      <Listing
        list={(query) => listFirings(save.id, query)}
        columns={[...FIRING_COLUMNS, ["Actions", why, "tools"]]}
        empty="None has fired yet."
      />
    </Card>
  );
}
