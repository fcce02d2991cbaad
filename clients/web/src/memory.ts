// What this browser keeps between visits. Games themselves live on the server.

export interface RoomMemory {
  /** Lets an onlooker back in after a reload. */
  invitation?: string;
  /** Battles: the number of the last line of dialogue read. */
  lineRead?: number;
  /** Battles and conquests: the id of the last line of chat read. */
  chatRead?: string;
  /** Saves: the battle whose result has not been dismissed yet. */
  battleId?: string;
  /** Saves: the scenario whose report has been read. */
  reportRead?: string;
  /** Saves: the scenario whose interlude has been watched or skipped. */
  interludeSeen?: string;
  /** Conquests: the routine orders of the last two months that had any, as JSON. */
  routines?: { month: number; orders: string[] }[];
}

const ROOMS_KEPT = 100;
// Stands in for localStorage where the browser refuses it, until the page closes.
const fallback = new Map<string, string>();

// Servers under different paths of one host know different accounts.
const scoped = (key: string) => `guandu:${new URL(".", location.href).pathname}:${key}`;

function read(key: string): string {
  try {
    return fallback.get(key) ?? localStorage.getItem(scoped(key)) ?? "";
  } catch {
    return "";
  }
}

/** Tells whether the value will outlive the page. */
function write(key: string, value: string): boolean {
  try {
    localStorage.setItem(scoped(key), value);
    fallback.delete(key);
    return true;
  } catch {
    fallback.set(key, value);
    return false;
  }
}

function rooms(): Map<string, RoomMemory> {
  try {
    return new Map(JSON.parse(read("rooms")));
  } catch {
    return new Map();
  }
}

export { read as storedSetting, write as storeSetting };
export const storedToken = () => read("token");
export const storeToken = (token: string) => write("token", token);

export const recall = (roomId: string): RoomMemory => rooms().get(roomId) ?? {};

export function remember(roomId: string, changes: RoomMemory): void {
  const all = rooms();
  const memory = { ...all.get(roomId), ...changes };
  all.delete(roomId);
  write("rooms", JSON.stringify([...all, [roomId, memory]].slice(-ROOMS_KEPT)));
}
