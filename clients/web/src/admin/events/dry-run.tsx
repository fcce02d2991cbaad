import { useState } from "preact/hooks";
import { Form, Problem } from "../../ui/form";
import { counted, signed } from "../../words";
import { type DryRun, dryRun } from "../api/events";
import type { SaveDetail } from "../api/saves";
import { monthText } from "../format";
import { HISTORY_COLUMNS } from "../saves/records";
import { Card } from "../ui/card";
import { Field } from "../ui/field";
import { LongTable } from "../ui/listing";
import type { Column } from "../ui/table";
import { FIRING_COLUMNS } from "./firings";

type Change = DryRun["changes"][number];

const valueText = (value: unknown) =>
  typeof value === "object" ? (value ? JSON.stringify(value) : "–") : String(value ?? "–");

function Difference({ before, after }: Change) {
  if (!Number.isInteger(before) || !Number.isInteger(after)) return null;
  const difference = Number(after) - Number(before);
  return <span class={difference > 0 ? "rose" : "fell"}>{signed(difference)}</span>;
}

/** The server tells of what comes or goes by its id alone. */
const reworded = (change: Change): Change =>
  change.field === "id"
    ? { ...change, field: "exists", before: change.before !== null, after: change.after !== null }
    : change;

const CHANGES: Column<Change>[] = [
  ["Of", ({ kind, name }) => `${kind} ${name}`],
  ["Field", ({ field }) => field],
  ["Now", ({ before }) => valueText(before), "number"],
  ["Then", ({ after }) => valueText(after), "number"],
  ["By", Difference, "number"],
];

function Outcome({ run }: { run: DryRun }) {
  const [sought, seek] = useState("");
  const changes = run.changes
    .map(reworded)
    .filter(({ kind, name, field }) => `${kind} ${name} ${field}`.toLowerCase().includes(sought));
  const filter = (
    <Field
      label="Only"
      type="search"
      placeholder="city, gold, a name…"
      onInput={(event) => seek(event.currentTarget.value.trim().toLowerCase())}
    />
  );
  return (
    <>
      <Card title="What would change" tools={filter}>
        <LongTable rows={changes} columns={CHANGES} empty="Nothing." />
      </Card>
      <Card title="What the chronicle would say">
        <LongTable rows={run.history} columns={HISTORY_COLUMNS} empty="Nothing." />
      </Card>
      <Card title="Rows that would fire">
        <LongTable rows={run.firings} columns={FIRING_COLUMNS} empty="None." />
      </Card>
    </>
  );
}

export function DryRunTab({ save }: SaveDetail) {
  const [months, setMonths] = useState(12);
  const [outcome, setOutcome] = useState<DryRun>();
  const run = async (entered: (name: string) => string) => {
    const wanted = Number(entered("months"));
    setMonths(wanted);
    setOutcome(undefined);
    setOutcome(await dryRun(save.id, wanted));
  };
  return (
    <>
      <Card title="Dry run">
        <p class="muted">
          Runs the coming months on a copy. The save itself is not changed.
          {save.kind === "conquest" && " The computer gives every nation's orders."}
        </p>
        <div class="one-line">
          <Form label="Dry run" action="Run" primary run={run}>
            <Field
              label="Months"
              name="months"
              type="number"
              min={1}
              defaultValue={months}
              required
            />
          </Form>
        </div>
        {outcome && (
          <p role="status">
            After {counted(outcome.months, "month")} it would be {monthText(outcome)}.
            {outcome.truncated && " The lists are cut short: run fewer months to see everything."}
          </p>
        )}
        <Problem text={outcome?.stopped && `It stopped early: ${outcome.stopped}`} />
      </Card>
      {outcome && <Outcome run={outcome} />}
    </>
  );
}
