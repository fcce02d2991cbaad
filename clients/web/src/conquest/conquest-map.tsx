import { conquestPath, go } from "../routes";
import { counted } from "../words";
import type { Arrow } from "../world/arrows";
import type { Pin } from "../world/city-mark";
import { placesOf } from "../world/realm";
import { WorldMap } from "../world/world-map";
import { outcomeText } from "./clashes";
import { type Court, isChoosing } from "./court";

const KEYS = [
  "A number counts your officers in a city. Crossed swords mark a fight, last month or now.",
  "Solid arrows are your attacks, and dotted ones your moves.",
];

function arrowsOf({ orders, officers }: Court): Arrow[] {
  const arrows = new Map<string, Arrow>();
  const add = (kind: Arrow["kind"], officerId: number, toId: number) => {
    const fromId = officers.get(officerId)?.cityId ?? 0;
    if (fromId !== toId) arrows.set(`${fromId}/${toId}`, { kind, fromId, toId });
  };
  for (const [officerId, { order }] of orders) {
    const kind = order?.kind;
    if (kind?.case === "move" || kind?.case === "attack")
      add(kind.case, officerId, kind.value.cityId);
    if (kind?.case === "assign") add("move", kind.value.officerId, kind.value.cityId);
  }
  return [...arrows.values()];
}

function pinsOf({ staff, view }: Court): Pin[] {
  const { open = [], past = [] } = view.clashes ?? {};
  const face = { icon: "swords" } as const;
  return [
    ...[...new Set(staff.map(({ cityId }) => cityId))].map((cityId): Pin => {
      const count = staff.filter((officer) => officer.cityId === cityId).length;
      return {
        cityId,
        kind: "officers",
        face: { text: `${count}` },
        label: `${counted(count, "officer")} of yours`,
      };
    }),
    ...past.map(
      (clash): Pin => ({
        cityId: clash.cityId,
        kind: "clash",
        face,
        label: `${outcomeText(clash)} last month`,
      }),
    ),
    ...open.map(
      ({ cityId }): Pin => ({ cityId, kind: "battle", face, label: "a battle is under way" }),
    ),
  ];
}

/** The map follows the panel: it lights up the city, nation or officer that is being looked at. */
export function ConquestMap({ court, tab, item }: { court: Court; tab: string; item: number }) {
  const { realm, room, officers, nation } = court;
  if (!realm.atlas) return null;
  const viewed = tab === "nation" ? realm.nations.get(item) : undefined;
  const cityId = tab === "city" ? item : tab === "officer" ? officers.get(item)?.cityId : undefined;
  const pick = (id: number) => {
    const ownerId = realm.places.get(id)?.city.nationId;
    const toNation = isChoosing(court) && ownerId && ownerId !== viewed?.id;
    go(toNation ? conquestPath(room.id, "nation", ownerId) : conquestPath(room.id, "city", id));
  };
  return (
    <WorldMap
      key={nation?.id}
      realm={realm}
      atlas={realm.atlas}
      homeId={nation?.capitalId ?? 0}
      selectedId={cityId ?? viewed?.capitalId ?? 0}
      lit={viewed ? placesOf(realm, viewed.id).map(({ city }) => city.id) : [cityId ?? 0]}
      pins={pinsOf(court)}
      arrows={arrowsOf(court)}
      keys={KEYS}
      pick={pick}
    />
  );
}
