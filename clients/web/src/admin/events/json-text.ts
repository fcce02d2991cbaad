// Lays JSON out without parsing its numbers, which would turn a row's 1.0 into 1.

const TOKEN = /"(?:[^"\\]|\\.)*"|\S/g;

function layOut(json: string, lineEach: boolean): string {
  let depth = 0;
  const pieces = (json.match(TOKEN) ?? []).map((token) => {
    if (token === "[" || token === "{") return ++depth === 1 && lineEach ? `${token}\n  ` : token;
    if (token === "]" || token === "}") return --depth === 0 && lineEach ? `\n${token}` : token;
    if (token === "," && depth === 1 && lineEach) return ",\n  ";
    return token === "," || token === ":" ? `${token} ` : token;
  });
  return pieces.join("");
}

export const onOneLine = (json: string) => layOut(json, false);
export const itemPerLine = (list: string) => layOut(list, true);

export const itemsOf = (list: string) =>
  itemPerLine(list)
    .split("\n")
    .slice(1, -1)
    .map((line) => line.trim().replace(/,$/, ""))
    .filter(Boolean);

/** The list may be half typed: what is there is kept. */
export function withItem(list: string, item: string): string {
  const open = list.trim().replace(/\s*]$/, "") || "[";
  return `${open}${/[[,]$/.test(open) ? "" : ","}\n  ${item}\n]`;
}
