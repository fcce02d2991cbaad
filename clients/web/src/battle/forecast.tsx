import { SignIcon } from "../art/signs";
import {
  Awareness,
  type BattleView,
  type Blow,
  type Earshot,
  type Forecast,
  type Outcome,
  type Unit,
} from "../gen/guandu/v1/battle_pb";
import { type Skill, SkillKind } from "../gen/guandu/v1/common_pb";
import { listText } from "../words";
import type { Battle } from "./context";
import { plannedUnitId } from "./draft";
import { Face } from "./face";
import { unitById } from "./units";

interface SideProps {
  unit: Unit;
  text: string;
  /** The unit's HP in each outcome. */
  ends: { hp: number; chance: number }[];
}

export function blowText(blow: Blow | undefined, skill?: Skill): string {
  if (!blow) return "No counter";
  if (skill?.kind === SkillKind.HEAL) return `Heals ${blow.healing}`;
  return `${blow.damage} damage · ${blow.hitPercent}% hit`;
}

export const counterText = (counter: Blow | undefined) =>
  counter ? `Counter: ${blowText(counter)}` : blowText(counter);

function Side({ unit, text, ends }: SideProps) {
  const least = Math.min(...ends.map(({ hp }) => hp));
  const most = Math.max(...ends.map(({ hp }) => hp));
  const falls = ends.reduce((sum, { hp, chance }) => sum + (hp <= 0 ? chance : 0), 0);
  const share = (hp: number) => `${(100 * Math.max(0, hp)) / (unit.sheet?.stats?.hp || 1)}%`;
  return (
    <div class="row duellist">
      <Face unit={unit} variant={2} />
      <div class="grow">
        <strong>{unit.identity?.name}</strong>
        <p>{text}</p>
        <div class="track stakes">
          <span style={{ width: share(least) }} />
          <span class="at-stake" style={{ width: share((unit.hp ?? 0) - least) }} />
        </div>
        <p class="muted">
          HP {unit.hp} → {least === most ? most : `${least}–${most}`}{" "}
          {falls > 0 && <strong class="fatal">falls {falls / 100}%</strong>}
        </p>
      </div>
    </div>
  );
}

interface ActionProps {
  forecast: Forecast;
  skill?: Skill;
}

function Duel({ forecast, skill, unit, target }: ActionProps & { unit: Unit; target: Unit }) {
  const { blow, counter, outcomes } = forecast;
  const ends = (hpOf: (outcome: Outcome) => number) =>
    outcomes.map((outcome) => ({ hp: hpOf(outcome), chance: outcome.chance }));
  const reply = skill?.kind === SkillKind.HEAL ? "" : counterText(counter);
  return (
    <>
      {unit !== target && (
        <Side unit={unit} text={blowText(blow, skill)} ends={ends(({ unitHp }) => unitHp)} />
      )}
      <Side
        unit={target}
        text={unit === target ? blowText(blow, skill) : reply}
        ends={ends(({ targetHp }) => targetHp)}
      />
    </>
  );
}

function Area({ forecast: { hits }, skill, view }: ActionProps & { view: BattleView }) {
  const nobody =
    skill?.kind === SkillKind.TRAP
      ? "Lies in wait for whoever steps there."
      : "Nobody in view is affected.";
  return (
    <div>
      <strong>{skill?.name}</strong>
      {hits.length === 0 && <p>{nobody}</p>}
      {hits.map(({ unitId, blow }) => (
        <p key={unitId}>
          {unitById(view, unitId)?.identity?.name}:{" "}
          {skill?.kind === SkillKind.SHOUT ? "within earshot" : blowText(blow, skill)}
        </p>
      ))}
    </div>
  );
}

function Noise({ earshot, view }: { earshot: Earshot; view: BattleView }) {
  const names = earshot.listenerIds.flatMap((id) => unitById(view, id)?.identity?.name ?? []);
  return (
    <div class="earshot">
      <strong>
        <SignIcon awareness={Awareness.MAY_HAVE_HEARD} /> Makes noise
      </strong>
      <p>
        {names.length > 0
          ? `${listText(names, "and")} would hear it.`
          : "No foe in view would hear it."}
      </p>
      {view.info?.rules?.fog && <p class="muted">Hidden foes in the dotted area may.</p>}
    </div>
  );
}

export function ForecastCard({ view, draft: { plan, selectedId }, orders, current }: Battle) {
  const unit = unitById(view, selectedId);
  if (!plan || !unit || !current) return null;
  const { forecast } = plan;
  const target = unitById(view, plannedUnitId(plan));
  const skill = unit.sheet?.skills.find(({ id }) => id === plan.skillId);
  const focus = plan.target.case === "cell" ? plan.target.value : (target ?? unit).position;
  const focusIsLow = (focus?.y ?? 0) >= (view.board?.height ?? 0) / 2;
  return (
    <section
      class={`forecast paper ${focusIsLow ? "high" : "low"}`}
      aria-label="Forecast"
      aria-live="polite"
    >
      {target && forecast.blow ? (
        <Duel forecast={forecast} skill={skill} unit={unit} target={target} />
      ) : (
        <Area forecast={forecast} skill={skill} view={view} />
      )}
      {forecast.earshot && <Noise earshot={forecast.earshot} view={view} />}
      <div class="verdict">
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
