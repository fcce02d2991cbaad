import { SignIcon } from "../art/signs";
import { Awareness, type Board } from "../gen/guandu/v1/battle_pb";
import { ItemLore, SkillLore } from "../ui/lore";
import { groundName } from "../words";
import { Beliefs, subjectName } from "./beliefs";
import type { Battle } from "./context";
import { type Point, samePoint } from "./geometry";
import { lastKnown } from "./paint-watch";
import { isFriend, unitAt } from "./units";

function notesOn(battle: Battle, cell: Point) {
  const { view } = battle;
  const here = (other: Point | undefined) => samePoint(other, cell);
  const occupant = unitAt(view, cell);
  const watcher = view.info?.rules?.stealth && occupant && !isFriend(view, occupant);
  const rumour = occupant ? undefined : lastKnown(battle).find(({ poi }) => here(poi));
  return [
    watcher && (
      <div>
        <strong>{occupant.identity?.name}</strong>
        <Beliefs battle={battle} unit={occupant} />
      </div>
    ),
    rumour && (
      <p>
        <SignIcon awareness={rumour.awareness} />{" "}
        {rumour.awareness === Awareness.MAY_HAVE_HEARD
          ? "A noise came from here."
          : `${subjectName(battle, rumour) ?? "A foe"} was last known to be here.`}
      </p>
    ),
    ...(view.objects?.items ?? []).map(
      (lying) =>
        here(lying.cell) && lying.item && <ItemLore item={lying.item} name={groundName(lying)} />,
    ),
    ...(view.objects?.traps ?? []).map(
      ({ cell, skill }) =>
        here(cell) &&
        skill && (
          <div>
            <p class="eyebrow">Your trap</p>
            <SkillLore skill={skill} />
          </div>
        ),
    ),
    view.board?.exits.some(here) && (
      <p>
        <strong>Exit.</strong> Stand here and choose Escape.
      </p>
    ),
  ].filter(Boolean);
}

/** Says what is on the hovered cell, on the side of it that has more room. */
export function CellNote({ battle, board, size }: { battle: Battle; board: Board; size: number }) {
  const { hover, plan, aim } = battle.draft;
  const notes = hover && !plan && !aim && !battle.scene.playing ? notesOn(battle, hover) : [];
  if (!hover || notes.length === 0) return null;
  const { x, y } = hover;
  const across = x < board.width / 2 ? { left: x * size } : { right: (board.width - x - 1) * size };
  const down =
    y < board.height / 2 ? { top: (y + 1) * size } : { bottom: (board.height - y) * size };
  return (
    <div class="cell-note stack tight" role="tooltip" style={{ ...across, ...down }}>
      {notes}
    </div>
  );
}
