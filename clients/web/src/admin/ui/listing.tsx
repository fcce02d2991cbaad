import { useState } from "preact/hooks";
import { Pager } from "../../ui/pager";
import { Unanswered } from "../../ui/states";
import type { Page, Query } from "../api/client";
import { useReading } from "./reading";
import { SilentNodes } from "./silent-nodes";
import { Table, type TableProps } from "./table";

const PAGE_ROWS = 50;

function Turner({ offset, more, turn }: { offset: number; more: boolean; turn(to: number): void }) {
  return (
    <Pager
      back={["Previous", offset > 0 && (() => turn(offset - PAGE_ROWS))]}
      forth={["Next", more && (() => turn(offset + PAGE_ROWS))]}
    />
  );
}

interface ListingProps<Row> extends TableProps<Row> {
  list(query: Query): Promise<Page<Row>>;
  filter?: Query;
  live?: boolean;
}

/** A table that the server pages. */
export function Listing<Row>({ list, filter = {}, live, ...table }: ListingProps<Row>) {
  const key = JSON.stringify(filter);
  const [place, setPlace] = useState({ key, offset: 0 });
  const offset = place.key === key ? place.offset : 0;
  const read = () => list({ ...filter, limit: PAGE_ROWS, offset });
  const reading = useReading(read, `${offset} ${key}`, live);
  if (!reading.answer) return <Unanswered {...reading} />;
  const { rows, more, silentNodes } = reading.answer;
  return (
    <>
      <SilentNodes names={silentNodes} />
      <Table rows={rows} {...table} />
      <Turner offset={offset} more={more} turn={(to) => setPlace({ key, offset: to })} />
    </>
  );
}

/** Gives one page of a list that is here in full, and the buttons that turn it. */
export function usePaged<Row>(all: Row[]) {
  const [wanted, setWanted] = useState(0);
  const offset = wanted < all.length ? wanted : 0;
  const end = offset + PAGE_ROWS;
  const turner = <Turner offset={offset} more={end < all.length} turn={setWanted} />;
  return [all.slice(offset, end), turner] as const;
}

export function LongTable<Row>({ rows, ...table }: TableProps<Row> & { rows: Row[] }) {
  const [page, turner] = usePaged(rows);
  return (
    <>
      <Table rows={page} {...table} />
      {turner}
    </>
  );
}
