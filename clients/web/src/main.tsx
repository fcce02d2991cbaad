import { render } from "preact";
import { App } from "./app";
import { makeInstallable } from "./install/install";
import { watchForUpgrades } from "./install/upgrade";
import { Lobby } from "./net/lobby";
import { BattleRoom } from "./screens";

const lobby = new Lobby();
const root = document.getElementById("app") ?? document.body;
root.replaceChildren();
render(<App lobby={lobby} />, root);

BattleRoom.preload();
makeInstallable();
// A reload would give up the place in the queue.
watchForUpgrades(() => lobby.matchmaking.state.search !== undefined);
