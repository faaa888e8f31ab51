import type { JSX } from "preact";
import type { Actions, Opening, Problem } from "../state/workspace";
import { Help } from "./help";
import { Share } from "./share";
import { ThemeButton } from "./theme";

const TABS: [Problem, string][] = [
  ["tree", "Tree"],
  ["vote", "Votes"],
];

interface HeaderProps extends Opening {
  actions: Actions;
  link: () => Promise<string | undefined>;
}

export function Header({ problem, session, actions, link }: HeaderProps): JSX.Element {
  return (
    <header>
      <h1>
        <svg viewBox="0 0 24 24" aria-hidden="true">
          <path d="M4 14 13 5l7 14" />
          <circle cx="13" cy="5" r="3" />
          <circle cx="4" cy="14" r="2" />
          <circle cx="20" cy="19" r="2" />
        </svg>
        <span>Reroot</span>
      </h1>
      <nav aria-label="Problem" class="segments">
        {TABS.map(([tab, name]) => (
          <button
            type="button"
            key={tab}
            aria-pressed={tab === problem}
            onClick={() => actions.switchTo(tab)}
          >
            {name}
          </button>
        ))}
      </nav>
      <span class="spacer" />
      <Help problem={problem} />
      <ThemeButton />
      <Share opening={{ problem, session }} link={link} />
    </header>
  );
}
