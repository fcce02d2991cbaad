import { useState } from "preact/hooks";
import { confirmed } from "../../ui/confirm";
import { counted, listText } from "../../words";
import type { Bench } from "../context";
import { type Extent, MOST_SIDE } from "../document/cells";
import { cutOff, resize } from "../document/map-edits";
import { isRemovable } from "../document/piece-edits";
import { openGround, pieceName } from "../lookup";

const NAMES_SHOWN = 8;

interface SizeProps {
  size: Extent;
  action: string;
  run(size: Extent): void;
  cancel?(): void;
}

export function SizeForm({ size, action, run, cancel }: SizeProps) {
  const [typed, setTyped] = useState({ width: `${size.width}`, height: `${size.height}` });
  const side = (label: string, name: keyof Extent) => (
    <label class="field grow">
      {label}
      <input
        type="number"
        required
        min={1}
        max={MOST_SIDE}
        value={typed[name]}
        onInput={({ currentTarget: { value } }) => setTyped((old) => ({ ...old, [name]: value }))}
      />
    </label>
  );
  return (
    <form
      class="row bottom wrap editor-size"
      onSubmit={(event) => {
        event.preventDefault();
        run({ width: Number(typed.width), height: Number(typed.height) });
      }}
    >
      {side("Width", "width")}
      {side("Height", "height")}
      {cancel && (
        <button type="button" onClick={cancel}>
          Cancel
        </button>
      )}
      <button type="submit" class={cancel && "primary"}>
        {action}
      </button>
    </form>
  );
}

function losses({ plan, palette }: Bench, size: Extent): string {
  const { pieces, rooms, boundaries } = cutOff(plan, size);
  const names = pieces.filter(isRemovable).map((piece) => pieceName(palette, piece));
  const lost = [
    "the terrain beyond the new rim",
    ...names.slice(0, NAMES_SHOWN),
    ...(names.length > NAMES_SHOWN ? [`${names.length - NAMES_SHOWN} more things`] : []),
    ...(rooms.length > 0 ? [`cells of ${counted(rooms.length, "room")}`] : []),
    ...(boundaries.length > 0 ? [`${boundaries.length} of the walls and openings`] : []),
  ];
  const kept = "Cells that events and conditions name stay as written, for you to move.";
  return `This removes ${listText(lost, "and")}. ${pieces.every(isRemovable) ? "" : kept}`;
}

export function Resize(bench: Bench) {
  const { desk, plan, palette } = bench;
  const run = async (size: Extent) => {
    const shrinks = plan.rows.some((row, y) => y >= size.height || row.length > size.width);
    const question = { title: "Shrink the map?", detail: losses(bench, size), action: "Shrink" };
    if (!shrinks || (await confirmed(question)))
      desk.edit((draft) => resize(draft, size, openGround(palette)));
  };
  return <SizeForm key={`${plan.width} ${plan.height}`} size={plan} action="Resize" run={run} />;
}
