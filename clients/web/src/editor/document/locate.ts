// From a validator's finding to what it is about on the map.
import type { Point } from "../../battle/geometry";
import { asCell, within } from "./cells";
import { type Path, valueAt } from "./json";
import { holderOf, type Plan } from "./plan";

const parsePath = (path: string): Path =>
  [...path.matchAll(/\[(\d+)\]|[^.[\]]+/g)].map(([key, index]) => (index ? Number(index) : key));

export interface Whereabouts {
  selection?: Path;
  cells: Point[];
}

export function locate(plan: Plan, finding: { path: string; message: string }): Whereabouts {
  const path = parsePath(finding.path);
  const piece = holderOf(plan.pieces, path) ?? holderOf(plan.routes, path)?.nodes[0];
  const room = holderOf(plan.rooms, path);
  const row = path[0] === "map" && path[1] === "rows" ? path[2] : undefined;
  const candidates = [
    [asCell(valueAt(plan.data, path))].filter(() => path.at(-1) !== "date" && !room && !piece),
    [piece?.cell],
    holderOf([...plan.walls, ...plan.openings], path)?.edge ?? [],
    [...finding.message.matchAll(/\[(\d+), (\d+)\]/g)]
      .map(([, x, y]) => ({ x: Number(x), y: Number(y) }))
      .filter(() => path[0] === "map"),
    room?.cells ?? [],
    typeof row === "number" ? Array.from({ length: plan.width }, (_, x) => ({ x, y: row })) : [],
  ];
  const cells = candidates
    .map((some) => some.flatMap((cell) => (cell && within(plan, cell) ? [cell] : [])))
    .find((some) => some.length > 0);
  return { selection: (piece ?? room)?.path, cells: cells ?? [] };
}
