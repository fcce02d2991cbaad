import type { Unit } from "../gen/guandu/v1/battle_pb";
import type { Sheet } from "../gen/guandu/v1/common_pb";
import { seatName } from "../session";
import { useStore } from "../store";
import { Icon } from "../ui/icon";
import { ItemLore, SkillLore } from "../ui/lore";
import { SheetStats } from "../ui/sheet";
import { gearEffect, gearName } from "../words";
import { Beliefs } from "./beliefs";
import type { Battle } from "./context";
import { Face } from "./face";
import { OrderMenu } from "./order-menu";
import { hasSight, isFielded, isFriend } from "./units";

interface Props {
  battle: Battle;
  unit: Unit;
}

/** Descriptions of what the unit wears and knows. A granted skill is told with its item. */
function Kit({ sheet: { equipment, skills } }: { sheet: Sheet }) {
  const granted = equipment.flatMap(({ item }) => item?.grantsSkills ?? []).map(({ id }) => id);
  if (equipment.length + skills.length === 0) return null;
  return (
    <details class="kit">
      <summary>About gear and skills</summary>
      {equipment.map(
        (gear) =>
          gear.item && <ItemLore key={gear.item.slot} item={gear.item} name={gearName(gear)} />,
      )}
      {skills
        .filter(({ id }) => !granted.includes(id))
        .map((skill) => (
          <SkillLore key={skill.id} skill={skill} />
        ))}
    </details>
  );
}

function HandOver({ battle: { view, orders, seat, host }, unit }: Props) {
  if (!host || unit.identity?.team !== seat?.team || !unit.identity?.controllable) return null;
  const others = view.seating?.taken.filter(
    ({ team, number }) => team === seat?.team && number !== unit.seat,
  );
  return (
    <>
      {others?.map((other) => (
        <button
          key={other.number}
          type="button"
          class="name"
          onClick={() =>
            orders.send({ case: "handOver", value: { unitId: unit.id, seat: other.number } })
          }
        >
          {other.number === seat?.number ? "Take command" : `Hand over to ${seatName(other)}`}
        </button>
      ))}
    </>
  );
}

function Pin({ battle: { view, orders, seat }, unit }: Props) {
  const { pinnedIds } = useStore(orders.threats);
  if (!seat || isFriend(view, unit) || !isFielded(unit)) return null;
  return (
    <button
      type="button"
      class="small"
      title="Keep showing where this foe can strike. Key: P"
      aria-pressed={pinnedIds.includes(unit.id)}
      onClick={() => orders.threats.togglePin(unit.id)}
    >
      Pin danger zone
    </button>
  );
}

export function UnitCard({ battle, unit }: Props) {
  const { options } = battle.draft;
  const { identity, sheet } = unit;
  if (!sheet) return null;
  const selected = unit.id === battle.draft.selectedId;
  const commanding = selected && battle.current && options?.canWait;
  const outfitted = sheet.equipment.some(({ item }) => item?.grantsSkills.length);
  const putAway = () => {
    battle.orders.hover(undefined);
    battle.orders.select(undefined);
  };
  return (
    <section class="unit-card paper" aria-label="Unit">
      <header class="row">
        <Face unit={unit} />
        <div class="grow">
          <h2 class="name">{identity?.name}</h2>
          <p class="muted">
            Level {sheet.level} {sheet.className}{" "}
            {identity?.controllable === false && <span class="tag">takes no orders</span>}{" "}
            {unit.crouching && <span class="tag">crouching</span>}{" "}
            {identity?.invisible && <span class="tag">invisible</span>}
          </p>
        </div>
        <button type="button" class="tool" aria-label="Put the card away" onClick={putAway}>
          <Icon name="close" />
        </button>
      </header>
      <SheetStats sheet={sheet} hp={unit.hp} mp={unit.mp} />
      <p class="muted gear">
        {sheet.equipment.map((gear, index) => (
          <span key={gear.item?.slot} title={gearEffect(gear)}>
            {index > 0 && " · "}
            {gearName(gear)}
            {gear.durability === 0 && " (broken)"}
          </span>
        ))}
      </p>
      <Beliefs battle={battle} unit={unit} />
      {commanding ? (
        <OrderMenu battle={battle} unit={unit} options={options} />
      ) : (
        sheet.skills.length > 0 && (
          <p class="muted">Skills: {sheet.skills.map(({ name }) => name).join(", ")}</p>
        )
      )}
      {selected && <Pin battle={battle} unit={unit} />}
      {(outfitted || hasSight(battle.view)) && <Kit sheet={sheet} />}
      {selected && <HandOver battle={battle} unit={unit} />}
    </section>
  );
}
