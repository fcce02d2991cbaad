import { change, get, getPage, path, type Query } from "./client";

export interface GameDate {
  year: number;
  month: number;
}

export interface Save extends GameDate {
  id: string;
  kind: "save" | "conquest";
  name: string;
  campaign_id: string | null;
  world_id: string | null;
  scenario_id: string | null;
  gold: number | null;
  finished: boolean;
  imported: boolean;
  battle_id: string | null;
  calendar_error: string;
  players: string | null;
  updated_at: string;
}

export interface Battle {
  id: string;
  scenario_id: string;
  title: string;
  stage: string;
  turn: number;
  winner: string | null;
  ending: string | null;
  created_at: string;
  finished_at: string | null;
}

export type FlagValue = boolean | number | string;

export interface Flag {
  flag: string;
  value: FlagValue;
}

export interface SaveDetail {
  save: Save;
  players: { seat: number; account_id: string; name: string }[];
  roster: {
    officer_id: string;
    class_id: string | null;
    level: number;
    exp: number;
    weapon: string | null;
    armor: string | null;
    accessory: string | null;
  }[];
  inventory: { item_id: string; count: number; enhancement: number | null; wear: number | null }[];
  flags: Flag[];
  nations: {
    id: number;
    name: string;
    level: number;
    gold: number;
    rice: number;
    cities: number;
  }[];
  battles: Battle[];
}

export interface HistoryLine extends GameDate {
  text: string;
}

export interface Checkpoint extends GameDate {
  id: number;
  kind: "auto" | "edit" | "manual";
  label: string;
  created_at: string;
}

interface SaveEdit {
  name?: string;
  gold?: number;
  /** Null unsets a flag. */
  flags?: Record<string, FlagValue | null>;
}

export const listSaves = (query: Query) => getPage<Save>("saves", "saves", query);
export const showSave = (id: string) => get<SaveDetail>(path`saves/${id}`);
export const editSave = (id: string, edit: SaveEdit) => change("PATCH", path`saves/${id}`, edit);
export const deleteSave = (id: string) => change("DELETE", path`saves/${id}`);
export const exportSave = (id: string) => get<{ file: string }>(path`saves/${id}/export`);

export const importSave = (body: { file: string; account: string; name?: string }) =>
  change<{ id: string }>("POST", "saves", body);

export const listHistory = (id: string, query: Query) =>
  getPage<HistoryLine>(path`saves/${id}/history`, "history", query);

export const listCheckpoints = (id: string) =>
  get<{ checkpoints: Checkpoint[] }>(path`saves/${id}/checkpoints`);

export const createCheckpoint = (id: string, label?: string) =>
  change("POST", path`saves/${id}/checkpoints`, { label });

export const rollBack = (id: string, checkpoint: number) =>
  change<{ undo_checkpoint: number }>("POST", path`saves/${id}/rollback`, { checkpoint });
