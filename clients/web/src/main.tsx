import { render } from "preact";

render(<h1>Guandu</h1>, document.body);
