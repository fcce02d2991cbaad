import { ItemIcon } from "../art/item-icon";
import { Likeness } from "../art/likeness";
import { Team } from "../gen/guandu/v1/common_pb";
import type { Officer, Spoils } from "../gen/guandu/v1/save_pb";
import { Icon } from "../ui/icon";

export function OfficerFace({
  name,
  officers,
  glad,
}: {
  name: string;
  officers: Officer[];
  glad?: boolean;
}) {
  const figure = officers.find((officer) => officer.name === name)?.sheet;
  return <Likeness name={name} variant={glad ? 1 : 0} figure={figure} team={Team.PLAYER} />;
}

/** Each thing won or lost, in words and as a picture. */
export function listSpoils(spoils: Spoils | undefined, officers: Officer[] = []) {
  if (!spoils) return [];
  const person = (verb: string) => (name: string) => ({
    text: `${name} ${verb}`,
    mark: <OfficerFace name={name} officers={officers} />,
  });
  return [
    ...(spoils.gold ? [{ text: `${spoils.gold} gold`, mark: <span class="coin" /> }] : []),
    ...spoils.items.map(({ item, count }) => ({
      text: `${item?.name}${count > 1 ? ` ×${count}` : ""}`,
      mark: <ItemIcon item={item} />,
    })),
    ...spoils.joined.map(person("joins")),
    ...spoils.left.map(person("leaves")),
    ...spoils.cities.map((name) => ({ text: `${name} is taken`, mark: <Icon name="banner" /> })),
    ...spoils.nations.map((name) => ({ text: `${name} falls`, mark: <Icon name="swords" /> })),
  ];
}
