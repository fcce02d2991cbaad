import { Form } from "../../ui/form";
import { toast } from "../../ui/toasts";
import { deleteRow, type EventRow, editRow } from "../api/events";
import type { Save } from "../api/saves";
import { closeDialog, Opener } from "../ui/dialog";
import { Guarded } from "../ui/guarded";
import { itemsOf, onOneLine } from "./json-text";
import { PriorityField, RowEditor } from "./row-editor";
import { WhyButton } from "./why";

interface Props {
  save: Save;
  row: EventRow;
}

function Reprioritise({ save, row }: Props) {
  const run = async (entered: (name: string) => string) => {
    const { event } = await editRow(save.id, row.id, { priority: Number(entered("priority")) });
    toast(`Row ${event.id} now has priority ${event.priority}.`);
    closeDialog();
  };
  return (
    <Form label="Priority" action="Save" primary run={run}>
      <PriorityField initial={row.priority} />
    </Form>
  );
}

export function Row({ save, row }: Props) {
  const name = `Row ${row.id}`;
  const question = {
    title: `Delete row ${row.id}?`,
    detail: "It will not fire again. What it has already done stays done.",
    action: "Delete the row",
  };
  return (
    <li class="event-row" aria-label={name}>
      <div class="place">
        <strong>{name}</strong>
        <Opener
          class="small"
          title={`Reprioritise row ${row.id}`}
          body={<Reprioritise save={save} row={row} />}
        >
          Priority {row.priority}
        </Opener>
      </div>
      <dl>
        <dt>If</dt>
        <dd>{onOneLine(row.condition)}</dd>
        <dt>Do</dt>
        <dd>{itemsOf(row.actions).join("\n")}</dd>
      </dl>
      <div class="row">
        <WhyButton saveId={save.id} rowId={row.id} />
        <Opener
          class="small"
          title={`Edit row ${row.id}`}
          body={<RowEditor save={save} row={row} />}
        >
          Edit
        </Opener>
        <Guarded
          class="small"
          question={question}
          run={() => deleteRow(save.id, row.id)}
          done={`${name} has been deleted.`}
        >
          Delete
        </Guarded>
      </div>
    </li>
  );
}
