import { useState } from "preact/hooks";
import type { SaveView } from "../gen/guandu/v1/save_pb";
import { dotted } from "../words";
import type { Arrow } from "./arrows";
import type { Pin } from "./city-mark";
import { FORTUNES } from "./fortunes";
import { allegianceText, useRealm } from "./realm";
import { Seal } from "./seal";
import { WorldMap } from "./world-map";

/** The world of a campaign, with its chapters marked where they are fought. */
export function CampaignMap({ save }: { save: SaveView }) {
  const realm = useRealm(save);
  const [pickedId, setPickedId] = useState(0);
  if (!save.atlas) return null;
  const stops = (save.chapters?.chapters ?? [])
    .map((chapter, index) => ({ ...chapter, number: index + 1 }))
    .filter(({ cityId }) => cityId !== 0);
  const pins = stops.map(({ cityId, number, title, completed, current }): Pin => {
    const kind = completed ? "won" : current ? "next" : "ahead";
    const face = { text: `${number}${completed ? "✓" : ""}` };
    return { cityId, kind, face, label: `chapter ${number}: ${title} (${kind})` };
  });
  const reached = stops.filter(({ completed, current }) => completed || current);
  const arrows = reached.slice(1).map(({ cityId }, index): Arrow => {
    return { kind: "journey", fromId: reached[index]?.cityId ?? 0, toId: cityId };
  });
  const homeId = reached.at(-1)?.cityId ?? 0;
  const place = realm.places.get(pickedId || homeId);
  return (
    <div class="stack tight">
      <WorldMap
        inset
        realm={realm}
        atlas={save.atlas}
        homeId={homeId}
        selectedId={place?.city.id ?? 0}
        lit={place ? [place.city.id] : []}
        pins={pins}
        arrows={arrows}
        keys={["Numbers are chapters, and arrows the army's road so far."]}
        pick={setPickedId}
      />
      {place && (
        <p class="row" role="status">
          <Seal realm={realm} nationId={place.city.nationId} />
          <span>
            <strong>{place.city.name}</strong>{" "}
            <span class="muted">
              {dotted(
                place.province,
                allegianceText(place),
                place.nation?.id === save.info?.nationId && "your nation",
                FORTUNES[place.city.fortune]?.name ?? false,
                ...pins.map(({ cityId, label }) => cityId === place.city.id && label),
              )}
            </span>
          </span>
        </p>
      )}
    </div>
  );
}
