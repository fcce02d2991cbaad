export type Filter = Record<string, string>;

const filled = (filter: Filter) => Object.entries(filter).filter(([, value]) => value !== "");

/** A list's filter is in its address, so that it outlasts a reload and the back button finds it. */
export function listPath(screen: "saves" | "accounts" | "audit", filter: Filter = {}): string {
  return `#/${screen}/${new URLSearchParams(filled(filter))}`;
}

export const filterOf = (segment: string): Filter =>
  Object.fromEntries(new URLSearchParams(segment));

export const savePath = (id: string, tab = "") => `#/save/${id}/${tab}`;
export const accountPath = (id: string) => listPath("accounts", { search: id });
