import { type ChildProcess, execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { resolve } from "node:path";
import { createInterface } from "node:readline";

const BINARY = resolve(process.env.GUANDU_BIN ?? "build/dev/guandu");

/** The real binary, on a loopback port that it keeps across restarts. */
export class Server {
  url = "";
  log = "";
  private process?: ChildProcess;

  constructor(
    private readonly database: string,
    private readonly flags: string[],
  ) {}

  async start(...moreFlags: string[]): Promise<void> {
    const listen = this.url ? new URL(this.url).host : "127.0.0.1:0";
    const child = spawn(BINARY, [
      "serve",
      "--listen",
      listen,
      "--db",
      this.database,
      ...this.flags,
      ...moreFlags,
    ]);
    this.process = child;
    child.stderr.on("data", (chunk) => {
      this.log += chunk;
    });
    this.url = await new Promise((ready, fail) => {
      child.on("error", fail);
      child.on("close", () => fail(new Error(`The server did not start:\n${this.log}`)));
      createInterface(child.stdout).on("line", (line) => {
        const address = /^listening on (\S+)/.exec(line)?.[1];
        if (address) ready(address);
      });
    });
  }

  /** Returns the exit code, or null after a death by signal. */
  async stop(signal: "SIGTERM" | "SIGKILL"): Promise<number | null> {
    const child = this.process;
    if (child && child.exitCode === null && child.signalCode === null) {
      child.kill(signal);
      await once(child, "close");
    }
    return child?.exitCode ?? null;
  }

  /** Reads the database the way an admin would. */
  query(sql: string): Record<string, unknown>[] {
    const flags = ["-readonly", "-json", "-cmd", ".timeout 10000"];
    return JSON.parse(execFileSync("sqlite3", [...flags, this.database, sql]).toString() || "[]");
  }
}
