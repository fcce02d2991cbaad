import { Likeness } from "../art/likeness";
import type { Unit } from "../gen/guandu/v1/battle_pb";

export function Face({ unit: { identity, sheet }, variant }: { unit: Unit; variant?: number }) {
  return (
    <Likeness name={identity?.name ?? ""} variant={variant} figure={sheet} team={identity?.team} />
  );
}
