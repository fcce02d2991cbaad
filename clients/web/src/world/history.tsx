import { type HistoryEntry, Ink, type Span } from "../gen/guandu/v1/world_pb";
import { dateText } from "../words";

const classOf = ({ ink, bold, small }: Span) =>
  `ink-${Ink[ink]?.toLowerCase()}${bold ? " bold" : ""}${small ? " fine" : ""}`;

/** The first of the prefix is the entry's mark. The rest is its date, which heads the month. */
function Entry({ entry: { text, spans, prefix } }: { entry: HistoryEntry }) {
  const mark = prefix[0];
  return (
    <li>
      <span class={mark && classOf(mark)} aria-hidden="true" data-mark={mark?.text[0]} />
      <span>
        {spans.length === 0 && text}
        {spans.map((span) => (
          <span key={span} class={classOf(span)}>
            {span.text}
          </span>
        ))}
      </span>
    </li>
  );
}

/** Entries come oldest first, and within a month they stay so. */
export function History({
  entries,
  latestFirst,
}: {
  entries: HistoryEntry[];
  latestFirst?: boolean;
}) {
  const byDate = new Map<string, HistoryEntry[]>();
  for (const entry of entries) {
    const date = dateText(entry.date);
    byDate.set(date, [...(byDate.get(date) ?? []), entry]);
  }
  const months = latestFirst ? [...byDate].reverse() : [...byDate];
  return (
    <ol class="annals">
      {months.map(([date, news]) => (
        <li key={date}>
          <h4>{date}</h4>
          <ol>
            {news.map((entry) => (
              <Entry key={entry.id} entry={entry} />
            ))}
          </ol>
        </li>
      ))}
    </ol>
  );
}
