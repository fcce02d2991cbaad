import { Icon } from "../ui/icon";
import { outlineOf } from "./city-mark";
import { FORTUNES } from "./fortunes";
import type { Realm } from "./realm";

export function Legend({ realm, keys }: { realm: Realm; keys: string[] }) {
  const cities = [...realm.places.values()].map(({ city }) => city);
  const kinds = new Map<string, Set<string>>();
  for (const { level, levelName } of cities.sort((a, b) => a.level - b.level)) {
    kinds.set(outlineOf(level), (kinds.get(outlineOf(level)) ?? new Set<string>()).add(levelName));
  }
  const fortunes = [...new Set(cities.map(({ fortune }) => fortune))];
  return (
    <details class="map-legend">
      <summary>Key</summary>
      <ul>
        {[...kinds].map(([outline, names]) => (
          <li key={outline}>
            <svg class="icon" viewBox="-2 -2 28 28" aria-hidden="true">
              <path d={outline} />
            </svg>
            {[...names].join(", ")}
          </li>
        ))}
        <li>
          <Icon name="star" /> capital
        </li>
        <li>
          <Icon name="severed" /> cut off from supply
        </li>
        {fortunes
          .flatMap((fortune) => FORTUNES[fortune] ?? [])
          .map(({ name, icon }) => (
            <li key={name}>
              <Icon name={icon} /> {name.toLowerCase()}
            </li>
          ))}
      </ul>
      {[...keys, "Drag to pan. The arrow keys go from city to city, and + and − zoom."].map(
        (key) => (
          <p key={key}>{key}</p>
        ),
      )}
    </details>
  );
}
