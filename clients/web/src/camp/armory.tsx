import { Likeness } from "../art/likeness";
import { Portrait } from "../art/portrait";
import { type Gear, type Slot, Team } from "../gen/guandu/v1/common_pb";
import type { GearPlace, Officer } from "../gen/guandu/v1/save_pb";
import { redirect, savePath } from "../routes";
import { Action } from "../ui/action";
import { SkillLore } from "../ui/lore";
import { SheetStats } from "../ui/sheet";
import { Empty } from "../ui/states";
import { gearEffect, gearName, SLOTS } from "../words";
import type { Camp } from "./context";
import { Goods, hindrance, Price, trade } from "./shop";

interface SmithProps {
  camp: Camp;
  gear: Gear;
  isAt(place: GearPlace): boolean;
}

function Smith({ camp, gear, isAt }: SmithProps) {
  const offer = camp.save.armory?.offers.find(({ place }) => place && isAt(place));
  const job = (kind: "enhance" | "repair", verb: string, price: number | undefined) =>
    price !== undefined && (
      <Action
        label={`${verb} ${gearName(gear)} for ${price} gold`}
        obstacle={hindrance(camp, price)}
        run={() => trade(camp, { case: kind, value: { place: offer?.place } })}
      >
        {verb} <Price amount={price} />
      </Action>
    );
  return (
    <>
      {job("repair", "Repair", offer?.repairPrice)}
      {job("enhance", "Enhance", offer?.enhancePrice)}
    </>
  );
}

function Outfit({ camp, officer }: { camp: Camp; officer: Officer }) {
  const { room, save, seated, resting } = camp;
  const outfit = (verb: string, gear: Gear, slot: Slot, serial: number) => (
    <Action
      label={`${verb} ${gearName(gear)}`}
      disabled={!(seated && resting && officer.inNextBattle)}
      run={() =>
        room.commandSave({ case: "outfit", value: { officerId: officer.id, slot, serial } })
      }
    >
      {verb}
    </Action>
  );
  return (
    <>
      {SLOTS.map(([slot, label]) => {
        const worn = officer.sheet?.equipment.find(({ item }) => item?.slot === slot);
        const spares = save.inventory?.gear.filter(({ item }) => item?.slot === slot) ?? [];
        return (
          <section key={slot} aria-label={label}>
            <h3>{label}</h3>
            {!worn && <p class="muted">Nothing equipped.</p>}
            <ul>
              {worn && (
                <Goods
                  item={worn.item}
                  name={gearName(worn)}
                  detail={gearEffect(worn)}
                  tag="equipped"
                >
                  <Smith
                    camp={camp}
                    gear={worn}
                    isAt={(at) => at.officerId === officer.id && at.slot === slot}
                  />
                  {outfit("Remove", worn, slot, 0)}
                </Goods>
              )}
              {spares.map((gear) => {
                const fits = officer.wearableSerials.includes(gear.serial);
                const tag = fits || !officer.inNextBattle ? "in baggage" : "cannot use";
                return (
                  <Goods
                    key={gear.serial}
                    item={gear.item}
                    name={gearName(gear)}
                    detail={gearEffect(gear)}
                    tag={tag}
                  >
                    <Smith camp={camp} gear={gear} isAt={(at) => at.serial === gear.serial} />
                    {fits && outfit("Equip", gear, slot, gear.serial)}
                  </Goods>
                );
              })}
            </ul>
          </section>
        );
      })}
    </>
  );
}

export function Armory(camp: Camp) {
  const officers = camp.save.armory?.officers ?? [];
  const officer = officers.find(({ id }) => encodeURIComponent(id) === camp.item) ?? officers[0];
  if (!officer?.sheet) return <Empty icon="person">No officer has joined the army yet.</Empty>;
  const { sheet } = officer;
  return (
    <>
      {camp.purseNote && <p class="warning">{camp.purseNote}</p>}
      <div class="row wrap">
        {officers.map((other) => (
          <button
            key={other.id}
            type="button"
            class="chip"
            aria-pressed={other === officer}
            onClick={() =>
              redirect(`${savePath(camp.room.id, "armory")}/${encodeURIComponent(other.id)}`)
            }
          >
            <Likeness name={other.name} figure={other.sheet} team={Team.PLAYER} />
            {other.name}
          </button>
        ))}
      </div>
      <div class="columns uneven">
        <section class="stack" aria-label="Officer">
          <header class="row">
            <Portrait figure={sheet} team={Team.PLAYER} />
            <div>
              <h2>{officer.name}</h2>
              <p class="muted">
                Level {sheet.level} {sheet.className}
              </p>
            </div>
          </header>
          <SheetStats sheet={sheet} />
          {sheet.skills.length > 0 && (
            <div class="stack tight">
              <h3>Skills</h3>
              {sheet.skills.map((skill) => (
                <SkillLore key={skill.id} skill={skill} />
              ))}
            </div>
          )}
          {camp.resting && !officer.inNextBattle && (
            <p class="warning">Sits out the coming battle, and so cannot change equipment.</p>
          )}
        </section>
        <div class="stack">
          <Outfit camp={camp} officer={officer} />
        </div>
      </div>
    </>
  );
}
