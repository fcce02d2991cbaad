import { useState } from "preact/hooks";
import { Unanswered } from "../../ui/states";
import { type EventRow, listRows } from "../api/events";
import type { Save, SaveDetail } from "../api/saves";
import { Card } from "../ui/card";
import { Opener } from "../ui/dialog";
import { Field } from "../ui/field";
import { usePaged } from "../ui/listing";
import { useReading } from "../ui/reading";
import { ImportRows } from "./import-rows";
import { onOneLine } from "./json-text";
import { Row } from "./row";
import { RowEditor } from "./row-editor";
import { TARGETS } from "./vocabulary";

const textOf = ({ id, target, condition, actions }: EventRow) =>
  `row ${id} ${target} ${onOneLine(condition)} ${onOneLine(actions)}`.toLowerCase();

function Dispatches({ save, rows }: { save: Save; rows: EventRow[] }) {
  const [page, turner] = usePaged(rows);
  if (rows.length === 0) return <p class="empty">No row was found.</p>;
  return (
    <>
      {TARGETS.map(([target, when]) => {
        const own = page.filter((row) => row.target === target);
        if (own.length === 0) return null;
        return (
          <div key={target}>
            <div class="row wrap">
              <h3>{target}</h3>
              <span class="muted">{when}</span>
            </div>
            <ol aria-label={target}>
              {own.map((row) => (
                <Row key={row.id} save={save} row={row} />
              ))}
            </ol>
          </div>
        );
      })}
      {turner}
    </>
  );
}

export function RowsTab({ save }: SaveDetail) {
  const reading = useReading(() => listRows(save.id));
  const [sought, seek] = useState("");
  const rows = reading.answer?.events.filter((row) => !sought || textOf(row).includes(sought));
  const tools = (
    <>
      <Opener title="Import rows" body={<ImportRows saveId={save.id} />}>
        Import rows
      </Opener>
      <Opener class="primary" title="Add a row" body={<RowEditor save={save} />}>
        Add a row
      </Opener>
    </>
  );
  return (
    <Card title="Event rows" tools={tools}>
      <div class="row wrap bottom spread">
        <p class="muted">In the order of dispatch: the highest priority, then the lowest id.</p>
        <Field
          label="Only rows containing"
          type="search"
          onInput={(event) => seek(event.currentTarget.value.trim().toLowerCase())}
        />
      </div>
      <Unanswered {...reading} />
      {rows && <Dispatches save={save} rows={rows} />}
    </Card>
  );
}
