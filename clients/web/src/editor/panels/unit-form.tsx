import { Slot } from "../../gen/guandu/v1/common_pb";
import { Choice } from "../../ui/choice";
import type { Bench } from "../context";
import { asFields, asText, removeAt, setAt, valueAt } from "../document/json";
import { renameUnit, setPatrol } from "../document/piece-edits";
import { holderOf, type Piece, unitIdOf } from "../document/plan";
import { classOf, officerOf, unitName } from "../lookup";
import { Entry, FACINGS, Field, namedOptions, Pick, Switch, TEAMS, wordOptions } from "./fields";

const SLOTS = [
  ["weapon", "Weapon", Slot.WEAPON, "weaponTypes"],
  ["armor", "Armor", Slot.ARMOR, "armorTypes"],
  ["accessory", "Accessory", Slot.ACCESSORY, "accessoryTypes"],
] as const;

type Props = Bench & { piece: Piece };

function Gear({ desk, palette, piece: { fields, path } }: Props) {
  const wearer = classOf(palette, fields);
  return (
    <>
      {SLOTS.map(([key, label, slot, types]) => {
        const worn = asFields(fields.equipment)[key];
        const value = worn === null ? null : asText(worn);
        const fitting = palette.items.filter(
          (item) => item.slot === slot && (wearer?.[types].includes(item.type) ?? true),
        );
        const options: (readonly [string | null, string])[] = [
          ["", fields.officer_id ? "The officer's" : "None"],
          ...(fields.officer_id || value === null ? [[null, "Bare"] as const] : []),
          ...namedOptions(fitting),
        ];
        if (!options.some(([option]) => option === value)) options.push([value, `${value}`]);
        const choose = (item: string | null) =>
          desk.set([...path, "equipment", key], item === "" ? undefined : item);
        return <Choice key={key} {...{ label, value, options, choose }} />;
      })}
    </>
  );
}

export function UnitForm(props: Props) {
  const { desk, palette, plan, piece } = props;
  const { fields, path } = piece;
  const at = (label: string, ...keys: string[]) => ({ desk, label, path: [...path, ...keys] });
  const officer = officerOf(palette, fields);
  const rename = (id: string) =>
    id !== unitIdOf(fields) &&
    desk.edit((draft) => {
      const unit = holderOf(draft.pieces, path);
      if (unit) renameUnit(draft, unit, id);
    });
  // An officer brings a class, and a soldier needs one and an id.
  const cast = (officerId: string | undefined) =>
    desk.edit(({ data }) => {
      const unit = asFields(valueAt(data, path));
      if (!officerId && !unit.id) unit.unit_id ??= unitIdOf(unit);
      if (!officerId) unit.class_id ??= officer?.classId;
      else if (!unit.officer_id) removeAt(unit, ["class_id"]);
      setAt(unit, ["officer_id"], officerId);
    });
  return (
    <>
      <div class="editor-pair">
        <Pick
          {...at("Officer", "officer_id")}
          blank="None"
          options={namedOptions(palette.officers)}
          choose={cast}
        />
        <Pick
          {...at("Class", "class_id")}
          blank={officer && "The officer's"}
          options={namedOptions(palette.classes)}
        />
        <Pick {...at("Team", "team")} options={TEAMS} />
        <Field {...at("Level", "level")} range={[1, 999]} placeholder={`${officer?.level ?? 1}`} />
        <Field {...at("Name", "name")} placeholder={unitName(palette, fields)} />
        <Entry label="Id" value={unitIdOf(fields)} settle={rename} />
        <Pick {...at("Facing", "facing")} blank="Not set" options={FACINGS} />
        <Gear {...props} />
      </div>
      <h3>Conduct</h3>
      <div class="editor-pair">
        <Pick
          {...at("Stance", "stance")}
          blank="Not set"
          options={wordOptions("free", "hold", "guard", "charge", "flee")}
        />
        <Pick
          {...at("Patrol", "ai", "patrol")}
          blank="None"
          options={plan.routes.map(({ id }) => [id, id])}
          choose={(id) => desk.edit(({ data }) => setPatrol(asFields(valueAt(data, path)), id))}
        />
        {(fields.stance === "guard" || fields.guard_radius !== undefined) && (
          <Field {...at("Guard radius", "guard_radius")} range={[0, 255]} placeholder="Its move" />
        )}
        {fields.ai && (
          <Pick
            {...at("Personality", "ai", "personality")}
            blank="Not set"
            options={wordOptions("cautious", "brash", "tattletale")}
          />
        )}
      </div>
      <Switch {...at("Takes orders", "controllable")} usual />
      <details>
        <summary>Campaign and stealth</summary>
        <div class="stack tight">
          <Switch {...at("Only once the officer has joined", "requires_joined")} />
          <Switch {...at("Keeps its career in the save", "persist_progression")} usual />
          <Switch {...at("Crouching", "crouching")} />
          <Switch {...at("Invisible", "invisible")} />
          <div class="editor-pair">
            <Field {...at("Sight", "perception", "sight")} range={[0, 32]} placeholder="5" />
            <Field {...at("Hearing", "perception", "hearing")} range={[0, 255]} placeholder="5" />
            <Field {...at("All round", "perception", "around")} range={[0, 32]} placeholder="1" />
            <Field {...at("Initiative", "initiative")} range={[0, 5]} placeholder="5" />
          </div>
        </div>
      </details>
    </>
  );
}
