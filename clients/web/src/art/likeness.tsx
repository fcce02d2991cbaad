import { Team } from "../gen/guandu/v1/common_pb";
import { bustOf } from "./faces";
import { INK, type Look } from "./figures";

interface Props {
  name: string;
  /** 0 calm, 1 glad, 2 angry, 3 sad, 4 startled; higher numbers go round again. */
  variant?: number;
  /** Decides the headgear. */
  figure?: Look;
  /** Decides the colour of the clothes. */
  team?: Team;
}

/** Somebody's head and shoulders. */
export function Likeness({ name, variant = 0, figure, team }: Props) {
  return (
    <svg
      class={`likeness ${team === Team.ENEMY ? "enemy" : team ? "player" : ""}`}
      viewBox="4 0 92 92"
      aria-hidden="true"
    >
      <g stroke={INK} stroke-linejoin="round" stroke-linecap="round">
        {bustOf(name, variant, figure, team).map(({ path, fill, width }, index) => (
          <path key={index} d={path} fill={fill} stroke-width={width} />
        ))}
      </g>
    </svg>
  );
}
