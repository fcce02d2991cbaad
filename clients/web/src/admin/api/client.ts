import { Refusal } from "../../net/connection";
import { Store } from "../../store";
import { session, signOut } from "./session";

export type Query = Record<string, string | number | boolean | undefined>;

/** Whatever is on show is read again when this rises. */
export const changes = new Store({ count: 0 });
export const readAgain = () => changes.update({ count: changes.state.count + 1 });

/** A template tag that keeps each id within its segment of the path. */
export const path = (parts: TemplateStringsArray, ...ids: (string | number)[]) =>
  String.raw(parts, ...ids.map(encodeURIComponent));

/** An integer too long for a double is kept as its digits, where the browser offers them. */
function keepDigits(_key: string, value: unknown, { source = "" } = {}): unknown {
  return !Number.isSafeInteger(value) && /^-?\d+$/.test(source) ? source : value;
}

function refusalOf(status: number, answer?: { error?: Record<string, unknown> }): Refusal {
  const { code, message, problems } = answer?.error ?? {};
  if (typeof code !== "string")
    return new Refusal("bad_answer", `The answer (HTTP ${status}) is not the admin API's.`);
  const details = Array.isArray(problems) ? problems.map((problem) => `• ${problem}`) : [];
  return new Refusal(code, [message, ...details].join("\n"));
}

async function send<Answer>(token: string, method: string, address: string, body?: object) {
  const headers = new Headers(body && { "Content-Type": "application/json" });
  // A header holds bytes, not characters.
  const bytes = Array.from(new TextEncoder().encode(token), (byte) => String.fromCharCode(byte));
  if (token) headers.set("Authorization", `Bearer ${bytes.join("")}`);
  const request = { method, headers, body: JSON.stringify(body), cache: "no-store" } as const;
  const response = await fetch(`api/${address}`, request).catch(() => {
    throw new Refusal("no_answer", "The server is not answering.");
  });
  const answer = await response
    .text()
    .then((text) => JSON.parse(text, keepDigits))
    .catch(() => undefined);
  if (!response.ok || !answer) throw refusalOf(response.status, answer);
  return answer as Answer;
}

export const checkToken = (token: string) => send(token, "GET", "status");

/** A request that changes nothing. */
export async function ask<Answer>(method: string, address: string, body?: object) {
  const { token } = session.state;
  try {
    return await send<Answer>(token, method, address, body);
  } catch (error) {
    const shutOut = error instanceof Refusal && ["bad_token", "admin_closed"].includes(error.code);
    if (shutOut && token === session.state.token) signOut(error.message);
    throw error;
  }
}

export function get<Answer>(address: string, query: Query = {}) {
  const given = Object.entries(query)
    .filter(([, value]) => value !== undefined && value !== "" && value !== false)
    .map((pair) => pair.map((part) => encodeURIComponent(String(part))).join("="));
  return ask<Answer>("GET", given.length > 0 ? `${address}?${given.join("&")}` : address);
}

export async function change<Answer>(method: string, address: string, body?: object) {
  const answer = await ask<Answer>(method, address, body);
  readAgain();
  return answer;
}

export interface Page<Row> {
  rows: Row[];
  more: boolean;
  /** The nodes whose rows are missing. */
  silentNodes?: string[];
}

/** Every paged list has its rows under a key of its own, beside `more`. */
export async function getPage<Row>(address: string, key: string, query: Query): Promise<Page<Row>> {
  const answer = await get<Record<string, unknown>>(address, query);
  const silentNodes = answer.silent_nodes as string[] | undefined;
  return { rows: answer[key] as Row[], more: answer.more === true, silentNodes };
}
