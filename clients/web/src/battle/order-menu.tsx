import type { Drop, Equip, Options, PickUp, Unit } from "../gen/guandu/v1/battle_pb";
import { ItemLore, SkillLore } from "../ui/lore";
import { gearEffect, gearName, itemEffect, skillCost } from "../words";
import type { Battle } from "./context";
import { type Aim, everyTarget, targetsOf } from "./draft";
import { COMPASS, samePoint } from "./geometry";
import { hasSight, playsSingly } from "./units";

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

function PickUpButton({ battle: { view, orders }, unit, pickUp }: Props & { pickUp: PickUp }) {
  const item = view.objects?.items.find(
    ({ cell, item }) => samePoint(cell, unit.position) && item?.id === pickUp.itemId,
  )?.item;
  if (!item) return null;
  return (
    <button
      type="button"
      class="order wide"
      onClick={() => orders.send({ case: "pickUp", value: pickUp })}
    >
      Pick up {item.name} <small>{item.description || itemEffect(item)}</small>
    </button>
  );
}

function DropButton({ battle: { view, orders }, drop }: { battle: Battle; drop: Drop }) {
  const { what } = drop;
  const gear = view.inventory?.gear.find(({ serial }) => serial === what.value);
  const stack = view.inventory?.consumables.find(({ item }) => item?.id === what.value);
  return (
    <button type="button" class="order" onClick={() => orders.send({ case: "drop", value: drop })}>
      Drop {gear ? gearName(gear) : stack?.item?.name}
    </button>
  );
}

function Wait({ battle: { view, orders }, unit }: Props) {
  if (!hasSight(view)) {
    return (
      <button
        type="button"
        class="order wait"
        aria-keyshortcuts="W"
        onClick={() => orders.send({ case: "wait", value: { unitId: unit.id } })}
      >
        Wait <small>{playsSingly(view) ? "End this turn" : "Do nothing more"}</small>
      </button>
    );
  }
  return (
    <div class="compass wide">
      <span>Wait, facing</span>
      {COMPASS.map(({ facing, name, x, y }) => (
        <button
          key={name}
          type="button"
          class={facing === unit.facing ? "present" : ""}
          aria-keyshortcuts={facing === unit.facing ? "W" : undefined}
          aria-label={`Wait facing ${name}`}
          title={`End this unit's turn facing ${name}`}
          onClick={() => orders.send({ case: "wait", value: { unitId: unit.id, facing } })}
        >
          <svg viewBox="-12 -12 24 24" aria-hidden="true">
            <path d="M-8 0H8M1-7l7 7-7 7" transform={`matrix(${x} ${y} ${-y} ${x} 0 0)`} />
          </svg>
        </button>
      ))}
    </div>
  );
}

function AimedLore({
  battle: {
    view,
    draft: { aim },
  },
  unit,
}: Props) {
  if (aim?.kind === "skills") {
    const skill = unit.sheet?.skills.find(({ id }) => id === aim.id);
    return skill ? <SkillLore skill={skill} /> : null;
  }
  const item = view.inventory?.consumables.find(({ item }) => item?.id === aim?.id)?.item;
  return item ? <ItemLore item={item} /> : null;
}

export function OrderMenu({ battle, unit, options }: Props & { options: Options }) {
  const { view, orders, draft } = battle;
  const unitId = unit.id;
  let numbered = 0;
  const aimButton = (aim: Aim, name: string, detail: string, description: string) => {
    const usable = everyTarget(targetsOf(options, aim)).length > 0;
    const aimed = draft.aim?.kind === aim.kind && draft.aim.id === aim.id;
    return (
      <button
        key={aim.id}
        type="button"
        class="order"
        title={usable ? description : "Cannot be used on anyone from here."}
        aria-keyshortcuts={++numbered <= 9 ? `${numbered}` : undefined}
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
      {options.canEscape && (
        <button
          type="button"
          class="order wide primary"
          onClick={() => orders.send({ case: "escape", value: { unitId } })}
        >
          Escape <small>Leave the field for good</small>
        </button>
      )}
      {options.pickUps.map((pickUp) => (
        <PickUpButton key={pickUp.itemId} battle={battle} unit={unit} pickUp={pickUp} />
      ))}
      {unit.sheet?.skills.map((skill) =>
        aimButton(
          { kind: "skills", id: skill.id },
          skill.name,
          skillCost(skill),
          skill.description,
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
      {options.canCrouch && (
        <button
          type="button"
          class="order"
          aria-keyshortcuts="X"
          onClick={() =>
            orders.send({ case: "crouch", value: { unitId, crouching: !unit.crouching } })
          }
        >
          {unit.crouching ? "Stand up" : "Crouch"}{" "}
          <small>{unit.crouching ? "Move at full pace" : "Slower, harder to see"}</small>
        </button>
      )}
      <Wait battle={battle} unit={unit} />
      <AimedLore battle={battle} unit={unit} />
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
      {options.drops.length > 0 && (
        <details>
          <summary>Drop an item</summary>
          <div class="orders">
            {options.drops.map((drop) => (
              <DropButton key={drop.what.value} battle={battle} drop={drop} />
            ))}
          </div>
        </details>
      )}
    </fieldset>
  );
}
