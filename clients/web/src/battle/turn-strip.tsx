import { Portrait } from "../art/portrait";
import { SignIcon } from "../art/signs";
import { Awareness, type Counter, type Options, Stage } from "../gen/guandu/v1/battle_pb";
import { Team } from "../gen/guandu/v1/common_pb";
import { listText } from "../words";
import { Legend } from "./beliefs";
import type { Battle } from "./context";
import { everyTarget } from "./draft";
import { activeUnit, hasSight, isFielded, isOwn, unitById } from "./units";

function Place({ battle: { view, orders }, counter }: { battle: Battle; counter: Counter }) {
  const unit = unitById(view, counter.unitId);
  if (!unit || !isFielded(unit)) return null;
  const { name, team } = unit.identity ?? {};
  return (
    <li aria-current={unit === activeUnit(view)}>
      <button
        type="button"
        class={team === Team.ENEMY ? "enemy" : "player"}
        title="Counters rise until a unit's turn comes. Moving, acting and waiting spend them."
        onClick={() => orders.select(unit.id)}
      >
        <Portrait figure={unit.sheet} team={team} />
        <span class="name">{name}</span>{" "}
        <span class="counter">{`${counter.ctr}`.replace("-", "−")}</span>
      </button>
    </li>
  );
}

function TurnOrder(battle: Battle) {
  const { view } = battle;
  if (!view.info?.rules?.counterTurns || view.flow?.stage !== Stage.FIGHTING) return null;
  return (
    <ol class="turn-order" aria-label="Turn order">
      {view.info.viewer !== Team.UNSPECIFIED && !activeUnit(view) && (
        <li class="unknown">Opponent acting</li>
      )}
      {view.flow.queue.map((counter) => (
        <Place key={counter.unitId} battle={battle} counter={counter} />
      ))}
    </ol>
  );
}

/** Fills the place of the turn order while there is none. */
function FogRule({ view: { info, flow } }: Battle) {
  const ordered = info?.rules?.counterTurns && flow?.stage === Stage.FIGHTING;
  if (!info?.rules?.fog || !info.viewer || ordered) return null;
  return <p class="fog-rule">Foes may hide wherever it is dark. No move can be taken back.</p>;
}

function allowance({ moves, attackTargetIds, skills, items }: Options): string {
  const usable = (list: Options["skills"]) =>
    list.some((targets) => everyTarget(targets).length > 0);
  const choices = [
    moves.length > 0 && "move",
    attackTargetIds.length > 0 && "attack",
    usable(skills) && "use a skill",
    usable(items) && "use an item",
  ].flatMap((choice) => choice || []);
  const can =
    choices.length > 0 ? `You can ${listText([...choices, "wait"], "or")}.` : "You can only wait.";
  return moves.length > 0 ? can : `${can} No move is left.`;
}

function Emergency({ view, draft: { options }, seat, current }: Battle) {
  const unit = activeUnit(view);
  if (!view.flow?.emergency || !unit) return null;
  const commanding = current && isOwn(unit, seat) && options?.unitId === unit.id;
  return (
    <p class="emergency" role="alert">
      <SignIcon awareness={Awareness.SEEN} /> <strong>{unit.identity?.name} is spotted!</strong> An
      emergency turn gives back what was left unused.{" "}
      {commanding && <strong class="allowance">{allowance(options)}</strong>}
    </p>
  );
}

/** The band above the board. Its height never changes, so that the board keeps its size. */
export function TurnStrip(battle: Battle) {
  if (!battle.view.info?.rules?.counterTurns && !hasSight(battle.view)) return null;
  return (
    <div class="turn-strip">
      <TurnOrder {...battle} />
      <FogRule {...battle} />
      <Legend {...battle} />
      <Emergency {...battle} />
    </div>
  );
}
