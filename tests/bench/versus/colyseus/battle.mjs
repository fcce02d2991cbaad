import { readFileSync } from "node:fs";
import { Room } from "@colyseus/core";
import { schema, t } from "@colyseus/schema";

const scenario = JSON.parse(
  readFileSync(new URL("../../../../data/scenarios/guandu_plain.json", import.meta.url), "utf8"),
);

const Unit = schema(
  { name: t.string(), team: t.uint8(), x: t.uint8(), y: t.uint8(), hp: t.uint16() },
  "Unit",
);
const State = schema({ turn: t.uint16(), acting: t.uint8(), units: t.array(Unit) }, "State");

const MOVE = 0;
const END_PHASE = 1;
const REFUSED = 4100;
const A_DAY_MS = 86_400_000;

// The armies of Guandu's benchmark, with next to no rules, and nothing stored.
export class Battle extends Room {
  maxClients = 2;
  // Patches are sent by hand. `null` would start a fast timer in every room.
  patchRate = A_DAY_MS;

  onCreate() {
    const state = new State({ turn: 1, acting: 0 });
    for (const { name, team, pos } of scenario.deployments) {
      state.units.push(
        new Unit({ name, team: team === "player" ? 0 : 1, x: pos[0], y: pos[1], hp: 100 }),
      );
    }
    this.state = state;
    // Or the first patch would repeat all of the state.
    this.broadcastPatch();

    this.onMessage(MOVE, (client, [index, cells]) => {
      const unit = state.units[index];
      if (client.userData !== state.acting || unit?.team !== state.acting) {
        return client.leave(REFUSED);
      }
      unit.x += cells;
      this.broadcastPatch();
    });
    this.onMessage(END_PHASE, (client) => {
      if (client.userData !== state.acting) return client.leave(REFUSED);
      state.turn += state.acting;
      state.acting = 1 - state.acting;
      this.broadcastPatch();
    });
  }

  onJoin(client, { team }) {
    client.userData = team;
  }
}
