import { SignIcon } from "../art/signs";
import { terrainAt } from "../art/terrain";
import { Awareness, Stage } from "../gen/guandu/v1/battle_pb";
import { seatName } from "../session";
import { useStore } from "../store";
import { Coach } from "../tutorial/coach";
import { idText, signed } from "../words";
import type { Battle } from "./context";
import { handling, WORDING, type Wording } from "./device";
import { pendingMove, targetIds, targetsOf } from "./draft";
import { samePoint } from "./geometry";
import {
  hasSight,
  idleUnits,
  isAwaited,
  isFielded,
  isMustering,
  isOwn,
  playsSingly,
  unitById,
} from "./units";

function waitingText({ view }: Battle): string {
  const awaited = view.seating?.taken.filter((other) => isAwaited(view, other)) ?? [];
  if (awaited.length > 0) return `Waiting for ${awaited.map(seatName).join(" and ")}.`;
  if (view.info?.rules?.fog && view.flow?.stage === Stage.FIGHTING)
    return "The opponent is acting.";
  return isMustering(view) && view.seating?.free.length
    ? "Waiting for players: send them the invitation link."
    : "Waiting for the other side.";
}

function aimingText({ draft }: Battle, { pick }: Wording): string {
  const targets = targetsOf(draft.options, draft.aim);
  if (targets?.directions.length) return `${pick} a cell in the direction to aim.`;
  return targets?.cells.length
    ? `${pick} a marked cell to aim there.`
    : `${pick} a highlighted target.`;
}

/** For a turn that belongs to one unit. */
function turnText({ view, draft, seat }: Battle, { pick, back }: Wording): string {
  const [active] = idleUnits(view, seat);
  const name = active?.identity?.name;
  if (draft.selectedId !== active?.id) return `It is ${name}'s turn. ${back} goes back.`;
  if (!draft.options) return "";
  const end = hasSight(view) ? "A Wait arrow ends the turn." : "Wait ends the turn.";
  if (draft.options.canEscape) return `${name} is at an exit, and can escape.`;
  const choices = [
    draft.options.moves.length > 0 && "a blue cell to move",
    targetIds(draft).length > 0 && "a foe on red to attack",
  ].filter(Boolean);
  return choices.length > 0 ? `${pick} ${choices.join(" or ")}. ${end}` : `Pick an order. ${end}`;
}

/** What the player can do next. */
function hint(battle: Battle, wording: Wording): string {
  const { pick, back } = wording;
  const { view, scene, draft, seat, current } = battle;
  if (view.flow?.stage === Stage.FINISHED) return "";
  if (scene.dialogue) return "Every line is kept in the log.";
  if (draft.pointing) return `${pick} the cell to show your teammates.`;
  if (!seat && isMustering(view) && view.seating?.free.length)
    return "You are watching. To play, choose Sit here at a free seat.";
  if (!seat && view.info?.rules?.fog && !view.info.viewer)
    return "You are watching. The fog hides both armies from onlookers.";
  if (!current) return scene.motion || !playsSingly(view) ? `${pick} the field to skip ahead.` : "";
  if (seat?.computer) return "The computer is playing for you.";
  if (!seat) return `You are watching. ${pick} a unit to inspect it.`;
  if (!isAwaited(view, seat)) return waitingText(battle);

  const unit = unitById(view, draft.selectedId);
  const commanding = unit && isFielded(unit) && isOwn(unit, seat) && !unit.done;
  if (view.flow?.stage === Stage.DEPLOYMENT) {
    if (view.info?.rules?.draftPoints && !commanding)
      return "Draft your army with Field and Bench, and say when you are ready.";
    if (!view.board?.formationCells.length)
      return "Look over the field, and say when you are ready.";
    return commanding
      ? `${pick} a blue cell to stand there.`
      : `${pick} a marked unit and then a blue cell to change your formation.`;
  }
  if (draft.plan) return `${pick} the target again to confirm. ${back} cancels.`;
  if (draft.aim) return `${aimingText(battle, wording)} ${back} cancels.`;
  if (playsSingly(view)) return turnText(battle, wording);
  if (!commanding) {
    return idleUnits(view, seat).length > 0
      ? `${pick} a unit with a gold mark to give it orders.`
      : "All your units have acted. End your turn.";
  }
  const canAttack = targetIds(draft).length > 0;
  if (unit.moved && !draft.options?.moves.length)
    return canAttack
      ? `${pick} a foe on red to attack, or pick an order.`
      : "Pick an order, or go on to another unit.";
  return canAttack
    ? `${pick} a blue cell to move, or a foe on red to attack.`
    : `${pick} a blue cell to move.`;
}

function Ground({ view, draft }: Battle) {
  const cell = draft.hover ?? unitById(view, draft.selectedId)?.position;
  const terrain = cell && view.board && terrainAt(view.board, cell.x, cell.y);
  if (!terrain || view.board?.voidCells.some((other) => samePoint(other, cell))) return null;
  const walker = unitById(view, draft.selectedId)?.sheet?.moveType;
  const costs = terrain.moveCosts
    .filter(({ moveType }) => !walker || moveType === walker)
    .map(({ moveType, cost }) => `${idText(moveType)} ${cost}`);
  const barred =
    walker && terrain.moveCosts.length > 0 ? `Closed to ${idText(walker)}` : "Impassable";
  return (
    <p class="ground" data-testid="terrain">
      <strong>{terrain.name}</strong>
      {terrain.defense !== 0 && ` · Defense ${signed(terrain.defense)}`}
      {terrain.avoid !== 0 && ` · Avoid ${signed(terrain.avoid)}%`}
      {terrain.blocksSight && " · Blocks sight"}
      <span class="muted"> · {costs.length > 0 ? `Cost: ${costs.join(", ")}` : barred}</span>
    </p>
  );
}

export function StatusLine(battle: Battle) {
  const { view, draft, current } = battle;
  const { device } = useStore(handling);
  const move = current ? pendingMove(draft) : undefined;
  const again = device === "touch" && move && !draft.plan && hasSight(view) && "Tap again to go.";
  return (
    <footer class="status-line">
      <Coach battle={battle}>
        {move?.exposure ? (
          <p class="hint exposed">
            <SignIcon awareness={move.exposure} />{" "}
            {move.exposure === Awareness.SEEN
              ? "This walk would be seen."
              : "This walk would be glimpsed, and raise suspicion."}{" "}
            {again}
          </p>
        ) : (
          <p class={again ? "hint pressing-hint" : "hint"}>
            {again || hint(battle, WORDING[device])}
          </p>
        )}
      </Coach>
      <Ground {...battle} />
    </footer>
  );
}
