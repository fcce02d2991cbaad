import { useState } from "preact/hooks";
import { Form } from "../../ui/form";
import { addRow, type EventRow, editRow } from "../api/events";
import type { Save } from "../api/saves";
import { Examples } from "../ui/examples";
import { CodeField, Field, PickField } from "../ui/field";
import { itemPerLine, onOneLine, withItem } from "./json-text";
import { tellOutcome } from "./outcome";
import { ACTION_EXAMPLES, conditionExamples, TARGETS } from "./vocabulary";

const NEW_ROW = { target: "MONTH", priority: 1000, condition: "true", actions: "" };

export function PriorityField({ initial }: { initial: number }) {
  const label = "Priority (higher runs first)";
  return <Field label={label} name="priority" type="number" defaultValue={initial} required />;
}

/** Adds a row, unless it is given one. */
export function RowEditor({ save, row }: { save: Save; row?: EventRow }) {
  const initial = row ?? NEW_ROW;
  const [condition, setCondition] = useState(() => onOneLine(initial.condition));
  const [actions, setActions] = useState(() => itemPerLine(initial.actions));
  const run = async (entered: (name: string) => string) => {
    const priority = Number(entered("priority"));
    const fields = { target: entered("target"), priority, condition, actions };
    const stored = await (row ? editRow(save.id, row.id, fields) : addRow(save.id, fields));
    tellOutcome(`Row ${stored.event.id} has been stored.`, stored.warnings);
  };
  return (
    <Form label="Event row" action="Save" primary run={run}>
      <div class="options">
        <PickField
          label="Target"
          name="target"
          initial={initial.target}
          options={TARGETS.map(([target, when]) => [target, `${target}: ${when.toLowerCase()}`])}
        />
        <PriorityField initial={initial.priority} />
      </div>
      <CodeField
        label="Condition"
        rows={2}
        value={condition}
        onInput={(event) => setCondition(event.currentTarget.value)}
      />
      <Examples
        title="Use a condition"
        examples={conditionExamples(save.year)}
        use={setCondition}
      />
      <CodeField
        label="Actions"
        rows={8}
        placeholder='[["NoticeToHistoryLog", "A comet crosses the sky."]]'
        value={actions}
        onInput={(event) => setActions(event.currentTarget.value)}
      />
      <Examples
        title="Add an action"
        examples={ACTION_EXAMPLES}
        use={(action) => setActions(withItem(actions, action))}
      />
    </Form>
  );
}
