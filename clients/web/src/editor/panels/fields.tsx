// Form fields. Those that take a `path` show the scenario's value there, and leave it out if blank.
import { useState } from "preact/hooks";
import type { Point } from "../../battle/geometry";
import { Check, Choice } from "../../ui/choice";
import type { Desk } from "../desk";
import { type Extent, SIDES } from "../document/cells";
import { asText, type Json, type Path, pathText, valueAt } from "../document/json";

export type Options = readonly (readonly [value: string, text: string])[];

export const capitalised = (word: string) => word.charAt(0).toUpperCase() + word.slice(1);
export const wordOptions = (...words: string[]): Options =>
  words.map((word) => [word, capitalised(word)]);
export const TEAMS = wordOptions("player", "enemy");
export const FACINGS = wordOptions(...SIDES);

/** By name, with the id where two share one. */
export const namedOptions = (entries: { id: string; name: string }[]): Options =>
  entries
    .map(({ id, name }) => {
      const shared = entries.some((other) => other.name === name && other.id !== id);
      return [id, shared ? `${name} (${id})` : name] as const;
    })
    .sort((a, b) => a[1].localeCompare(b[1]));

interface EntryProps {
  label: string;
  value: string;
  /** At every keystroke. */
  type?(text: string): void;
  /** On Enter, or on leaving the field. */
  settle?(text: string): void;
  placeholder?: string;
  range?: readonly [least: number, most: number];
}

/** Keeps what is being typed to itself, so that a half-made value is not overwritten. */
export function Entry({ label, value, type, settle, placeholder, range }: EntryProps) {
  const [typed, setTyped] = useState<string>();
  return (
    <label class="field">
      {label}
      <input
        type={range ? "number" : "text"}
        min={range?.[0]}
        max={range?.[1]}
        dir="auto"
        autocomplete="off"
        placeholder={placeholder}
        value={typed ?? value}
        onInput={({ currentTarget }) => {
          setTyped(currentTarget.value);
          type?.(currentTarget.value);
        }}
        onChange={({ currentTarget }) => {
          setTyped(undefined);
          settle?.(currentTarget.value);
        }}
        onBlur={() => setTyped(undefined)}
      />
    </label>
  );
}

interface Bound {
  desk: Desk;
  path: Path;
  label: string;
}

const current = ({ desk, path }: Bound) => valueAt(desk.work.state.plan.data, path);
const shown = (value: Json | undefined) => (typeof value === "number" ? `${value}` : asText(value));

/** A whole number if it has a `range`. */
export function Field(props: Bound & Pick<EntryProps, "placeholder" | "range">) {
  const { desk, path, label, placeholder, range } = props;
  const type = (text: string) =>
    desk.set(path, text === "" ? undefined : range ? Number(text) : text, pathText(path));
  return (
    <Entry
      {...{ label, placeholder, range, type }}
      value={shown(current(props))}
      settle={() => desk.work.endRun()}
    />
  );
}

interface PickProps {
  options: Options;
  /** What leaving it out is called, if it may be. */
  blank?: string;
  /** The value that means the same as leaving it out. */
  alias?: string;
  choose?(value: string | undefined): void;
}

/** A value that is not on offer is shown as it is written, and stays until another is chosen. */
export function Pick(props: Bound & PickProps) {
  const { desk, path, label, options, blank, choose = (it) => desk.set(path, it) } = props;
  const value = current(props) === props.alias ? "" : shown(current(props));
  const all = blank === undefined ? options : [["", blank] as const, ...options];
  const known = all.some(([option]) => option === value);
  return (
    <Choice
      label={label}
      value={value}
      options={known ? all : [[value, value || "Choose…"], ...all]}
      choose={(chosen) => choose(chosen || undefined)}
    />
  );
}

export function Switch(props: Bound & { usual?: boolean }) {
  const { desk, path, label, usual = false } = props;
  return (
    <Check
      label={label}
      checked={(current(props) ?? usual) === true}
      change={(checked) => desk.set(path, checked === usual ? undefined : checked)}
    />
  );
}

/** The two numbers of a cell. */
export function CellFields(props: { cell?: Point; move(cell: Point): void; extent: Extent }) {
  const { cell, move, extent } = props;
  const axis = (name: "x" | "y", cells: number) => (
    <Entry
      label={name.toUpperCase()}
      value={`${cell?.[name] ?? ""}`}
      range={[0, cells - 1]}
      settle={(text) => {
        const at = Math.max(0, Math.min(cells - 1, Math.round(Number(text))));
        if (text) move({ x: 0, y: 0, ...cell, [name]: at });
      }}
    />
  );
  return (
    <div class="editor-pair">
      {axis("x", extent.width)}
      {axis("y", extent.height)}
    </div>
  );
}
