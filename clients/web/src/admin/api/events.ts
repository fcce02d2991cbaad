import { ask, change, get, getPage, path, type Query } from "./client";
import type { GameDate, HistoryLine } from "./saves";

/** `condition` and `actions` stay JSON text throughout, since 1.0 and 1 differ in a row. */
export interface RowFields {
  target: string;
  priority: number;
  condition: string;
  actions: string;
}

export interface EventRow extends RowFields {
  id: number;
}

export interface Firing extends GameDate {
  /** Both are null for an initial event. */
  target: string | null;
  event_id: number | null;
  actions: string;
}

export interface Explanation extends GameDate {
  fired: boolean;
  reason: string;
  clauses: { depth: number; clause: string; holds: boolean }[];
  firings: Firing[];
}

export interface DryRun extends GameDate {
  months: number;
  stopped: string;
  firings: Firing[];
  history: HistoryLine[];
  changes: { kind: string; name: string; field: string; before: unknown; after: unknown }[];
  truncated: boolean;
}

interface Stored {
  event: EventRow;
  warnings: string[];
}

interface Imported {
  added: number[];
  removed: number;
  warnings: string[];
}

export const listRows = (save: string) => get<{ events: EventRow[] }>(path`saves/${save}/events`);

export const addRow = (save: string, fields: RowFields) =>
  change<Stored>("POST", path`saves/${save}/events`, fields);

export const editRow = (save: string, id: number, fields: Partial<RowFields>) =>
  change<Stored>("PATCH", path`saves/${save}/events/${id}`, fields);

export const deleteRow = (save: string, id: number) =>
  change("DELETE", path`saves/${save}/events/${id}`);

export const importRows = (save: string, file: string, replace: boolean) =>
  change<Imported>("POST", path`saves/${save}/events/import`, { file, replace });

export const explainRow = (save: string, id: number, date: string) =>
  get<Explanation>(path`saves/${save}/events/${id}/why`, { date });

export const listFirings = (save: string, query: Query) =>
  getPage<Firing>(path`saves/${save}/firings`, "firings", query);

export const dryRun = (save: string, months: number) =>
  ask<DryRun>("POST", path`saves/${save}/dry-run`, { months });
