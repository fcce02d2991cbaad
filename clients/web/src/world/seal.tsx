import type { Realm } from "./realm";

const NEUTRAL = "#e9dfc6";

/** A nation's colour, and an ink and size in which its monogram can be read. */
export function coloursOf(realm: Realm, nationId: number) {
  const field = realm.nations.get(nationId)?.color ?? NEUTRAL;
  const light = (at: number) => (Number.parseInt(field.slice(at, at + 2), 16) / 255) ** 2.2;
  const luminance = 0.2126 * light(1) + 0.7152 * light(3) + 0.0722 * light(5);
  return {
    "--field": field,
    "--on-field": luminance > 0.19 ? "#17110c" : "#fff",
    "--lettering": (realm.monograms.get(nationId)?.length ?? 0) > 2 ? 0.82 : 1,
  };
}

/** Blank for a neutral city, or for a nation that is gone. */
export function Seal({ realm, nationId }: { realm: Realm; nationId: number }) {
  return (
    <span class="nation-seal" style={coloursOf(realm, nationId)} aria-hidden="true">
      <span>{realm.monograms.get(nationId)}</span>
    </span>
  );
}
