import type { JSX } from "preact";
import { MENU_SLOT, MenuItem, Popover } from "../controls/popover";
import type { Actions } from "../session/actions";
import { MODES, presenting } from "../session/modes";
import type { OnShow } from "../session/on-show";
import { otherProblem } from "../session/workspace";
import { useWords } from "../words/language";
import { useHelp } from "./help";
import { WhatIsKept } from "./keeping";
import { LanguagePicker } from "./language-picker";
import { Share } from "./share";
import { toggleTheme } from "./theme";

interface HeaderProps {
  shown: OnShow;
  actions: Actions;
  hasProgram: boolean;
  link: () => Promise<string | undefined>;
  onForget: () => void;
}

export function Header({ shown, actions, hasProgram, link, onForget }: HeaderProps): JSX.Element {
  const { problem, mode } = shown;
  const t = useWords();
  const [help, showHelp] = useHelp(problem);
  // In Explore, the intro offers it.
  const modes = MODES.filter((name) => name !== "bug" || mode !== "explore");
  const enter = (name: (typeof MODES)[number]) => (): void =>
    actions.setMode(name === "figure" ? presenting(mode) : name);
  return (
    <header class={mode === "explore" ? "over-intro" : undefined}>
      <h1>
        <svg viewBox="0 0 24 24" aria-hidden="true">
          <path d="M4 14 13 5l7 14" />
          <circle cx="13" cy="5" r="3" />
          <circle cx="4" cy="14" r="2" />
          <circle cx="20" cy="19" r="2" />
        </svg>
        Reroot
      </h1>
      <nav aria-label={t.header.problem} class={`segments on-${problem}`}>
        <span aria-current="page">{t.header[problem]}</span>
        <button type="button" onClick={() => actions.switchTo(otherProblem(problem))}>
          {t.header[otherProblem(problem)]}
        </button>
      </nav>
      <nav aria-label={t.header.mode} class="modes">
        {modes.map((name) => (
          <button type="button" key={name} aria-pressed={name === mode} onClick={enter(name)}>
            {t.modes[name]}
          </button>
        ))}
      </nav>
      <span class="spacer" />
      <LanguagePicker />
      <Share shown={shown} link={link} hasProgram={hasProgram} />
      <Popover label={t.header.menu} icon="menu" class="quiet square">
        <section class="more-modes">
          {modes.slice(1).map((name) => (
            <MenuItem key={name} onChoose={enter(name)}>
              {t.modes[name]}
            </MenuItem>
          ))}
        </section>
        <section>
          <MENU_SLOT.Outlet />
          <MenuItem onChoose={toggleTheme}>{t.header.theme}</MenuItem>
          <MenuItem onChoose={showHelp}>{t.keys.title}</MenuItem>
        </section>
        <WhatIsKept onForget={onForget} />
      </Popover>
      {help}
    </header>
  );
}
