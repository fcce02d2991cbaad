// Each state of awareness has a colour, an outline and a glyph, so that any one of them tells it.
import { Awareness } from "../gen/guandu/v1/battle_pb";
import { type Brush, paint, placed } from "./brush";
import { INK } from "./figures";

/** Paths are centred on the origin, and about 40 across. */
interface Sign {
  color: string;
  outline: string;
  glyph: string;
  /** Of the line to a point of interest. */
  dashes: number[];
}

export const SIGNS: Partial<Record<Awareness, Sign>> = {
  [Awareness.SEEN]: {
    color: "#ff5a45",
    outline: "M0-21L21 17h-42z",
    glyph: "M0-8V3M0 10v.5",
    dashes: [],
  },
  [Awareness.MAY_HAVE_SEEN]: {
    color: "#ffb02e",
    outline: "M0-21L21 0 0 21-21 0z",
    glyph: "M-5-5q0-6 5.5-6Q6-11 6-6 6-3 0 0v3M0 10v.5",
    dashes: [18, 10],
  },
  [Awareness.MAY_HAVE_HEARD]: {
    color: "#6fe0dc",
    outline: "M-18 0a18 18 0 1 0 36 0a18 18 0 1 0-36 0",
    glyph: "M-9 0h.5M-3-6q5 6 0 12M4-10q9 10 0 20",
    dashes: [1, 11],
  },
  [Awareness.LOST_TRACK]: {
    color: "#cfc4ee",
    outline: "M-17-15h34v30h-34z",
    glyph: "M-9 1h.5M0 1h.5M9 1h.5",
    dashes: [14, 9, 1, 9],
  },
};

const GLYPH_WIDTH = 4.5;

export function paintSign(brush: Brush, awareness: Awareness, x: number, y: number, scale = 1) {
  const sign = SIGNS[awareness];
  if (!sign) return;
  placed(brush, x, y, scale, () => {
    brush.lineCap = "round";
    paint(brush, sign.outline, sign.color, INK, 3);
    paint(brush, sign.glyph, "", INK, GLYPH_WIDTH);
  });
}

export function SignIcon({ awareness }: { awareness: Awareness }) {
  const sign = SIGNS[awareness];
  if (!sign) return null;
  return (
    <svg class="sign" viewBox="-23 -23 46 46" aria-hidden="true">
      <g stroke={INK} stroke-linecap="round" stroke-linejoin="round">
        <path d={sign.outline} fill={sign.color} stroke-width={3} />
        <path d={sign.glyph} fill="none" stroke-width={GLYPH_WIDTH} />
      </g>
    </svg>
  );
}
