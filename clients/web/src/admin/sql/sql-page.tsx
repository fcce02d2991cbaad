import { useState } from "preact/hooks";
import { Refusal } from "../../net/connection";
import { Store, useStore } from "../../store";
import { Choice } from "../../ui/choice";
import { Problem } from "../../ui/form";
import { runSql } from "../api/server";
import { Card } from "../ui/card";
import { Examples } from "../ui/examples";
import { CodeField } from "../ui/field";
import { EXAMPLES } from "./examples";
import { type Format, type Outcome, Result } from "./result";
import { Schema } from "./schema";

const FORMATS = [
  ["table", "Table"],
  ["json", "JSON"],
  ["csv", "CSV"],
] as const;
const LIMITS = [100, 1000, 10_000, 100_000].map((n) => [n, n.toLocaleString("en")] as const);
const DEADLINES = [1, 5, 20, 60].map((seconds) => [seconds, `${seconds} s`] as const);

/** Outlasts a visit to another page. */
const draft = new Store({ query: "", format: "table" as Format, limit: 1000, seconds: 5 });

export function SqlPage() {
  const { query, format, limit, seconds } = useStore(draft);
  const [state, setState] = useState<{ running?: true; outcome?: Outcome; problem?: string }>({});
  const run = async () => {
    if (state.running) return;
    const { format, ...statement } = draft.state;
    setState({ running: true });
    try {
      // CSV is the server's to write, since it keeps cells from being read as formulas.
      setState({ outcome: { format, ...(await runSql({ ...statement, csv: format === "csv" })) } });
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      setState({ problem: error.message });
    }
  };
  const runText = (text: string) => {
    draft.update({ query: text });
    run();
  };
  const reformat = (chosen: Format) => {
    draft.update({ format: chosen });
    if (state.outcome) run();
  };
  const submit = (event: Event) => {
    event.preventDefault();
    run();
  };
  return (
    <>
      <Card title="Read-only SQL">
        <form class="stack tight" aria-label="SQL" onSubmit={submit}>
          <CodeField
            label="Query"
            rows={7}
            placeholder="One SELECT, in SQLite's dialect. Ctrl+Enter runs it."
            value={query}
            onInput={(event) => draft.update({ query: event.currentTarget.value })}
            onKeyDown={(event) => {
              if (event.key === "Enter" && (event.ctrlKey || event.metaKey)) submit(event);
            }}
          />
          <div class="row wrap bottom">
            <Choice label="Show as" value={format} options={FORMATS} choose={reformat} />
            <Choice
              label="Most rows"
              value={limit}
              options={LIMITS}
              choose={(chosen) => draft.update({ limit: chosen })}
            />
            <Choice
              label="Deadline"
              value={seconds}
              options={DEADLINES}
              choose={(chosen) => draft.update({ seconds: chosen })}
            />
            <button type="submit" class="primary" aria-disabled={state.running}>
              Run
            </button>
          </div>
          <Problem text={state.problem} />
        </form>
        <Examples title="Examples" examples={EXAMPLES} use={runText} open />
      </Card>
      {state.outcome && <Result {...state.outcome} />}
      <Schema look={(table) => runText(`SELECT * FROM ${table} LIMIT 20`)} />
    </>
  );
}
