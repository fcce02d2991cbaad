import type { GameDate } from "./api/saves";

const BYTE_UNITS = ["B", "KiB", "MiB", "GiB", "TiB"];

export const numberText = (value: number) =>
  value.toLocaleString("en", { maximumFractionDigits: Math.abs(value) < 10 ? 2 : 0 });

export function bytesText(bytes: number): string {
  const power = Math.min(BYTE_UNITS.length - 1, Math.floor(Math.log2(Math.max(1, bytes)) / 10));
  return `${numberText(bytes / 1024 ** power)} ${BYTE_UNITS[power]}`;
}

export function spanText(seconds: number): string {
  const minutes = Math.floor(seconds / 60);
  const hours = Math.floor(minutes / 60);
  if (hours >= 24) return `${Math.floor(hours / 24)} d ${hours % 24} h`;
  if (hours > 0) return `${hours} h ${minutes % 60} min`;
  return minutes > 0 ? `${minutes} min` : `${seconds} s`;
}

/** As the API writes times, and the database: YYYY-MM-DD HH:MM:SS in UTC. */
export const utcText = (unixMs: number) =>
  new Date(unixMs).toISOString().slice(0, 19).replace("T", " ");

export const monthText = ({ year, month }: GameDate) => `${year}-${`${month}`.padStart(2, "0")}`;

/** The names of actions, which the server joins by bare commas. */
export const namesText = (names: string) => names.split(/,\s*/).join(", ");
