import { Portrait } from "../art/portrait";
import type { Blow, Outcome, Unit } from "../gen/guandu/v1/battle_pb";
import type { Battle } from "./context";
import { unitById } from "./units";

interface SideProps {
  unit: Unit;
  text: string;
  /** The unit's HP in each outcome. */
  ends: { hp: number; chance: number }[];
}

function blowText(blow: Blow | undefined): string {
  if (!blow) return "No counter";
  if (blow.damage === 0) return `Heals ${blow.healing}`;
  return `${blow.damage} damage · ${blow.hitPercent}% hit`;
}

function Side({ unit, text, ends }: SideProps) {
  const least = Math.min(...ends.map(({ hp }) => hp));
  const most = Math.max(...ends.map(({ hp }) => hp));
  const falls = ends.reduce((sum, { hp, chance }) => sum + (hp <= 0 ? chance : 0), 0);
  return (
    <div class="row">
      <Portrait figure={unit.sheet} team={unit.identity?.team} />
      <div>
        <strong>{unit.identity?.name}</strong>
        <p>{text}</p>
        <p class="muted">
          HP {unit.hp} → {least === most ? most : `${least}–${most}`}{" "}
          {falls > 0 && <strong class="fatal">falls {falls / 100}%</strong>}
        </p>
      </div>
    </div>
  );
}

export function ForecastCard({ view, draft: { plan, selectedId }, orders, current }: Battle) {
  const unit = unitById(view, selectedId);
  const target = unitById(view, plan?.targetId);
  if (!plan || !unit || !target || !current) return null;
  const { blow, counter, outcomes } = plan.forecast;
  const ends = (hpOf: (outcome: Outcome) => number) =>
    outcomes.map((outcome) => ({ hp: hpOf(outcome), chance: outcome.chance }));
  const skill = unit.sheet?.skills.find(({ id }) => id === plan.skillId);
  const targetIsLow = (target.position?.y ?? 0) >= (view.board?.height ?? 0) / 2;
  const reply = skill?.heals ? "" : `${counter ? "Counter: " : ""}${blowText(counter)}`;
  return (
    <section class={`forecast paper ${targetIsLow ? "high" : "low"}`} aria-label="Forecast">
      {unit !== target && (
        <Side unit={unit} text={blowText(blow)} ends={ends(({ unitHp }) => unitHp)} />
      )}
      <Side
        unit={target}
        text={unit === target ? blowText(blow) : reply}
        ends={ends(({ targetHp }) => targetHp)}
      />
      <div class="stack tight">
        <button type="button" class="primary" onClick={() => orders.confirm()}>
          {skill ? `Use ${skill.name}` : plan.from ? "Move and attack" : "Attack"}
        </button>
        <button type="button" onClick={() => orders.cancel()}>
          Cancel
        </button>
      </div>
    </section>
  );
}
