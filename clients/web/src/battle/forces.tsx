import { Portrait } from "../art/portrait";
import { SignIcon } from "../art/signs";
import { Stage, Standing, type Unit } from "../gen/guandu/v1/battle_pb";
import { Team } from "../gen/guandu/v1/common_pb";
import { seatName } from "../session";
import { colourOf } from "../words";
import type { Battle } from "./context";
import { bearing } from "./geometry";
import { AWARENESS_WORDS } from "./narration";
import { idleUnits, isAwaited, isFielded, isFriend, isOfConquest, isOwn, ownSide } from "./units";

const ABSENCES: Partial<Record<Standing, string>> = {
  [Standing.RESERVE]: "in reserve",
  [Standing.DEFEATED]: "defeated",
  [Standing.ESCAPED]: "escaped",
};

const isDrafting = ({ view, seat }: Battle, team: Team | undefined) =>
  view.flow?.stage === Stage.DEPLOYMENT &&
  Boolean(view.info?.rules?.draftPoints) &&
  team === seat?.team;

function Budget({ points, army }: { points: number; army: Unit[] }) {
  const spent = army.filter(isFielded).reduce((sum, unit) => sum + (unit.identity?.cost ?? 0), 0);
  return (
    <div class="budget exp" data-testid="budget">
      <p>
        <strong>{spent}</strong> of {points} points spent
      </p>
      <div class="track">
        <span style={{ width: `${Math.min(100, (100 * spent) / points)}%` }} />
      </div>
    </div>
  );
}

function RosterToggle({
  battle: { view, seat, orders, draft },
  unit,
}: {
  battle: Battle;
  unit: Unit;
}) {
  if (unit.identity?.required) return <span class="tag">required</span>;
  const fielded = isFielded(unit);
  const verb = fielded ? "Bench" : "Field";
  const toggle = () => {
    const order = { case: "setFielded", value: { unitId: unit.id, fielded: !fielded } } as const;
    if (isOwn(unit, seat)) return orders.send(order);
    return orders.send({ case: "handOver", value: { unitId: unit.id, seat: seat?.number } }, order);
  };
  return (
    <button
      type="button"
      class="small"
      aria-label={`${verb} ${unit.identity?.name}`}
      disabled={draft.sending || !isAwaited(view, seat)}
      onClick={toggle}
    >
      {verb}
    </button>
  );
}

function Row({ battle, unit }: { battle: Battle; unit: Unit }) {
  const { view, orders, draft, seat } = battle;
  const own = isOwn(unit, seat);
  const deploying = view.flow?.stage === Stage.DEPLOYMENT && seat !== undefined;
  const drafting = isDrafting(battle, unit.identity?.team);
  const owner = view.seating?.taken.find((other) => isOwn(unit, other));
  const teammate = !own && owner !== undefined && owner.team === seat?.team;
  // The computer does not draft, so the host may take its units over to do that.
  const inherited = battle.host && teammate && owner.computer;
  const away = ABSENCES[unit.standing ?? Standing.UNSPECIFIED];
  const awareness = isFriend(view, unit) ? undefined : unit.records?.held[0]?.awareness;
  return (
    <li
      class={isFielded(unit) ? "" : "absent"}
      data-unit={unit.id}
      data-name={unit.identity?.name}
      data-side={own ? "own" : unit.identity?.team === seat?.team ? "ally" : "foe"}
      data-cell={isFielded(unit) ? `${unit.position?.x},${unit.position?.y}` : undefined}
      data-hp={unit.hp}
      data-done={unit.done === true}
      data-facing={bearing(unit.facing)?.name}
    >
      <button
        type="button"
        class="pick"
        aria-pressed={unit.id === draft.selectedId}
        onClick={() => orders.select(unit.id)}
      >
        <Portrait figure={unit.sheet} team={unit.identity?.team} />
        <span class="name">{unit.identity?.name}</span>
        {idleUnits(view, seat).includes(unit) && (
          <span class="can-act" role="img" aria-label="can act" />
        )}
        {teammate && <span class="tag name">{seatName(owner)}</span>}
        {awareness && (
          <span class="tag">
            <SignIcon awareness={awareness} /> {AWARENESS_WORDS[awareness].label}
          </span>
        )}
        <span class="note">
          {drafting
            ? `${unit.identity?.cost} pts`
            : isFielded(unit)
              ? `${unit.hp}/${unit.sheet?.stats?.hp}`
              : away}
        </span>
      </button>
      {deploying &&
        (drafting ? own || inherited : own && view.info?.saveId && !isOfConquest(view)) && (
          <RosterToggle battle={battle} unit={unit} />
        )}
    </li>
  );
}

export function Forces({ battle, team }: { battle: Battle; team: Team }) {
  const { info, flow, units } = battle.view;
  const members = units.filter(({ identity }) => identity?.team === team);
  const own = ownSide(battle.view);
  const title = `${!own ? colourOf(team) : team === own ? "Your" : "Enemy"} army`;
  const limit = flow?.stage === Stage.DEPLOYMENT && team === Team.PLAYER && info?.maxUnits;
  const fogged = info?.rules?.fog && team !== info.viewer;
  const count = members.filter(isFielded).length;
  return (
    <section aria-label={title}>
      <h3>
        {title} · {fogged ? `${count || "none"} in view` : count}
        {limit ? ` of ${limit}` : ""}
      </h3>
      {isDrafting(battle, team) && <Budget points={info?.rules?.draftPoints ?? 0} army={members} />}
      <ul class="forces">
        {members.map((unit) => (
          <Row key={unit.id} battle={battle} unit={unit} />
        ))}
      </ul>
    </section>
  );
}
