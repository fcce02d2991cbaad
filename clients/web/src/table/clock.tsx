import type { Clock, TableSettings } from "../gen/guandu/v1/table_pb";
import { msUntil } from "../net/service-time";
import { clockText, useSeconds } from "../ui/ticking";
import { colourOf } from "../words";

export function Countdown({ atMs }: { atMs: bigint }) {
  return <strong role="timer">{clockText(useSeconds(() => msUntil(atMs)))}</strong>;
}

function lowSeconds(pace: TableSettings["clock"] | undefined): number {
  if (pace?.case === "daysPerTurn") return 3600;
  return pace?.case === "secondsPerTurn" ? Math.min(30, pace.value / 3) : 30;
}

interface Props {
  clock: Clock;
  settings: TableSettings | undefined;
  own: boolean;
}

export function SideClock({ clock: { team, state }, settings, own }: Props) {
  const running = state.case === "runsOutAtMs";
  const seconds = useSeconds(() => (running ? msUntil(state.value) : Number(state.value ?? 0)));
  const low = running && seconds <= lowSeconds(settings?.clock);
  return (
    <>
      <span
        class={`clock ${low ? "low" : running ? "running" : ""}`}
        role="timer"
        aria-label={`${colourOf(team)} clock`}
        data-running={running}
      >
        {clockText(seconds)}
      </span>
      {low && own && (
        <strong class="hurry" role="alert">
          Time is short!
        </strong>
      )}
    </>
  );
}
