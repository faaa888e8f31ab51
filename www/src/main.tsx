import { render } from "preact";
import { App } from "./app";
import { restoreTheme } from "./shell/theme";
import { showLanguage } from "./words/language";
import "./styles/theme.css";
import "./styles/base.css";
import "./styles/layout.css";
import "./styles/panels.css";
import "./styles/tree.css";
import "./styles/vote.css";
import "./styles/sheet.css";
import "./styles/narrow.css";
import "./styles/program.css";
import "./styles/teach.css";
import "./styles/figure.css";

restoreTheme();
showLanguage();
render(<App />, document.getElementById("app") as HTMLElement);
