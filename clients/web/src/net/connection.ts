import { create, fromBinary, type MessageInitShape, toBinary } from "@bufbuild/protobuf";
import {
  ClientMessageSchema,
  type HelloSchema,
  ServerFrameSchema,
  type ServerMessage,
} from "../gen/guandu/v1/wire_pb";
import { Store } from "../store";
import { setServiceTime } from "./service-time";
import { traffic } from "./traffic";

export type Request = NonNullable<MessageInitShape<typeof ClientMessageSchema>["kind"]>;
export type Answer = ServerMessage["kind"];
type AnswerOf<Case> = Extract<Answer, { case: Case }>["value"];

/** The server said no. `message` is meant for the player. */
export class Refusal extends Error {
  constructor(
    readonly code: string,
    message: string,
  ) {
    super(message);
  }
}

export interface Link {
  /** Following a redirect leaves it as it is. */
  status: "connecting" | "open" | "reconnecting" | "refused";
  refusal?: Refusal;
  /** Why the server turned the last attempt away, when another may yet succeed. */
  setback?: Refusal;
  /** The socket seems open, but a request has gone long without a word in return. */
  stalled?: boolean;
}

interface Peer {
  /** Unset for the lobby. */
  roomId?: string;
  /** How long the server may be silent, if not the usual time. */
  patienceMs?: number;
  hello(): MessageInitShape<typeof HelloSchema>;
  /** Hears every message in order, answers included, except refusals. */
  receive(message: Answer, asked: boolean): void;
}

interface Pending {
  parts: Request[];
  /** Of the latest attempt; 0 while waiting to be sent. */
  id: number;
  resolve(answer: Answer): void;
  reject(refusal: Refusal): void;
}

const FATAL_CODES = [
  "bad_token",
  "signed_out",
  "unknown_room",
  "not_invited",
  "kicked",
  "banned",
  "room_damaged",
];
const PASSING_CODES = ["storage_unavailable", "replaced", "shutting_down", "room_changed"];
const FIRST_RETRY_MS = 150;
const LONGEST_RETRY_MS = 2000;
const RATE_LIMIT_PAUSE_MS = 200;
const PART_PAUSE_MS = 60;
const PING_EVERY_MS = 5000;
const SILENT_PINGS_ALLOWED = 3;
const PROBE_AFTER_MS = 2000;
const STALLED_AFTER_MS = 4000;
const PATIENCE_MS = 7000;
/** The pauses after redirects in a row. They hide a hand-over of up to a second and a half. */
const QUIET_PAUSES_MS = [0, 0, 50, 100, 200, 400, 800];
/** Redirects further apart than this are not in a row. */
const REDIRECTS_FORGOTTEN_MS = 10_000;

/** Spreads out the clients of a restarted server. */
const jittered = (ms: number) => ms * (0.7 + 0.3 * Math.random());

