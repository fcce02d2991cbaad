import { SignIcon } from "../art/signs";
import { terrainAt } from "../art/terrain";
import { Awareness, Stage } from "../gen/guandu/v1/battle_pb";
import { seatName } from "../session";
import { idText, signed } from "../words";
import type { Battle } from "./context";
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

function aimingText({ draft }: Battle): string {
  const targets = targetsOf(draft.options, draft.aim);
  if (targets?.directions.length) return "Click in the direction to aim.";
  return targets?.cells.length
    ? "Click a marked cell to aim there."
    : "Click a highlighted target.";
}

/** For a turn that belongs to one unit. */
function turnText({ view, draft, seat }: Battle): string {
  const [active] = idleUnits(view, seat);
  const name = active?.identity?.name;
  if (draft.selectedId !== active?.id) return `It is ${name}'s turn. Right-click to go back.`;
  if (!draft.options) return "";
  const end = hasSight(view) ? "A Wait arrow ends the turn." : "Wait ends the turn.";
  if (draft.options.canEscape) return `${name} is at an exit, and can escape.`;
  const choices = [
    draft.options.moves.length > 0 && "a blue cell to move",
    targetIds(draft).length > 0 && "a foe on red to attack",
  ].filter(Boolean);
  return choices.length > 0 ? `Click ${choices.join(" or ")}. ${end}` : `Pick an order. ${end}`;
}

/** What the player can do next, so that the first battle teaches the controls. */
function hint(battle: Battle): string {
  const { view, scene, draft, seat, current } = battle;
  if (scene.dialogue || view.flow?.stage === Stage.FINISHED) return "";
  if (!seat && isMustering(view) && view.seating?.free.length)
    return "You are watching. To play, choose Sit here at a free seat.";
  if (!seat && view.info?.rules?.fog && !view.info.viewer)
    return "You are watching. The fog hides both armies from onlookers.";
  if (!current) return scene.motion || !playsSingly(view) ? "Click the field to skip ahead." : "";
  if (seat?.computer) return "The computer is playing for you.";
  if (!seat) return "You are watching. Click a unit to inspect it.";
  if (!isAwaited(view, seat)) return waitingText(battle);

  const unit = unitById(view, draft.selectedId);
  const commanding = unit && isFielded(unit) && isOwn(unit, seat) && !unit.done;
  if (view.flow?.stage === Stage.DEPLOYMENT) {
    if (view.info?.rules?.draftPoints && !commanding)
      return "Draft your army with Field and Bench, and say when you are ready.";
    if (!view.board?.formationCells.length)
      return "Look over the field, and say when you are ready.";
    return commanding
      ? "Click a blue cell to stand there."
      : "To change your formation, click a marked unit and then a blue cell.";
  }
  if (draft.plan) return "Click the target again to confirm. Right-click cancels.";
  if (draft.aim) return `${aimingText(battle)} Right-click cancels.`;
  if (playsSingly(view)) return turnText(battle);
  if (!commanding) {
    return idleUnits(view, seat).length > 0
      ? "Click a unit with a gold mark to give it orders."
      : "All your units have acted. End your turn.";
  }
  const canAttack = targetIds(draft).length > 0;
  if (unit.moved && !draft.options?.moves.length)
    return canAttack
      ? "Click a foe on red to attack, or pick an order."
      : "Pick an order, or go on to another unit.";
  return canAttack
    ? "Click a blue cell to move, or a foe on red to attack."
    : "Click a blue cell to move.";
}

function Ground({ view, draft }: Battle) {
  const cell = draft.hover ?? unitById(view, draft.selectedId)?.position;
  const terrain = cell && view.board && terrainAt(view.board, cell.x, cell.y);
  if (!terrain || view.board?.voidCells.some((other) => samePoint(other, cell))) return null;
  const costs = terrain.moveCosts.map(({ moveType, cost }) => `${idText(moveType)} ${cost}`);
  return (
    <p data-testid="terrain">
      <strong>{terrain.name}</strong>
      {terrain.defense !== 0 && ` · Defense ${signed(terrain.defense)}`}
      {terrain.avoid !== 0 && ` · Avoid ${signed(terrain.avoid)}%`}
      {terrain.blocksSight && " · Blocks sight"}
      <span class="muted"> · {costs.length > 0 ? `Cost: ${costs.join(", ")}` : "Impassable"}</span>
    </p>
  );
}

export function StatusLine(battle: Battle) {
  const exposure = battle.current && pendingMove(battle.draft)?.exposure;
  return (
    <footer class="status-line">
      {exposure ? (
        <p class="hint exposed">
          <SignIcon awareness={exposure} />{" "}
          {exposure === Awareness.SEEN
            ? "This walk would be seen."
            : "This walk would be glimpsed, and raise suspicion."}
        </p>
      ) : (
        <p class="hint">{hint(battle)}</p>
      )}
      <Ground {...battle} />
    </footer>
  );
}
