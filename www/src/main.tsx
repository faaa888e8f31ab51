import { render } from "preact";
import { App } from "./app";
import { keepFocus } from "./controls/focus";
import { restoreTheme } from "./shell/theme";
import styles from "./styles/index.css?inline";
import { showLanguage } from "./words/language";

// In the script, they are packed with it.
const sheet = new CSSStyleSheet();
sheet.replaceSync(styles);
document.adoptedStyleSheets = [sheet];

restoreTheme();
showLanguage();
keepFocus();
render(<App />, document.getElementById("app") as HTMLElement);
