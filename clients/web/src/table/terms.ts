// A skirmish's settings and its ending, in words.
import { Team } from "../gen/guandu/v1/common_pb";
import { Ending, type TableSettings } from "../gen/guandu/v1/table_pb";
import { colourOf, counted, dotted } from "../words";

export function spanText(seconds: number): string {
  if (seconds % 3600 === 0) return counted(seconds / 3600, "hour");
  return seconds % 60 === 0 ? counted(seconds / 60, "minute") : counted(seconds, "second");
}

function paceText(clock: TableSettings["clock"] | undefined): string {
  if (clock?.case === "secondsPerTurn") return `${spanText(clock.value)} a turn`;
  if (clock?.case === "daysPerTurn") return `${counted(clock.value, "day")} a turn`;
  if (clock?.case !== "bank") return "No clock";
  const { seconds, incrementSeconds } = clock.value;
  return (
    spanText(seconds) + (incrementSeconds ? ` + ${spanText(incrementSeconds)} a turn` : " a side")
  );
}

export const termsText = ({ settings, rated }: { settings?: TableSettings; rated: boolean }) =>
  dotted(
    rated && "Rated",
    settings?.seatsPerSide === 2 && "Two a side",
    settings?.fog === true && "Fog",
    Boolean(settings?.draftPoints) && `Draft of ${settings?.draftPoints} points`,
    paceText(settings?.clock),
  );

/** What happens to somebody who runs out of time or stays away. */
export function penaltyText(settings: TableSettings): string {
  const { clock, graceSeconds, botReplaces, seatsPerSide } = settings;
  const fate = botReplaces ? "is replaced by the computer" : "forfeits";
  const ownFate =
    botReplaces || seatsPerSide < 2
      ? fate
      : "is replaced by the computer, or forfeits if no teammate is left";
  return [
    clock.case === "secondsPerTurn" &&
      `A turn ends when its time is up, and a side that misses three in a row ${fate}.`,
    clock.case === "bank" && "A side that runs out of time loses.",
    clock.case === "daysPerTurn" && `A side that runs out of time ${fate}.`,
    graceSeconds > 0 && `A player who is away for ${spanText(graceSeconds)} ${ownFate}.`,
  ]
    .filter(Boolean)
    .join(" ");
}

export function endingText(ending: Ending, winner: Team, turn: number): string {
  const loser = colourOf(winner === Team.ENEMY ? Team.PLAYER : Team.ENEMY);
  switch (ending) {
    case Ending.RESIGNED:
      return `${loser} resigned on turn ${turn}.`;
    case Ending.OUT_OF_TIME:
      return `${loser} ran out of time on turn ${turn}.`;
    case Ending.FORFEITED:
      return `${loser} was gone, and forfeited on turn ${turn}.`;
    case Ending.DRAW_AGREED:
      return `A draw was agreed on turn ${turn}.`;
    case Ending.CALLED_OFF:
      return turn > 0
        ? "Both sides were gone. Nobody wins or loses."
        : "The battle never began. Nobody wins or loses.";
    default:
      return `The battle was decided on turn ${turn}.`;
  }
}
