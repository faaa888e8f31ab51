// The front door: what the problem is, and what to press.
import type { ComponentChildren, JSX } from "preact";
import { moveTime } from "../base/motion";
import { Icon } from "../controls/icon";
import { slot } from "../controls/slot";
import type { Player } from "../controls/use-player";
import { useWords } from "../words/language";

const WATCH_SLOT = slot();

interface IntroProps {
  sentence?: string;
  onFindBug: () => void;
  /** The way to bring an input. */
  children: ComponentChildren;
}

export function Intro({ sentence, onFindBug, children }: IntroProps): JSX.Element {
  return (
    <div class="intro">
      <p>{sentence}</p>
      <WATCH_SLOT.Outlet />
      {children}
      <button type="button" class="quiet" onClick={onFindBug}>
        {useWords().modes.bug}
      </button>
    </div>
  );
}

/** On a phone the picture is under the intro or a program, and above its words. Only this window scrolls, and never its host. */
export function showStage(): void {
  const top = document.querySelector<HTMLElement>(".stage")?.offsetTop;
  scrollTo({ top, behavior: moveTime() ? "smooth" : "instant" });
}

/** The primary action, which stands in the intro. */
export function Watch({ label, player }: { label: string; player: Player }): JSX.Element {
  const watch = (): void => {
    player.playFromStart();
    showStage();
  };
  return (
    <WATCH_SLOT.Fill>
      <button type="button" class="primary" onClick={watch}>
        <Icon name="play" />
        {label}
      </button>
    </WATCH_SLOT.Fill>
  );
}
