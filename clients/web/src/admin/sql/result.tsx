import type { ComponentChildren } from "preact";
import { useMemo } from "preact/hooks";
import { counted } from "../../words";
import type { Rows } from "../api/server";
import { Card } from "../ui/card";
import { download } from "../ui/download";
import { usePaged } from "../ui/listing";

export type Format = "table" | "json" | "csv";

export interface Outcome extends Rows {
  format: Format;
}

/** A browser takes seconds to lay out megabytes of text. */
const SHOWN_CHARACTERS = 100_000;

/** An object for each row. A column that repeats a name gets its position, so that none is lost. */
function jsonOf({ columns, rows }: Rows): string {
  const keys = columns.map((name, at) => (columns.indexOf(name) < at ? `${name}:${at + 1}` : name));
  const objects = rows.map((row) => Object.fromEntries(keys.map((key, at) => [key, row[at]])));
  return JSON.stringify(objects, null, 2);
}

function Scroller({ children }: { children: ComponentChildren }) {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard has to reach it to scroll it
    <section class="scroller" tabIndex={0} aria-label="Rows">
      {children}
    </section>
  );
}

function Cell({ value }: { value: unknown }) {
  if (value === null) return <td class="muted">NULL</td>;
  return (
    <td class={typeof value === "number" ? "number" : undefined}>
      <div>{String(value)}</div>
    </td>
  );
}

function Grid({ columns, rows }: Rows) {
  const [page, turner] = usePaged(rows);
  const places = [...columns.keys()];
  return (
    <>
      <Scroller>
        <table class="ledger">
          <thead>
            <tr>
              {places.map((at) => (
                <th key={at} scope="col" class={typeof rows[0]?.[at] === "number" ? "number" : ""}>
                  {columns[at]}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {page.map((row) => (
              <tr key={row}>
                {places.map((at) => (
                  <Cell key={at} value={row[at]} />
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </Scroller>
      {turner}
    </>
  );
}

export function Result(outcome: Outcome) {
  const { format, rows, csv, truncated } = outcome;
  const text = useMemo(() => (format === "json" ? jsonOf(outcome) : csv), [format, rows, csv]);
  const tools = (
    <>
      <span class="muted" role="status">
        {format !== "csv" && counted(rows.length, "row")}
      </span>
      {format !== "table" && (
        <button type="button" onClick={() => download("query", format, text)}>
          Download
        </button>
      )}
    </>
  );
  return (
    <Card title="Result" tools={tools}>
      {truncated && <p class="warning mild">There are more rows than the limit lets through.</p>}
      {format === "table" ? (
        <Grid {...outcome} />
      ) : (
        <Scroller>
          <pre>{text.slice(0, SHOWN_CHARACTERS)}</pre>
        </Scroller>
      )}
      {text.length > SHOWN_CHARACTERS && <p class="muted">The download has the rest.</p>}
    </Card>
  );
}
