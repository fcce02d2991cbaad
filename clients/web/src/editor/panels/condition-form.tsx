import { Check } from "../../ui/choice";
import type { Bench } from "../context";
import { asCell, written } from "../document/cells";
import { keysOf, names, retype, toggleNamed } from "../document/condition-edits";
import { append, asFields, asList, asText, type Path, pathText, valueAt } from "../document/json";
import { isUnit, unitIdOf } from "../document/plan";
import { unitName } from "../lookup";
import { CellFields, Field, type Options, Pick, Switch, TEAMS } from "./fields";

const TYPES: Options = [
  ["all_units_defeated", "All of some units fall"],
  ["any_unit_defeated", "One of some units falls"],
  ["any_officer_defeated", "One of some officers falls"],
  ["unit_reaches_tile", "A unit reaches a cell"],
  ["all_units_escaped", "A team escapes"],
  ["turn_reached", "A turn begins"],
  ["turn_limit", "A turn limit runs out"],
  ["any", "Any of these holds…"],
  ["all", "All of these hold…"],
];

type Props = Bench & { path: Path };

function NamedUnits({ desk, palette, plan, path }: Props) {
  const condition = asFields(valueAt(plan.data, path));
  const units = plan.pieces.filter(
    (piece) =>
      isUnit(piece) &&
      (!condition.team || condition.team === piece.team || names(condition, piece.fields)),
  );
  const named = [...asList(condition.unit_ids), ...asList(condition.officer_ids)].map(asText);
  return (
    <details>
      <summary>Units: {named.join(", ") || "none named"}</summary>
      {units.map(({ fields, path: own }) => (
        <Check
          key={pathText(own)}
          label={`${unitName(palette, fields)} (${unitIdOf(fields)})`}
          checked={names(condition, fields)}
          change={() => desk.edit(({ data }) => toggleNamed(asFields(valueAt(data, path)), fields))}
        />
      ))}
    </details>
  );
}

export function ConditionForm(props: Props & { label: string; blank: string }) {
  const { desk, plan, path, label, blank } = props;
  const condition = asFields(valueAt(plan.data, path));
  const has = (key: string) => keysOf(condition).includes(key);
  const at = (name: string, key: string) => ({ desk, label: name, path: [...path, key] });
  const events = asList(plan.data.events).flatMap((event) => asText(asFields(event).id) || []);
  const add = () =>
    desk.edit(({ data }) =>
      append(data, [...path, "conditions"], { type: "turn_limit", turn: 10 }),
    );
  return (
    <fieldset class="editor-condition stack tight" aria-label={label}>
      <Pick
        {...at(label, "type")}
        blank={blank}
        options={TYPES}
        choose={(type) => desk.edit(({ data }) => retype(data, path, type))}
      />
      <div class="editor-pair">
        {has("team") && <Pick {...at("Team", "team")} blank="Either" options={TEAMS} />}
        {has("turn") && <Field {...at("Turn", "turn")} range={[1, 9999]} />}
        {condition.type && (events.length > 0 || condition.after_event) && (
          <Pick
            {...at("Only after event", "after_event")}
            blank="None"
            options={events.map((id) => [id, id])}
          />
        )}
      </div>
      {has("pos") && (
        <CellFields
          cell={asCell(condition.pos)}
          extent={plan}
          move={(cell) => desk.set([...path, "pos"], written(cell))}
        />
      )}
      {has("unit_ids") && <NamedUnits {...props} />}
      {has("survivors") && <Switch {...at("The survivors are enough", "survivors")} />}
      {asList(condition.conditions).map((_, index) => (
        <ConditionForm
          {...props}
          key={index}
          path={[...path, "conditions", index]}
          label={`Condition ${index + 1}`}
          blank="(Remove it)"
        />
      ))}
      {has("conditions") && (
        <button type="button" class="small" onClick={add}>
          Add a condition
        </button>
      )}
    </fieldset>
  );
}
