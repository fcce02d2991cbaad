import { involves, PastClashes } from "./clashes";
import type { Court } from "./court";
import { Part } from "./parts";

export function Reports({ court }: { court: Court }) {
  const reports = [...(court.view.desk?.reports ?? [])].sort(
    (a, b) => Number(a.done) - Number(b.done),
  );
  const past = court.view.clashes?.past ?? [];
  return (
    <>
      <h2>Last month</h2>
      {past.length === 0 && <p class="muted">Nobody fought last month.</p>}
      <PastClashes
        court={court}
        title="Your battles"
        past={past.filter((clash) => involves(court, clash))}
      />
      {(court.nation || reports.length > 0) && (
        <Part title="Your officers">
          {reports.length === 0 && <p class="muted">They report here once a month has turned.</p>}
          <ul class="order-reports">
            {reports.map((report) => (
              <li key={report} class={report.done ? "" : "fell"}>
                <span
                  role="img"
                  aria-label={report.done ? "Done:" : "Failed:"}
                  class={report.done ? "rose" : ""}
                >
                  {report.done ? "✓" : "✗"}
                </span>
                {report.text}
              </li>
            ))}
          </ul>
        </Part>
      )}
      <PastClashes
        court={court}
        title="Across the realm"
        past={past.filter((clash) => !involves(court, clash))}
      />
    </>
  );
}
