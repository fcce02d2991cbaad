import { useMemo } from "preact/hooks";
import { Team } from "../gen/guandu/v1/common_pb";
import { figureShapes, INK, type Look, lookKey, OUTLINE_WIDTH } from "./figures";

/** An army's list holds scores of these, and is rendered at every move of the pointer. */
export function Portrait({ figure, team }: { figure: Look; team: Team | undefined }) {
  return useMemo(() => drawn(figure, team), [lookKey(figure), team]);
}

function drawn(figure: Look, team: Team | undefined) {
  return (
    <svg
      class={`portrait ${team === Team.ENEMY ? "enemy" : "player"}`}
      viewBox="0 -4 100 100"
      aria-hidden="true"
    >
      <g stroke={INK} stroke-width={OUTLINE_WIDTH} stroke-linejoin="round">
        {figureShapes(figure, team).map(({ path, fill, place: [scale, x, y] = [1, 0, 0] }) => (
          <path
            key={path}
            d={path}
            fill={fill}
            transform={`translate(${x} ${y}) scale(${scale})`}
          />
        ))}
      </g>
    </svg>
  );
}
