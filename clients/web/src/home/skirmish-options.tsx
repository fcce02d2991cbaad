import type { CatalogEntry } from "../gen/guandu/v1/lobby_pb";
import type { Settings } from "../net/lobby";
import { spanText } from "../table/terms";
import { Check, Choice } from "../ui/choice";
import { counted } from "../words";

/** The form keeps every value, so that none is lost by trying another map or kind of clock. */
export const PLAIN_WISHES = {
  listed: false,
  fog: false,
  seatsPerSide: 1,
  draft: false,
  /** 0 until the player has set it. */
  draftPoints: 0,
  clock: "none" as (typeof CLOCKS)[number][0],
  turnSeconds: 120,
  bankSeconds: 600,
  incrementSeconds: 60,
  days: 1,
  graceSeconds: 0,
  botReplaces: false,
};
export type Wishes = typeof PLAIN_WISHES;

const CLOCKS = [
  ["none", "None"],
  ["turn", "Per turn"],
  ["bank", "Time bank"],
  ["days", "Days per turn"],
] as const;

const spans = (seconds: number[], zero = "") =>
  seconds.map((span) => [span, span ? spanText(span) : zero] as const);

function draftPoints(
  { leastDraftPoints: least, mostDraftPoints: most }: CatalogEntry,
  wishes: Wishes,
): number {
  return Math.max(least, Math.min(most, wishes.draftPoints || Math.round((2 * most) / 3)));
}

function clockFor(wishes: Wishes): Settings["clock"] {
  const { clock, turnSeconds, bankSeconds: seconds, incrementSeconds, days } = wishes;
  if (clock === "turn") return { case: "secondsPerTurn", value: turnSeconds };
  if (clock === "bank") return { case: "bank", value: { seconds, incrementSeconds } };
  return clock === "days" ? { case: "daysPerTurn", value: days } : undefined;
}

export function settingsFor(map: CatalogEntry, wishes: Wishes): Settings {
  const { listed, fog, seatsPerSide, botReplaces } = wishes;
  return {
    listed,
    fog: fog || map.fog,
    seatsPerSide,
    botReplaces,
    draftPoints: wishes.draft ? draftPoints(map, wishes) : 0,
    clock: clockFor(wishes),
    graceSeconds: wishes.clock === "days" ? 0 : wishes.graceSeconds,
  } as Settings;
}

interface Props {
  map: CatalogEntry;
  wishes: Wishes;
  wish(changes: Partial<Wishes>): void;
}

function ClockOptions({ wishes, wish }: Props) {
  return (
    <>
      <Choice
        label="Clock"
        value={wishes.clock}
        options={CLOCKS}
        choose={(clock) => wish({ clock })}
      />
      {wishes.clock === "turn" && (
        <Choice
          label="Each turn"
          value={wishes.turnSeconds}
          options={spans([30, 60, 120, 300, 600, 1800, 3600])}
          choose={(turnSeconds) => wish({ turnSeconds })}
        />
      )}
      {wishes.clock === "bank" && (
        <>
          <Choice
            label="Each side has"
            value={wishes.bankSeconds}
            options={spans([60, 180, 300, 600, 1200, 1800, 3600, 10_800])}
            choose={(bankSeconds) => wish({ bankSeconds })}
          />
          <Choice
            label="Added each turn"
            value={wishes.incrementSeconds}
            options={spans([0, 10, 30, 60, 120, 300], "Nothing")}
            choose={(incrementSeconds) => wish({ incrementSeconds })}
          />
        </>
      )}
      {wishes.clock === "days" && (
        <Choice
          label="Each turn"
          value={wishes.days}
          options={[1, 2, 3, 7, 14].map((days) => [days, counted(days, "day")] as const)}
          choose={(days) => wish({ days })}
        />
      )}
    </>
  );
}

export function SkirmishOptions(props: Props) {
  const { map, wishes, wish } = props;
  const points = draftPoints(map, wishes);
  return (
    <div class="options">
      <Check
        label={map.fog ? "Fog of war (always, on this field)" : "Fog of war"}
        checked={wishes.fog || map.fog}
        disabled={map.fog}
        change={(fog) => wish({ fog })}
      />
      <Choice
        label="Players"
        value={wishes.seatsPerSide}
        options={[
          [1, "One a side"],
          [2, "Two a side"],
        ]}
        choose={(seatsPerSide) => wish({ seatsPerSide })}
      />
      <Choice
        label="Armies"
        value={wishes.draft}
        options={[
          [false, "Fixed"],
          [true, "Points draft"],
        ]}
        choose={(draft) => wish({ draft })}
      />
      {wishes.draft && (
        <label class="field wide">
          Points: {points} (a whole army costs {map.mostDraftPoints})
          <input
            type="range"
            min={map.leastDraftPoints}
            max={map.mostDraftPoints}
            value={points}
            onInput={(event) => wish({ draftPoints: event.currentTarget.valueAsNumber })}
          />
        </label>
      )}
      <div class="options wide">
        <ClockOptions {...props} />
      </div>
      {wishes.clock !== "days" && (
        <Choice
          label="Wait for the absent"
          value={wishes.graceSeconds}
          options={spans([0, 30, 60, 300, 900, 3600], "For ever")}
          choose={(graceSeconds) => wish({ graceSeconds })}
        />
      )}
      <Choice
        label="A player who is gone"
        value={wishes.botReplaces}
        options={[
          [false, "Forfeits"],
          [true, "Gets a stand-in"],
        ]}
        choose={(botReplaces) => wish({ botReplaces })}
      />
    </div>
  );
}
