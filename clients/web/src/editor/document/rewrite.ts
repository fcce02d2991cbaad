// Carries a change of a file's values into its text. Whatever did not change keeps its spelling,
// its place and its comments. The parser's own `modify` drops comments beside what it removes.
import { getNodeValue, type Node } from "jsonc-parser";
import { type Fields, isFields, type Json } from "./json";
import { entriesOf, laidOut, STEP, WIDTH } from "./layout";
import type { Source } from "./source";

/** An entry of a list or an object, with the blanks and comments round it. */
interface Member {
  node: Node;
  key?: string;
  lead: string;
  /** An object's key and colon. */
  label: string;
  beforeComma: string;
  /** The comment that ends its line. */
  tail: string;
}

interface Entry {
  value: Json;
  key?: string;
  member?: Member;
}

interface Context extends Source {
  /** Where each list and object of the changed values was read from. */
  origins: Map<Json | undefined, Node>;
}

const TAIL =
  /^(?:[ \t]*\/\*(?:(?!\*\/)[^\r\n])*\*\/)*(?:[ \t]*(?:\/\/|#)[^\r\n]*)?[ \t]*(?=[\r\n])/;
const end = (node: Node) => node.offset + node.length;
const opensLine = (trivia: string) => /^[ \t]*[\r\n]/.test(trivia);
const isBlank = (trivia: string) => trivia.trim() === "";

function indentAt(text: string, offset: number): string {
  const line = text.slice(text.lastIndexOf("\n", offset) + 1, offset);
  return /^[ \t]*/.exec(line)?.[0] ?? "";
}

function split({ text, bare }: Source, container: Node) {
  const children = container.children ?? [];
  let [at, trailingComma] = [container.offset + 1, false];
  const members = children.map((child, index): Member => {
    const [key, node = child] = child.type === "property" ? (child.children ?? []) : [];
    const next = children[index + 1]?.offset ?? end(container) - 1;
    const comma = bare.slice(end(node), next).indexOf(",");
    const lead = text.slice(at, child.offset);
    const beforeComma = text.slice(end(node), end(node) + Math.max(0, comma));
    const tail = TAIL.exec(text.slice(end(node) + comma + 1, next))?.[0] ?? "";
    at = end(node) + comma + 1 + tail.length;
    trailingComma = comma >= 0;
    const label = text.slice(child.offset, node.offset);
    return { node, key: key?.value, lead, label, beforeComma, tail };
  });
  return { members, trailingComma, closing: text.slice(at, end(container) - 1) };
}

/** A list's entries are known by identity, so that a comment follows its entry; else by place. */
function listEntries({ origins }: Context, list: Json[], members: Member[]): Entry[] {
  const unclaimed = new Map(members.map((member) => [member.node, member]));
  const claim = (node: Node | undefined) => {
    const member = node && unclaimed.get(node);
    if (node) unclaimed.delete(node);
    return member;
  };
  return list
    .map((value) => ({ value, member: claim(origins.get(value)) }))
    .map(({ value, member }, index) => ({
      value,
      member: member ?? (isFields(value) ? undefined : claim(members[index]?.node)),
    }));
}

function objectEntries(fields: Fields, members: Member[]): Entry[] {
  const values = new Map(entriesOf(fields));
  const kept = members.flatMap((member) => {
    const { key = "" } = member;
    const value = values.get(key);
    values.delete(key);
    return value === undefined ? [] : [{ key, value, member }];
  });
  return [...kept, ...[...values].map(([key, value]) => ({ key, value }))];
}

/** A comment above an entry that goes may head those below it too, so it stays. */
function joinLeads(removed: string, lead: string): string {
  if (opensLine(lead)) return removed.trimEnd() + lead;
  return isBlank(removed) && !removed.includes("\n") ? lead : removed + lead.trimStart();
}

/** Hands the leads of removed members on to the next that stays, and returns what is left over. */
function passOnLeads(members: Member[], entries: Entry[]): string {
  const staying = new Set(entries.map(({ member }) => member));
  let carried = "";
  for (const member of members) {
    member.lead = joinLeads(carried, member.lead);
    carried = staying.has(member) ? "" : member.lead;
  }
  return carried;
}

function container(context: Context, node: Node, value: Json[] | Fields): string {
  const { text } = context;
  const { members, trailingComma, closing } = split(context, node);
  const entries = Array.isArray(value)
    ? listEntries(context, value, members)
    : objectEntries(value, members);
  const outer = indentAt(text, node.offset);
  if (members.length === 0 && entries.length > 0 && isBlank(closing)) return laidOut(value, outer);
  const [first] = members;
  const opening = first && isBlank(first.lead) ? first.lead : undefined;
  const lined = members.findLast(({ lead }) => lead.includes("\n"));
  const newLine = `\n${lined ? indentAt(lined.lead, lined.lead.length) : outer + STEP}`;
  const oneALine = lined !== undefined && members.every(({ lead }) => lead.includes("\n"));
  const leftOver = passOnLeads(members, entries);

  let written = text.charAt(node.offset);
  let afterComment = false;
  const write = (piece: string) => {
    written += afterComment && !opensLine(piece) ? newLine + piece.trimStart() : piece;
  };
  const column = () => {
    const start = written.lastIndexOf("\n");
    return written.length - (start < 0 ? text.lastIndexOf("\n", node.offset) - node.offset : start);
  };
  for (const [index, { key, value: inner, member }] of entries.entries()) {
    const label = member?.label ?? (key === undefined ? "" : `${JSON.stringify(key)}: `);
    const body = member
      ? rewritten(context, member.node, inner)
      : laidOut(inner, newLine.slice(1), key);
    let lead = member?.lead ?? "";
    if (!member || (member === first && index > 0 && isBlank(lead)))
      lead = oneALine || column() + label.length + body.length > WIDTH ? newLine : " ";
    if (index === 0 && isBlank(lead)) lead = opening ?? lead;
    const comma = index < entries.length - 1 || trailingComma ? "," : "";
    write(lead + label + body + (member?.beforeComma ?? "") + comma + (member?.tail ?? ""));
    afterComment = !isBlank(member?.tail ?? "");
  }
  const rest = isBlank(leftOver) ? closing : joinLeads(leftOver, closing);
  const emptied = entries.length === 0 && members.length > 0 && isBlank(rest);
  write((emptied ? "" : rest) + text.charAt(end(node) - 1));
  return written;
}

function rewritten(context: Context, node: Node, value: Json): string {
  const type = Array.isArray(value) ? "array" : "object";
  if (typeof value === "object" && value !== null && node.type === type)
    return container(context, node, value);
  if (!node.children && node.value === value) return context.text.slice(node.offset, end(node));
  return laidOut(value, indentAt(context.text, node.offset));
}

function noteOrigins(origins: Context["origins"], node: Node, value: Json | undefined): void {
  if (typeof value !== "object" || value === null) return;
  origins.set(value, node);
  for (const [index, child] of (node.children ?? []).entries()) {
    const [key, inner = child] = child.children ?? [];
    if (Array.isArray(value)) noteOrigins(origins, child, value[index]);
    else noteOrigins(origins, inner, value[key?.value]);
  }
}

/** The text of `source` after `change` has been made to a copy of its values. */
export function rewrite(source: Source, change: (data: Fields) => void): string {
  const { text, tree } = source;
  const data: Fields = getNodeValue(tree);
  const context: Context = { ...source, origins: new Map() };
  noteOrigins(context.origins, tree, data);
  change(data);
  return text.slice(0, tree.offset) + rewritten(context, tree, data) + text.slice(end(tree));
}