export function randomKey(): string {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

/**
 * A socket that mends itself. Unanswered requests are sent again on each new socket, which is
 * safe because commands carry a sequence number and creations a request key.
 */
export class Connection {
  readonly link = new Store<Link>({ status: "connecting" });
  private readonly pending = new Set<Pending>();
  private readonly pinger = setInterval(() => this.ping(), PING_EVERY_MS);
  private socket?: WebSocket;
  private retry?: ReturnType<typeof setTimeout>;
  /** Runs while a word from the server is due. */
  private watchdog?: ReturnType<typeof setTimeout>;
  /** This socket has been welcomed, and a room's has had its snapshot. */
  private ready = false;
  private route = "";
  private lastId = 0;
  private failures = 0;
  private timeouts = 0;
  private redirects = 0;
  private lastRedirectAt = 0;
  private silentPings = 0;

  constructor(private readonly peer: Peer) {
    this.connect();
  }

  /** Sends a request, perhaps in several parts, and waits for its answer through any outage. */
  async ask<Case extends Answer["case"]>(expected: Case, ...parts: Request[]) {
    const answer = await new Promise<Answer>((resolve, reject) => {
      const request = { parts, id: 0, resolve, reject };
      this.pending.add(request);
      this.transmit(request);
    });
    if (answer.case !== expected)
      throw new Refusal("bad_answer", "The server's answer was garbled.");
    return answer.value as AnswerOf<Case>;
  }

  reconnect(setback?: Refusal): void {
    this.redirects = 0;
    // With no route: the node that a redirect named may be the one that went away.
    this.connectAfter(Math.min(LONGEST_RETRY_MS, FIRST_RETRY_MS * 2 ** this.failures++), "");
    this.link.update({ status: "reconnecting", setback });
  }

  /** Drops what is unanswered, and says a new `Hello`. */
  restart(): void {
    this.hangUp();
    this.pending.clear();
    this.link.update({ status: "connecting", refusal: undefined, setback: undefined });
    this.connect();
  }

  close(): void {
    this.hangUp();
    clearInterval(this.pinger);
    this.pending.clear();
    this.link.update({ status: "connecting" });
  }

  private follow(route: string): void {
    // Being told where a room is belongs to the attempt, which has had its pause.
    if (route && !this.route) {
      this.connectAfter(0, route);
      return;
    }
    if (performance.now() - this.lastRedirectAt > REDIRECTS_FORGOTTEN_MS) this.redirects = 0;
    this.lastRedirectAt = performance.now();
    const pause = QUIET_PAUSES_MS[this.redirects++];
    this.connectAfter(pause ?? LONGEST_RETRY_MS, route);
    if (pause === undefined) this.link.update({ status: "reconnecting", setback: undefined });
  }

  private connectAfter(pauseMs: number, route: string): void {
    this.hangUp();
    // A hidden tab may hold back even a timer of no length.
    if (pauseMs === 0) this.connect(route);
    else this.retry = setTimeout(() => this.connect(route), jittered(pauseMs));
  }

  private connect(route = ""): void {
    const url = new URL("ws", location.href);
    url.protocol = url.protocol.replace("http", "ws");
    if (this.peer.roomId) url.searchParams.set("room", this.peer.roomId);
    if (route) url.searchParams.set("route", route);

    const socket = new WebSocket(url, "guandu.v1");
    socket.binaryType = "arraybuffer";
    socket.onopen = () => {
      this.send(0, { case: "hello", value: this.peer.hello() });
      this.heard();
      if (this.failures > 0) traffic.update({ returns: traffic.state.returns + 1 });
    };
    socket.onclose = () => this.reconnect();
    socket.onmessage = (event: MessageEvent<ArrayBuffer>) => {
      for (const message of fromBinary(ServerFrameSchema, new Uint8Array(event.data)).messages) {
        if (this.socket === socket) this.dispatch(message);
      }
      if (this.socket === socket) this.heard();
    };
    this.socket = socket;
    this.route = route;
    this.watch();
  }

  private hangUp(): void {
    clearTimeout(this.retry);
    this.stopWatching();
    this.ready = false;
    for (const request of this.pending) request.id = 0;
    const socket = this.socket;
    this.socket = undefined;
    if (!socket) return;
    socket.onclose = null;
    socket.onmessage = null;
    // Browsers log a warning when a socket is closed half-way through its handshake.
    socket.onopen = () => socket.close();
    if (socket.readyState === WebSocket.OPEN) socket.close();
  }

  private heard(): void {
    this.silentPings = 0;
    this.stopWatching();
    if (!this.ready || this.pending.size > 0) this.watch();
    else this.timeouts = 0;
  }

  /** Each step starts the next, so that a page that was held up still gives the server its time. */
  private watch(): void {
    if (this.watchdog !== undefined) return;
    const after = (ms: number, step: () => void) => {
      this.watchdog = setTimeout(step, ms);
    };
    // It grows without limit, so that whatever is only slow gets through in the end.
    const patience = (this.peer.patienceMs ?? PATIENCE_MS) * (1 + this.timeouts);
    after(PROBE_AFTER_MS, () => {
      this.probe();
      after(STALLED_AFTER_MS - PROBE_AFTER_MS, () => {
        after(patience - STALLED_AFTER_MS, () => this.giveUp());
        if (this.link.state.status === "open" && this.pending.size > 0)
          this.link.update({ stalled: true });
      });
    });
  }

  private giveUp(): void {
    this.timeouts++;
    // Even in its handshake, for a browser makes only one at a time with each server.
    this.socket?.close();
    this.reconnect();
  }

  private stopWatching(): void {
    clearTimeout(this.watchdog);
    this.watchdog = undefined;
    if (this.link.state.stalled) this.link.update({ stalled: false });
  }

  private dispatch({ requestId, kind }: ServerMessage): void {
    const request = requestId ? [...this.pending].find(({ id }) => id === requestId) : undefined;
    const error =
      kind.case === "error" ? kind.value : kind.case === "result" ? kind.value.error : undefined;
    if (error) {
      this.handleRefusal(new Refusal(error.code, error.message), requestId, request);
    } else if (kind.case === "redirect") {
      this.follow(kind.value.route);
    } else {
      if (kind.case === "welcome" || kind.case === "pong") setServiceTime(kind.value.serviceTimeMs);
      if (request) this.pending.delete(request);
      request?.resolve(kind);
      this.peer.receive(kind, request !== undefined);
      if (kind.case === (this.peer.roomId ? "snapshot" : "welcome")) this.opened();
    }
  }

  private handleRefusal(refusal: Refusal, requestId: number, request?: Pending): void {
    if (requestId === 0 && FATAL_CODES.includes(refusal.code)) {
      this.hangUp();
      this.link.update({ status: "refused", refusal });
    } else if (requestId === 0 || PASSING_CODES.includes(refusal.code)) {
      this.reconnect(refusal);
    } else if (request && refusal.code === "rate_limited") {
      request.id = 0;
      setTimeout(() => this.transmit(request), RATE_LIMIT_PAUSE_MS);
    } else if (request) {
      this.pending.delete(request);
      request.reject(refusal);
    }
  }

  private opened(): void {
    this.ready = true;
    this.failures = 0;
    this.link.update({ status: "open", setback: undefined });
    for (const request of this.pending) this.transmit(request);
  }

  private async transmit(request: Pending): Promise<void> {
    if (!this.ready || request.id !== 0) return;
    const id = ++this.lastId;
    request.id = id;
    for (const [index, part] of request.parts.entries()) {
      // A burst of parts would run into the rate limit on every attempt.
      if (index > 0) await new Promise((resume) => setTimeout(resume, PART_PAUSE_MS));
      if (request.id !== id || !this.pending.has(request)) return;
      this.send(id, part);
    }
    this.watch();
  }

  private send(requestId: number, kind: Request): void {
    if (this.socket?.readyState !== WebSocket.OPEN) return;
    this.socket.send(
      toBinary(ClientMessageSchema, create(ClientMessageSchema, { requestId, kind })),
    );
  }

  /** Tests an idle line. A busy one is the watchdog's. */
  private ping(): void {
    if (!this.ready || this.watchdog !== undefined) return;
    if (++this.silentPings > SILENT_PINGS_ALLOWED) this.reconnect();
    else this.probe();
  }

  private probe(): void {
    // The server hangs up on a ping that comes before its welcome.
    if (this.ready) this.send(++this.lastId, { case: "ping", value: {} });
  }
}
