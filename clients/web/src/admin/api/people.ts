import { change, get, getPage, path, type Query } from "./client";

export interface Room {
  id: string;
  kind: string;
  title: string;
  stage: string;
  players: string;
  connections: number;
  node?: string;
}

export interface Socket {
  account_id: string;
  name: string;
  address: string;
  room_id: string;
  since_unix_ms: number;
  node?: string;
}

export interface Account {
  id: string;
  name: string;
  registered: boolean;
  deleted: boolean;
  created_at: string;
  last_seen_at: string | null;
  banned: boolean;
  ban_reason: string | null;
  banned_until: string | null;
  games: number;
}

export interface Report {
  line_id: string;
  created_at: string;
  room_id: string;
  author_id: string;
  author: string;
  reporter_id: string;
  reporter: string;
  text: string;
  reason: string;
  resolved_at: string | null;
}

export const listRooms = () => get<{ rooms: Room[]; silent_nodes?: string[] }>("rooms");
export const endRoom = (id: string) => change("POST", path`rooms/${id}/end`);
export const listSockets = (query: Query) => getPage<Socket>("connections", "connections", query);

export const listAccounts = (query: Query) => getPage<Account>("accounts", "accounts", query);
export const liftBan = (id: string) => change("DELETE", path`accounts/${id}/ban`);

export const ban = (id: string, reason: string, hours?: number) =>
  change("PUT", path`accounts/${id}/ban`, { reason, hours });

export const resetPassword = (id: string) =>
  change<{ password: string }>("POST", path`accounts/${id}/password-reset`);

export const listReports = (query: Query) => getPage<Report>("reports", "reports", query);
export const resolveReport = (line: string) => change("POST", path`reports/${line}/resolve`);

export const announce = (text: string, minutes: number) =>
  change("PUT", "announcement", { text, minutes });

export const clearAnnouncement = () => change("DELETE", "announcement");
