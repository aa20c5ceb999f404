import { render } from "preact";

import { App } from "./shell/App";
import "./styles/base.css";
import "./styles/controls.css";
import "./styles/shell.css";
import "./styles/screens.css";
import "./styles/problem.css";
import "./styles/editor.css";

// The token has been exchanged for a cookie, and must not stay in the history or a bookmark.
history.replaceState(null, "", `/${location.hash}`);
render(<App />, document.body);
