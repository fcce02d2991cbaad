import { render } from "preact";
import { App } from "./app";
import { Lobby } from "./net/lobby";

render(<App lobby={new Lobby()} />, document.getElementById("app") ?? document.body);
