import type { ComponentChildren } from "preact";

/** `brief` never wraps, and `long` is free text. `tools` are buttons, under no visible heading. */
type Kind = "number" | "brief" | "code" | "long" | "tools";

export type Column<Row> = [title: string, cell: (row: Row) => ComponentChildren, kind?: Kind];

export interface TableProps<Row> {
  columns: Column<Row>[];
  /** Needed where rows have buttons, so that one never comes to stand for another row. */
  keyOf?(row: Row): string | number;
  empty: string;
}

/** On a phone, each row of a table with more columns than this is a block of its own. */
const NARROW_COLUMNS = 3;

export function Table<Row>({ rows, columns, keyOf, empty }: TableProps<Row> & { rows: Row[] }) {
  if (rows.length === 0) return <p class="empty">{empty}</p>;
  return (
    <table class={columns.length > NARROW_COLUMNS ? "ledger stacking" : "ledger"}>
      <thead>
        <tr>
          {columns.map(([title, , kind]) => (
            <th key={title} scope="col" class={kind}>
              <span class={kind === "tools" ? "unseen" : undefined}>{title}</span>
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map((row, index) => (
          <tr key={keyOf?.(row) ?? index}>
            {columns.map(([title, cell, kind]) => (
              <td key={title} class={kind} data-title={title}>
                <div>{cell(row)}</div>
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

export function NameLink({ href, name }: { href: string; name: string }) {
  return (
    <a class="link" href={href}>
      <bdi>{name || "(no name)"}</bdi>
    </a>
  );
}
