import { Portrait } from "../art/portrait";
import type { Equip, Options, Unit } from "../gen/guandu/v1/battle_pb";
import { seatName } from "../session";
import { SheetStats } from "../ui/sheet";
import { gearEffect, gearName, itemEffect, rangeText } from "../words";
import type { Battle } from "./context";
import type { Aim } from "./orders";

interface Props {
  battle: Battle;
  unit: Unit;
}

function EquipButton({ battle, unit, equip }: Props & { equip: Equip }) {
  const gear = equip.serial
    ? battle.view.inventory?.gear.find(({ serial }) => serial === equip.serial)
    : unit.sheet?.equipment.find(({ item }) => item?.slot === equip.slot);
  if (!gear) return null;
  return (
    <button
      type="button"
      class="order"
      onClick={() => battle.orders.send({ case: "equip", value: equip })}
    >
      {equip.serial ? "Equip" : "Remove"} {gearName(gear)} <small>{gearEffect(gear)}</small>
    </button>
  );
}

function OrderMenu({ battle, unit, options }: Props & { options: Options }) {
  const { view, orders, draft } = battle;
  const aimButton = (aim: Aim, name: string, detail: string, description: string) => {
    const usable = options[aim.kind].some(
      ({ id, targetIds }) => id === aim.id && targetIds.length > 0,
    );
    const aimed = draft.aim?.kind === aim.kind && draft.aim.id === aim.id;
    return (
      <button
        key={aim.id}
        type="button"
        class="order"
        title={usable ? description : "Cannot be used on anyone from here."}
        disabled={!usable}
        aria-pressed={aimed}
        onClick={() => (aimed ? orders.cancel() : orders.aim(aim))}
      >
        {name} <small>{detail}</small>
      </button>
    );
  };
  return (
    <fieldset class="orders" aria-label="Orders" disabled={draft.sending}>
      {unit.sheet?.skills.map(({ id, name, mpCost, range, description }) =>
        aimButton(
          { kind: "skills", id },
          name,
          `${mpCost} MP · range ${rangeText(range)}`,
          description,
        ),
      )}
      {view.inventory?.consumables.map(
        ({ item, count }) =>
          item &&
          aimButton(
            { kind: "items", id: item.id },
            `${item.name} ×${count}`,
            itemEffect(item),
            item.description,
          ),
      )}
      <button
        type="button"
        class="order"
        onClick={() => orders.send({ case: "wait", value: { unitId: unit.id } })}
      >
        Wait <small>Do nothing more</small>
      </button>
      {options.equips.length > 0 && (
        <details>
          <summary>Change equipment</summary>
          <div class="orders">
            {options.equips.map((equip) => (
              <EquipButton
                key={`${equip.slot}:${equip.serial}`}
                battle={battle}
                unit={unit}
                equip={equip}
              />
            ))}
          </div>
        </details>
      )}
    </fieldset>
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

export function UnitCard({ battle, unit }: Props) {
  const { options } = battle.draft;
  const { identity, sheet } = unit;
  if (!sheet) return null;
  const selected = unit.id === battle.draft.selectedId;
  const commanding = selected && battle.current && options?.canWait;
  return (
    <section class="unit-card paper stack tight" aria-label="Unit">
      <header class="row">
        <Portrait figure={sheet} team={identity?.team} />
        <div class="grow">
          <h2>{identity?.name}</h2>
          <p class="muted">
            Level {sheet.level} {sheet.className}{" "}
            {identity?.controllable === false && <span class="tag">takes no orders</span>}
          </p>
        </div>
      </header>
      <SheetStats sheet={sheet} hp={unit.hp} mp={unit.mp} />
      <p class="muted">
        {sheet.equipment.map((gear, index) => (
          <span key={gear.item?.slot} title={gearEffect(gear)}>
            {index > 0 && " · "}
            {gearName(gear)}
            {gear.durability === 0 && " (broken)"}
          </span>
        ))}
      </p>
      {commanding ? (
        <OrderMenu battle={battle} unit={unit} options={options} />
      ) : (
        sheet.skills.length > 0 && (
          <p class="muted">Skills: {sheet.skills.map(({ name }) => name).join(", ")}</p>
        )
      )}
      {selected && <HandOver battle={battle} unit={unit} />}
    </section>
  );
}
