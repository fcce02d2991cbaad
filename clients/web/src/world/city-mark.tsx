import { Icon, type IconName } from "../ui/icon";
import { FORTUNES } from "./fortunes";
import type { LabelSide } from "./labels";
import { allegianceText, isCapital, isCutOff, type Place, type Realm } from "./realm";
import { coloursOf } from "./seal";

/** Something that a screen sticks on a city. */
export interface Pin {
  cityId: number;
  kind: "officers" | "clash" | "battle" | "won" | "next" | "ahead";
  face: { icon: IconName } | { text: string };
  /** Says the same in words. */
  label: string;
}

const TOWN = "M2 22V2h5v2.5h2.5V2h5v2.5H17V2h5v20z";
/** By level: port, camp, pass and tribal land. */
const OUTLINES = [
  "M1 12a11 11 0 1 0 22 0a11 11 0 1 0-22 0",
  "M1 22V10l11-9 11 9v12z",
  "M12-1l13 13-13 13-13-13z",
  "M6 2h12l6 10-6 10H6L0 12z",
];

export const outlineOf = (level: number) => OUTLINES[level - 1] ?? TOWN;

function describe(place: Place, pins: Pin[]): string {
  const { city } = place;
  return [
    city.name,
    allegianceText(place),
    city.levelName,
    isCutOff(place) && "cut off from supply",
    FORTUNES[city.fortune]?.name,
    ...pins.map(({ label }) => label),
  ]
    .filter(Boolean)
    .join(", ");
}

interface Props {
  realm: Realm;
  place: Place;
  scale: number;
  size: number;
  side: LabelSide | undefined;
  pins: Pin[];
  selected: boolean;
  /** The one mark that the Tab key stops at. */
  tabStop: boolean;
  pick(): void;
}

export function CityMark({
  realm,
  place,
  scale,
  size,
  side,
  pins,
  selected,
  tabStop,
  pick,
}: Props) {
  const { city, x, y } = place;
  const fortune = FORTUNES[city.fortune];
  const description = describe(place, pins);
  return (
    <button
      type="button"
      class="city-mark"
      style={{
        left: x * scale,
        top: y * scale,
        "--size": `${size}px`,
        ...coloursOf(realm, city.nationId),
      }}
      data-city={city.id}
      tabIndex={tabStop ? 0 : -1}
      title={description}
      aria-label={description}
      aria-current={selected}
      onClick={pick}
    >
      <svg class="walls" viewBox="0 0 24 24" aria-hidden="true">
        <path d={outlineOf(city.level)} />
        <text x="12" y="17">
          {realm.monograms.get(city.nationId)}
        </text>
      </svg>
      {isCapital(place) && <Icon name="star" />}
      <span class={`city-name ${side ?? "below spare"}`}>{city.name}</span>
      <span class="pins">
        {isCutOff(place) && (
          <span class="map-pin ill">
            <Icon name="severed" />
          </span>
        )}
        {fortune && (
          <span class={`map-pin ${fortune.good ? "well" : "ill"}`}>
            <Icon name={fortune.icon} />
          </span>
        )}
        {pins.map(({ kind, face, label }) => (
          <span key={label} class={`map-pin ${kind}-pin`}>
            {"icon" in face ? <Icon name={face.icon} /> : face.text}
          </span>
        ))}
      </span>
    </button>
  );
}
