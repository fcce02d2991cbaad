import { useState } from "preact/hooks";
import { useAnswer } from "../../ui/answer";
import { Unanswered } from "../../ui/states";
import { type Explanation, explainRow } from "../api/events";
import { monthText } from "../format";
import { Opener } from "../ui/dialog";
import { Field } from "../ui/field";
import { onOneLine } from "./json-text";

interface Props {
  saveId: string;
  rowId: number;
  /** YEAR-MONTH. Without it, the latest month in which the row's target came round. */
  date?: string;
}

function Verdict({ explanation }: { explanation: Explanation }) {
  const { fired, reason, clauses, firings } = explanation;
  return (
    <div class="stack tight" role="status">
      <h3>
        {fired ? "Fired" : "Did not fire"} in {monthText(explanation)}
      </h3>
      <p>{reason}</p>
      <ul class="clauses" aria-label="Clauses">
        {clauses.map((clause) => (
          <li key={clause} style={{ marginLeft: `${Math.min(clause.depth, 8) * 1.2}rem` }}>
            <span class={clause.holds ? "tag triumph" : "tag urgent"}>
              {clause.holds ? "holds" : "fails"}
            </span>{" "}
            <code>{clause.clause.startsWith("[") ? onOneLine(clause.clause) : clause.clause}</code>
          </li>
        ))}
      </ul>
      {firings.length > 0 && <p class="muted">Fired in {firings.map(monthText).join(", ")}.</p>}
    </div>
  );
}

function Why({ saveId, rowId, date: initial = "" }: Props) {
  const [date, setDate] = useState(initial);
  const asked = useAnswer(() => explainRow(saveId, rowId, date), date);
  const explain = (event: Event & { currentTarget: HTMLFormElement }) => {
    event.preventDefault();
    setDate(String(new FormData(event.currentTarget).get("date")).trim());
  };
  return (
    <div class="stack">
      <form class="row bottom" onSubmit={explain}>
        <Field label="Game date" name="date" defaultValue={initial} placeholder="YEAR-MONTH" />
        <button type="submit">Explain</button>
      </form>
      <Unanswered {...asked} />
      {asked.answer && <Verdict explanation={asked.answer} />}
    </div>
  );
}

export function WhyButton(props: Props) {
  return (
    <Opener class="small" title={`Did row ${props.rowId} fire?`} body={<Why {...props} />}>
      Why?
    </Opener>
  );
}
