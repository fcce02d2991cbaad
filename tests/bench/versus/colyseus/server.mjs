import { Server } from "@colyseus/core";
import { WebSocketTransport } from "@colyseus/ws-transport";
import { Battle } from "./battle.mjs";

const transport = new WebSocketTransport({ pingInterval: 0 });
const server = new Server({ transport, greet: false, gracefullyShutdown: false });
server.define("battle", Battle);
await server.listen(0, "127.0.0.1");

// Asked for before memory is read. This kind of collection also gives free pages back.
process.on("SIGUSR2", () => {
  globalThis.gc({ type: "major", execution: "sync", flavor: "last-resort" });
  console.log("collected");
});

console.log(`listening on http://127.0.0.1:${transport.server.address().port}`);
