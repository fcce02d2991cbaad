import { ask, change, get, getPage, path, type Query } from "./client";

export interface Status {
  /** The node that answered. Only a server on PostgreSQL is one. */
  node?: string;
  version: string;
  content_hash: string;
  uptime_seconds: number;
  ready: boolean;
  connections: number;
  rooms: number;
  database_bytes: number;
  wal_bytes: number;
  announcement: string;
  announcement_until_unix_ms: number;
}

export interface ClusterNode {
  name: string;
  address: string;
  version: string;
  started_at: string;
  draining: boolean;
  rooms: number;
  connections: number;
  silent_ms: number;
}

export interface Sample {
  unix_ms: number;
  connections: number;
  rooms: number;
  commands_per_second: number;
  rejections_per_second: number;
  command_ms: number;
  commit_ms: number;
  wal_bytes: number;
}

export interface Backup {
  file: string;
  bytes: number;
  unix_ms: number;
}

export interface Reloaded {
  content_hash: string;
  changed: boolean;
  warnings: string[];
}

export interface AuditEntry {
  id: number;
  at: string;
  actor: string;
  action: string;
  subject: string;
  detail: string;
}

export interface Statement {
  query: string;
  limit: number;
  seconds: number;
  csv: boolean;
}

export interface Rows {
  columns: string[];
  rows: unknown[][];
  truncated: boolean;
  csv: string;
}

export const showStatus = () => get<Status>("status");
export const showLoad = (minutes: number) => get<{ samples: Sample[] }>("load", { minutes });
export const listNodes = () => get<{ nodes: ClusterNode[] }>("nodes");
export const drainNode = (name: string) => change("POST", path`nodes/${name}/drain`);
export const reloadContent = () => change<Reloaded>("POST", "reload");
export const listBackups = () => get<{ folder: string; backups: Backup[] }>("backups");
export const createBackup = () => change<Backup>("POST", "backups");
export const listAudit = (query: Query) => getPage<AuditEntry>("audit", "entries", query);
export const runSql = (statement: Statement) => ask<Rows>("POST", "sql", statement);

export const prune = () =>
  change<{ battles: number; guests: number; tokens: number; packs: number }>("POST", "prune");

export const showSchema = () =>
  get<{ tables: { name: string; type: string; columns: string }[] }>("schema");
