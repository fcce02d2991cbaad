import { SignIcon } from "../art/signs";
import { Awareness, type Record as Belief, type Unit } from "../gen/guandu/v1/battle_pb";
import type { Battle } from "./context";
import { AWARENESS_WORDS } from "./narration";
import { hasSight, isFielded, isFriend, unitById } from "./units";

export const subjectName = ({ view, scene }: Battle, { subjectId }: Belief) =>
  (unitById(view, subjectId) ?? scene.departed.get(subjectId))?.identity?.name;

/** What a unit makes of each of its foes. */
export function Beliefs({ battle, unit }: { battle: Battle; unit: Unit }) {
  if (!battle.view.info?.rules?.stealth || !isFielded(unit)) return null;
  const held = unit.records?.held ?? [];
  const friend = isFriend(battle.view, unit);
  // A friend may have a foe in view close by, and yet hold no record of it.
  if (friend && held.length === 0) return null;
  return (
    <ul class="beliefs" aria-label="Awareness">
      {held.length === 0 && <li class="muted">Unaware of any foe</li>}
      {held.map((belief, index) => (
        <li key={index}>
          {!friend && <SignIcon awareness={belief.awareness} />}
          <span class="name">
            {AWARENESS_WORDS[belief.awareness].of} {subjectName(battle, belief) ?? "someone"}
          </span>
          {belief.level > 0 && (
            <span class="note">
              fades in {belief.level} {belief.level === 1 ? "turn" : "turns"}
            </span>
          )}
        </li>
      ))}
    </ul>
  );
}

const STATES = [
  Awareness.SEEN,
  Awareness.MAY_HAVE_SEEN,
  Awareness.MAY_HAVE_HEARD,
  Awareness.LOST_TRACK,
];

export function Legend({ view }: Battle) {
  if (!hasSight(view)) return null;
  const states = view.info?.rules?.stealth ? STATES : [];
  return (
    <ul class="legend" aria-label="Legend">
      <li>
        <span class="swatch core" /> Plain sight
      </li>
      <li>
        <span class="swatch edge" /> Edge of sight
      </li>
      {states.map((awareness) => (
        <li key={awareness}>
          <SignIcon awareness={awareness} /> {AWARENESS_WORDS[awareness].label}
        </li>
      ))}
    </ul>
  );
}
