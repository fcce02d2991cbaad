import { useMemo } from "preact/hooks";
import type { Atlas, Cities, City, Nation, Nations } from "../gen/guandu/v1/world_pb";
import type { Point } from "./plane";

export interface Place extends Point {
  city: City;
  province: string;
  nation: Nation | undefined;
}

/** The public part of a world, joined up for looking things up by id. */
export interface Realm {
  atlas: Atlas | undefined;
  places: Map<number, Place>;
  nations: Map<number, Nation>;
  /** What each nation's seal reads. No two are alike. */
  monograms: Map<number, string>;
}

const LONGEST_MONOGRAM = 3;

function monogramsOf(nations: Nation[]): Map<number, string> {
  const taken = new Set<string>();
  const coin = ({ id, name }: Nation) => {
    const words = name.split(/[\s-]+/).map((word) => [...word]);
    const first = words[0]?.[0] ?? "";
    // Names differ more in their last letters, so a seal seldom changes when another nation falls.
    const later = words.length > 1 ? words.slice(1).flat() : (words[0]?.slice(1).reverse() ?? []);
    const whole = [...name].length <= LONGEST_MONOGRAM ? [name] : [];
    const monogram = [...whole, ...later.map((letter) => first + letter)].find(
      (text) => !taken.has(text),
    );
    taken.add(monogram ?? "");
    return monogram ?? `${id}`;
  };
  const shortestFirst = nations.sort((a, b) => a.name.length - b.name.length);
  return new Map(shortestFirst.map((nation) => [nation.id, coin(nation)]));
}

export function useRealm(view: { atlas?: Atlas; cities?: Cities; nations?: Nations }): Realm {
  return useMemo(() => {
    const nations = new Map(view.nations?.nations.map((nation) => [nation.id, nation]));
    const sites = new Map(view.atlas?.sites.map((site) => [site.cityId, site]));
    const places = new Map<number, Place>();
    for (const city of view.cities?.cities ?? []) {
      const { position: { x, y } = { x: 0, y: 0 }, province = "" } = sites.get(city.id) ?? {};
      places.set(city.id, {
        x,
        y,
        city,
        province: province && `${province} province`,
        nation: nations.get(city.nationId),
      });
    }
    return { atlas: view.atlas, places, nations, monograms: monogramsOf([...nations.values()]) };
  }, [view.atlas, view.cities, view.nations]);
}

export const cityName = (realm: Realm, id: number) => realm.places.get(id)?.city.name ?? "";

export const placesOf = (realm: Realm, nationId: number) =>
  [...realm.places.values()].filter(({ city }) => city.nationId === nationId);

export const isCapital = ({ city, nation }: Place) => nation?.capitalId === city.id;

export const isCutOff = ({ city, nation }: Place) => nation !== undefined && !city.supplied;

export const allegianceText = (place: Place) =>
  place.nation ? `${isCapital(place) ? "capital of" : "held by"} ${place.nation.name}` : "neutral";
