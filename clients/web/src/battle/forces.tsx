import { Portrait } from "../art/portrait";
import { SignIcon } from "../art/signs";
import { Stage, Standing, type Unit } from "../gen/guandu/v1/battle_pb";
import { Team } from "../gen/guandu/v1/common_pb";
import { seatName } from "../session";
import type { Battle } from "./context";
import { bearing } from "./geometry";
import { AWARENESS_WORDS } from "./narration";
import { isFielded, isFriend, isOwn } from "./units";

const ABSENCES: Partial<Record<Standing, string>> = {
  [Standing.RESERVE]: "in reserve",
  [Standing.DEFEATED]: "defeated",
  [Standing.ESCAPED]: "escaped",
};

function RosterToggle({ battle: { orders, draft }, unit }: { battle: Battle; unit: Unit }) {
  if (unit.identity?.required) return <span class="tag">required</span>;
  const fielded = isFielded(unit);
  const verb = fielded ? "Bench" : "Field";
  return (
    <button
      type="button"
      class="small"
      aria-label={`${verb} ${unit.identity?.name}`}
      disabled={draft.sending}
      onClick={() =>
        orders.send({ case: "setFielded", value: { unitId: unit.id, fielded: !fielded } })
      }
    >
      {verb}
    </button>
  );
}

function Row({ battle, unit }: { battle: Battle; unit: Unit }) {
  const { view, orders, draft, seat } = battle;
  const own = isOwn(unit, seat);
  const deploying = view.flow?.stage === Stage.DEPLOYMENT;
  const owner = view.seating?.taken.find((other) => isOwn(unit, other));
  const teammate = !own && owner !== undefined && owner.team === seat?.team;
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
        {teammate && <span class="tag name">{seatName(owner)}</span>}
        {awareness && (
          <span class="tag">
            <SignIcon awareness={awareness} /> {AWARENESS_WORDS[awareness].label}
          </span>
        )}
        <span class="note">{isFielded(unit) ? `${unit.hp}/${unit.sheet?.stats?.hp}` : away}</span>
      </button>
      {deploying && own && unit.identity?.team === Team.PLAYER && (
        <RosterToggle battle={battle} unit={unit} />
      )}
    </li>
  );
}

export function Forces({ battle, team }: { battle: Battle; team: Team }) {
  const { info, flow, units } = battle.view;
  const members = units.filter(({ identity }) => identity?.team === team);
  const colour = team === Team.ENEMY ? "Red army" : "Blue army";
  const title = !info?.viewer ? colour : team === info.viewer ? "Your army" : "Enemy army";
  const limit = flow?.stage === Stage.DEPLOYMENT && team === Team.PLAYER && info?.maxUnits;
  const fogged = info?.rules?.fog && team !== info.viewer;
  const count = members.filter(isFielded).length;
  return (
    <section aria-label={title}>
      <h3>
        {title} · {fogged ? `${count || "none"} in view` : count}
        {limit ? ` of ${limit}` : ""}
      </h3>
      <ul class="forces">
        {members.map((unit) => (
          <Row key={unit.id} battle={battle} unit={unit} />
        ))}
      </ul>
    </section>
  );
}
