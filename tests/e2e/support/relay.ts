import { once } from "node:events";
import { type AddressInfo, connect, createServer, type Socket } from "node:net";

/** A TCP line to a server, which a test can silence or cut. */
export class Relay {
  private readonly sockets = new Set<Socket>();
  private readonly listener = createServer((near) => this.carry(near));
  private state: "up" | "silent" | "cut" = "up";

  constructor(private readonly target: URL) {}

  /** Returns the address to use in place of the server's. */
  async open(): Promise<string> {
    await once(this.listener.listen(0, "127.0.0.1"), "listening");
    return `http://127.0.0.1:${(this.listener.address() as AddressInfo).port}`;
  }

  /** Nothing arrives and nobody is told, as when a phone goes into a tunnel. */
  silence(): void {
    this.state = "silent";
  }

  cut(): void {
    this.state = "cut";
    for (const socket of this.sockets) socket.destroy();
  }

  mend(): void {
    this.state = "up";
  }

  close(): void {
    this.cut();
    this.listener.close();
  }

  private carry(near: Socket): void {
    if (this.state === "cut") {
      near.destroy();
      return;
    }
    const far = connect(Number(this.target.port), this.target.hostname);
    for (const [from, to] of [
      [near, far],
      [far, near],
    ] as const) {
      this.sockets.add(from);
      from.on("data", (bytes) => {
        if (this.state === "up") to.write(bytes);
      });
      from.on("error", () => to.destroy());
      from.on("close", () => {
        this.sockets.delete(from);
        to.end();
      });
    }
  }
}
