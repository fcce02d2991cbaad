// A file's text, parsed as tolerantly as the server does, with the place of every value.
import {
  findNodeAtLocation,
  getNodeValue,
  type Node,
  type ParseError,
  parseTree,
  printParseErrorCode,
} from "jsonc-parser";
import { type Fields, isFields, Objection, type Path, valueAt } from "./json";

export interface Source {
  text: string;
  /** The text with its comments blanked out. */
  bare: string;
  tree: Node;
  data: Fields;
}

const MOST_LEVELS = 64;
const STRING_OR_COMMENT =
  /"[^"\\\n]*(?:\\.[^"\\\n]*)*"?|(?:\/\/|#)[^\r\n]*|\/\*[\s\S]*?(?:\*\/|$)/g;
const CAUSES: Record<string, string> = {
  InvalidSymbol: "this is not JSON; keys and texts go in straight double quotes",
  PropertyNameExpected: "a key in double quotes is missing",
  ValueExpected: "a value is missing",
  ColonExpected: "a colon is missing",
  CommaExpected: "a comma is missing",
  CloseBraceExpected: "a } is missing",
  CloseBracketExpected: "a ] is missing",
  EndOfFileExpected: "there is more after the last }",
  UnexpectedEndOfComment: "a comment is never closed",
  UnexpectedEndOfString: "a text is never closed",
  InvalidCharacter: "a text holds a control character",
  InvalidEscapeCharacter: "a backslash starts no known escape",
  InvalidUnicode: "\\u needs four hexadecimal digits",
};

function fault(text: string, offset: number, cause: string): Objection {
  const lines = text.slice(0, offset).split("\n");
  const column = [...(lines.at(-1) ?? "")].length + 1;
  return new Objection(`Line ${lines.length}, column ${column}: ${cause}.`);
}

/** The parser knows no `#` comments. An unclosed comment is left for it to report. */
const withoutComments = (text: string) =>
  text.replace(STRING_OR_COMMENT, (token) =>
    token.startsWith('"') || (token.startsWith("/*") && !token.endsWith("*/"))
      ? token
      : " ".repeat(token.length),
  );

function checkNesting(text: string, { children = [], offset, type }: Node, level: number): void {
  if (level > MOST_LEVELS) throw fault(text, offset, `it is over ${MOST_LEVELS} levels deep`);
  const keys = new Set<string>();
  for (const child of children) {
    const [key, value = child] = type === "object" ? (child.children ?? []) : [];
    if (keys.has(key?.value)) throw fault(text, child.offset, `"${key?.value}" is given twice`);
    if (key) keys.add(key.value);
    checkNesting(text, value, level + 1);
  }
}

function treeOf(text: string, bare: string): Node {
  const errors: ParseError[] = [];
  let tree: Node | undefined;
  try {
    tree = parseTree(bare, errors, { allowTrailingComma: true, allowEmptyContent: true });
  } catch (error) {
    if (!(error instanceof RangeError)) throw error;
    throw new Objection(`It is over ${MOST_LEVELS} levels deep.`);
  }
  const [first] = errors;
  if (first) {
    const cause = CAUSES[printParseErrorCode(first.error)] ?? "a number is misspelt";
    throw fault(text, first.offset, cause);
  }
  if (!tree) throw new Objection("It is empty.");
  checkNesting(text, tree, 0);
  return tree;
}

/** Objects to what is no JSON or has no map. The rest is for the validator to judge. */
export function readSource(text: string): Source {
  const bare = withoutComments(text);
  const tree = treeOf(text, bare);
  const data: unknown = getNodeValue(tree);
  const rows = isFields(data) && valueAt(data, ["map", "rows"]);
  if (!isFields(data) || !Array.isArray(rows) || !rows.some(Boolean))
    throw new Objection("It is not a scenario: it has no map with rows.");
  if (rows.some((row) => typeof row !== "string"))
    throw new Objection("Each of map.rows must be a text.");
  return { text, bare, tree, data };
}

/** Where a value is written, or else the nearest that holds it. */
export function spanOf({ tree }: Source, path: Path): [start: number, end: number] {
  for (let steps = path.length; steps > 0; steps--) {
    const node = findNodeAtLocation(tree, path.slice(0, steps));
    if (node) return [node.offset, node.offset + node.length];
  }
  return [0, 0];
}
