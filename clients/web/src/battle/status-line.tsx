import { terrainAt } from "../art/terrain";
import { Stage } from "../gen/guandu/v1/battle_pb";
import { seatName } from "../session";
import { idText, signed } from "../words";
import type { Battle } from "./context";
import { targetIds } from "./orders";
import { idleUnits, isAwaited, isFielded, isOwn, unitById } from "./units";

function waitingText({ view, seat }: Battle): string {
  const awaited = view.seating?.taken.filter((other) => isAwaited(view, other)) ?? [];
  if (awaited.length > 0) return `Waiting for ${awaited.map(seatName).join(" and ")}.`;
  const opposed = view.seating?.taken.some(({ team }) => team !== seat?.team);
  return opposed || view.info?.saveId
    ? "Waiting for the other side."
    : "Waiting for an opponent: send them the invitation link.";
}

/** What the player can do next, so that the first battle teaches the controls. */
function hint(battle: Battle): string {
  const { view, scene, draft, seat, current } = battle;
  if (scene.dialogue || view.flow?.stage === Stage.FINISHED) return "";
  if (!current) return "Click the field to skip ahead.";
  if (!seat) return "You are watching. Click a unit to inspect it.";
  if (!isAwaited(view, seat)) return waitingText(battle);

  const unit = unitById(view, draft.selectedId);
  const commanding = unit && isFielded(unit) && isOwn(unit, seat) && !unit.acted;
  if (view.flow?.stage === Stage.DEPLOYMENT) {
    if (!view.board?.formationCells.length)
      return "Look over the field, and say when you are ready.";
    return commanding
      ? "Click a blue cell to stand there."
      : "To change your formation, click a marked unit and then a blue cell.";
  }
  if (draft.plan) return "Click the target again to confirm. Right-click cancels.";
  if (draft.aim) return "Click a highlighted target. Right-click cancels.";
  if (!commanding) {
    return idleUnits(view, seat).length > 0
      ? "Click a unit with a gold mark to give it orders."
      : "All your units have acted. End your turn.";
  }
  const canAttack = targetIds(draft).length > 0;
  if (unit.moved)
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
  if (!terrain) return null;
  const costs = terrain.moveCosts.map(({ moveType, cost }) => `${idText(moveType)} ${cost}`);
  return (
    <p data-testid="terrain">
      <strong>{terrain.name}</strong>
      {terrain.defense !== 0 && ` · Defense ${signed(terrain.defense)}`}
      {terrain.avoid !== 0 && ` · Avoid ${signed(terrain.avoid)}%`}
      <span class="muted"> · {costs.length > 0 ? `Cost: ${costs.join(", ")}` : "Impassable"}</span>
    </p>
  );
}

export function StatusLine(battle: Battle) {
  return (
    <footer class="status-line">
      <p class="hint">{hint(battle)}</p>
      <Ground {...battle} />
    </footer>
  );
}
