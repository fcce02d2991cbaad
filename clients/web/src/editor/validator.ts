import type { MessageInitShape } from "@bufbuild/protobuf";
import type { Point } from "../battle/geometry";
import type { CreatePlaytestSchema, Finding } from "../gen/guandu/v1/editor_pb";
import { Refusal, type Request, randomKey } from "../net/connection";
import type { Lobby } from "../net/lobby";
import { Store } from "../store";
import { locate } from "./document/locate";
import type { Work } from "./work";

const PART_BYTES = 32 * 1024;
const MOST_BYTES = 512 * 1024;
const PAUSE_MS = 300;

export interface Verdict {
  /** The text that it is about. */
  text?: string;
  findings: { finding: Finding; cells: Point[] }[];
  leftOut: number;
  /** Why the text could not be checked. */
  problem?: string;
}

type Terms = Omit<MessageInitShape<typeof CreatePlaytestSchema>, "$typeName" | "last">;

function inParts(text: string) {
  const bytes = new TextEncoder().encode(text);
  if (bytes.length > MOST_BYTES)
    throw new Refusal("bad_scenario", "The server checks and plays files of up to 512 KiB.");
  const leading: Request[] = [];
  let offset = 0;
  for (; offset + PART_BYTES < bytes.length; offset += PART_BYTES) {
    const part = bytes.subarray(offset, offset + PART_BYTES);
    leading.push({ case: "scenarioPart", value: { part, offset } });
  }
  return { leading, last: { part: bytes.subarray(offset), offset } };
}

/** Has the server check the work whenever it rests, and play it on request. */
export class Validator extends Store<Verdict> {
  private readonly unwatch: () => void;
  private timer?: ReturnType<typeof setTimeout>;
  /** A socket carries one file at a time. */
  private sending: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly lobby: Lobby,
    private readonly work: Work,
  ) {
    super({ findings: [], leftOut: 0 });
    this.unwatch = work.subscribe(() => {
      clearTimeout(this.timer);
      this.timer = setTimeout(() => this.check(), PAUSE_MS);
    });
    this.check();
  }

  close(): void {
    this.unwatch();
    clearTimeout(this.timer);
  }

  check(): void {
    const checked = this.inTurn(async () => {
      const { text, plan } = this.work.state;
      if (text === this.state.text && !this.state.problem) return;
      const verdict: Verdict = { text, findings: [], leftOut: 0, problem: undefined };
      try {
        const { leading, last } = inParts(text);
        const request: Request = { case: "checkScenario", value: { last } };
        const { findings, leftOut } = await this.lobby.ask("findings", ...leading, request);
        verdict.findings = findings.map((finding) => ({ finding, ...locate(plan, finding) }));
        verdict.leftOut = leftOut;
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
        verdict.problem = error.message;
      }
      if (text === this.work.state.text) this.update(verdict);
    });
    checked.catch(reportError);
  }

  playtest(terms: Terms) {
    return this.inTurn(() => {
      const { leading, last } = inParts(this.work.state.text);
      const value = { ...terms, requestKey: randomKey(), last };
      return this.lobby.ask("room", ...leading, { case: "createPlaytest", value });
    });
  }

  private inTurn<Result>(send: () => Promise<Result>): Promise<Result> {
    const result = this.sending.then(send);
    this.sending = Promise.allSettled([result]);
    return result;
  }
}
