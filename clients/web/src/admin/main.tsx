import { render } from "preact";
import { Console } from "./console";

const root = document.getElementById("app") ?? document.body;
root.replaceChildren();
render(<Console />, root);
