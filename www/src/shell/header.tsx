import type { JSX } from "preact";
import { MODES, presenting } from "../session/modes";
import type { OnShow } from "../session/on-show";
import type { Actions, Problem } from "../session/workspace";
import { useWords } from "../words/language";
import { Help } from "./help";
import { LanguagePicker } from "./language-picker";
import { Share } from "./share";
import { ThemeButton } from "./theme";

const TABS: Problem[] = ["tree", "vote"];

interface HeaderProps {
  shown: OnShow;
  actions: Actions;
  hasProgram: boolean;
  link: () => Promise<string | undefined>;
}

export function Header({ shown, actions, hasProgram, link }: HeaderProps): JSX.Element {
  const { problem, mode } = shown;
  const t = useWords();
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
      <nav aria-label={t.header.problem} class="segments">
        {TABS.map((tab) => (
          <button
            type="button"
            key={tab}
            aria-pressed={tab === problem}
            onClick={() => actions.switchTo(tab)}
          >
            {t.header[tab]}
          </button>
        ))}
      </nav>
      <nav aria-label={t.header.mode} class="modes">
        {MODES.map((name) => (
          <button
            type="button"
            key={name}
            aria-pressed={name === mode}
            onClick={() => actions.setMode(name === "figure" ? presenting(mode) : name)}
          >
            {t.modes[name]}
          </button>
        ))}
      </nav>
      <span class="spacer" />
      <Help problem={problem} />
      <LanguagePicker />
      <ThemeButton />
      <Share shown={shown} link={link} hasProgram={hasProgram} />
    </header>
  );
}
