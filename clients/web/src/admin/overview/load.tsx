import { useState } from "preact/hooks";
import { Choice } from "../../ui/choice";
import { Unanswered } from "../../ui/states";
import { type Sample, showLoad } from "../api/server";
import { bytesText, numberText, utcText } from "../format";
import { Card } from "../ui/card";
import { useReading } from "../ui/reading";
import { Chart, type Measure } from "./chart";

const SPANS = [
  [10, "10 minutes"],
  [60, "Hour"],
  [360, "6 hours"],
  [1440, "Day"],
] as const;

const msText = (ms: number) => `${numberText(ms)} ms`;

const MEASURES: Measure[] = [
  {
    title: "Sockets and rooms",
    lines: [
      ["connections", "Connections"],
      ["rooms", "Rooms"],
    ],
    text: numberText,
  },
  {
    title: "Commands a second",
    lines: [
      ["commands_per_second", "Commands"],
      ["rejections_per_second", "Rejections"],
    ],
    text: numberText,
  },
  {
    title: "Latency",
    lines: [
      ["command_ms", "Command"],
      ["commit_ms", "Commit"],
    ],
    text: msText,
  },
];

const LOG: Measure = { title: "Write-ahead log", lines: [["wal_bytes", "Size"]], text: bytesText };

/** The charts share one moment, which follows the newest sample until another is pointed at. */
function Charts({ samples, measures }: { samples: Sample[]; measures: Measure[] }) {
  const [pointed, point] = useState<number>();
  const index = samples.findIndex(({ unix_ms }) => pointed !== undefined && unix_ms >= pointed);
  const moment = samples.at(index);
  if (!moment) return <p class="empty">The server has yet to take its first sample.</p>;
  const last = samples.length - 1;
  return (
    <>
      <div class="halves">
        {measures.map((measure) => (
          <Chart key={measure.title} {...{ measure, samples, moment, point }} />
        ))}
      </div>
      <label class="field">
        Figures at {utcText(moment.unix_ms)} UTC
        <input
          type="range"
          max={last}
          value={index < 0 ? last : index}
          aria-label="Moment"
          aria-valuetext={utcText(moment.unix_ms)}
          onInput={({ currentTarget: { valueAsNumber: chosen } }) =>
            point(chosen < last ? samples[chosen]?.unix_ms : undefined)
          }
        />
      </label>
    </>
  );
}

/** Only SQLite has a write-ahead log that the server can measure. */
export function Load({ withLog }: { withLog: boolean }) {
  const [minutes, setMinutes] = useState<number>(60);
  const reading = useReading(() => showLoad(minutes), `${minutes}`, true);
  const measures = withLog ? [...MEASURES, LOG] : MEASURES;
  const span = <Choice label="The last" value={minutes} options={SPANS} choose={setMinutes} />;
  return (
    <Card title="Load" tools={span}>
      <Unanswered {...reading} />
      {reading.answer && <Charts samples={reading.answer.samples} measures={measures} />}
    </Card>
  );
}
