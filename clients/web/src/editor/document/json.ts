// Plain JSON values, read without trust: a file under edit may hold anything anywhere.
export type Json = null | boolean | number | string | Json[] | Fields;
export interface Fields {
  [key: string]: Json | undefined;
}
export type Path = readonly (string | number)[];

/** Why a file cannot be read or a change cannot be made, in words for the designer. */
export class Objection extends Error {}

export const isFields = (value: unknown): value is Fields =>
  typeof value === "object" && value !== null && !Array.isArray(value);

export const asFields = (value: Json | undefined): Fields => (isFields(value) ? value : {});
export const asList = (value: Json | undefined): Json[] => (Array.isArray(value) ? value : []);
export const asText = (value: Json | undefined) => (typeof value === "string" ? value : "");

/** As the validator writes it: `deployments[1].pos`. */
export const pathText = (path: Path) =>
  path
    .map((step, index) => (typeof step === "number" ? `[${step}]` : index ? `.${step}` : step))
    .join("");

export const startsWith = (path: Path, start: Path) =>
  start.every((step, index) => path[index] === step);

export function valueAt(root: Json | undefined, path: Path): Json | undefined {
  return path.reduce(
    (value, step) => (typeof step === "number" ? asList(value)[step] : asFields(value)[step]),
    root,
  );
}

const misshapen = (path: Path, shape: string) =>
  new Objection(`${pathText(path)} is not ${shape}. Mend it under JSON first.`);

/** Makes the objects on the way, but never in place of something else. */
export function setAt(root: Fields, path: Path, value: Json | undefined): void {
  const [above, last = ""] = [path.slice(0, -1), path.at(-1)];
  const parent = valueAt(root, above) ?? null;
  if (typeof last === "number") {
    if (!Array.isArray(parent)) throw misshapen(above, "a list");
    if (value === undefined) parent.splice(last, 1);
    else parent[last] = value;
  } else if (isFields(parent)) {
    if (value === undefined) delete parent[last];
    else parent[last] = value;
  } else if (parent !== null) throw misshapen(above, "an object");
  else if (value !== undefined) setAt(root, above, { [last]: value });
}

export const removeAt = (root: Fields, path: Path) => setAt(root, path, undefined);

/** Returns the path of the new entry. */
export function append(root: Fields, path: Path, entry: Json): Path {
  const list = valueAt(root, path) ?? [];
  if (!Array.isArray(list)) throw misshapen(path, "a list");
  setAt(root, path, list);
  return [...path, list.push(entry) - 1];
}

/** Visits every object within a value, itself included. */
export function eachObject(
  value: Json | undefined,
  path: Path,
  visit: (fields: Fields, path: Path) => void,
): void {
  if (isFields(value)) visit(value, path);
  if (typeof value !== "object" || value === null) return;
  for (const [step, inner] of Array.isArray(value) ? value.entries() : Object.entries(value))
    eachObject(inner, [...path, step], visit);
}
