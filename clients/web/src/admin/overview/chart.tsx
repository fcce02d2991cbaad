import type { Sample } from "../api/server";
import { utcText } from "../format";

export interface Measure {
  title: string;
  lines: [key: keyof Sample, label: string][];
  text(value: number): string;
}

interface Props {
  measure: Measure;
  /** Oldest first, and at least one. */
  samples: Sample[];
  moment: Sample;
  point(unixMs: number | undefined): void;
}

/** The least round number above `value`, so that no line runs along the top. */
function ceiling(value: number, binary: boolean): number {
  if (value <= 0) return 1;
  if (binary) return 2 ** (Math.floor(Math.log2(value)) + 1);
  const decade = 10 ** Math.floor(Math.log10(value));
  return decade * ([2, 4, 6, 8].find((step) => step * decade > value) ?? 10);
}

const timeText = (unixMs: number) => utcText(unixMs).slice(11, 16);

/** Drawn in a box of 100 by 100 that stretches. The labels are outside it, and do not. */
export function Chart({ measure: { title, lines, text }, samples, moment, point }: Props) {
  const start = samples[0]?.unix_ms ?? 0;
  const end = samples.at(-1)?.unix_ms ?? 0;
  const peak = Math.max(...lines.flatMap(([key]) => samples.map((sample) => sample[key])));
  const top = ceiling(peak, lines[0]?.[0] === "wal_bytes");
  const x = ({ unix_ms }: Sample) =>
    end > start ? (100 * (unix_ms - start)) / (end - start) : 100;
  const outline = (key: keyof Sample) => {
    const y = (sample: Sample) => (100 - (100 * sample[key]) / top).toFixed(2);
    const rest = samples.map((sample) => `L${x(sample).toFixed(2)} ${y(sample)}`);
    return `M0 ${y(samples[0] ?? moment)}${rest.join("")}`;
  };
  const follow = (event: PointerEvent & { currentTarget: Element }) => {
    const { left, width } = event.currentTarget.getBoundingClientRect();
    point(start + ((end - start) * (event.clientX - left)) / width);
  };
  return (
    <figure class="chart" aria-label={title}>
      <figcaption class="row wrap">
        <h3>{title}</h3>
        {lines.map(([key, label], index) => (
          <span key={key} class={`key line-${index}`}>
            {label} <strong>{text(moment[key])}</strong>
          </span>
        ))}
      </figcaption>
      <div class="scale" aria-hidden="true">
        <span>{text(top)}</span>
        <span>{text(top / 2)}</span>
        <span>0</span>
      </div>
      <svg
        viewBox="0 0 100 100"
        preserveAspectRatio="none"
        role="img"
        aria-label={`From ${timeText(start)} to ${timeText(end)}, at most ${text(peak)}`}
        onPointerMove={follow}
        onPointerLeave={() => point(undefined)}
      >
        <path class="rules" d="M0 0H100M0 50H100M0 100H100" />
        {lines.map(([key], index) => (
          <g key={key} class={`line-${index}`}>
            {index === 0 && <path class="area" d={`${outline(key)}V100H0z`} />}
            <path class="line" d={outline(key)} />
          </g>
        ))}
        <path class="moment" d={`M${x(moment)} 0V100`} />
      </svg>
      <div class="times" aria-hidden="true">
        <span>{timeText(start)}</span>
        <span>{timeText((start + end) / 2)}</span>
        <span>{timeText(end)}</span>
      </div>
    </figure>
  );
}
