import type { JSX } from "preact";
import { useWords } from "../words/language";
import { useIsFigure } from "./figure";
import { IconButton } from "./icon";
import { useKeys } from "./use-keys";
import type { Player } from "./use-player";

const SPEEDS = [0.5, 1, 2, 4, 16];

/** The step controls that both problems share. Those for playing come with the first move, and shift no other. */
export function Transport({ player, isInLesson }: { player: Player; isInLesson?: boolean }): JSX.Element {
  const t = useWords();
  const { step, first, count, isPlaying, speed, setSpeed, togglePlay } = player;
  const [isFirst, isLast] = [step === first, step === count];
  const goTo = (target: number) => (): void => player.goTo(target);

  const isFigure = useIsFigure();
  useKeys({
    Home: goTo(first),
    ArrowLeft: goTo(step - 1),
    ArrowRight: goTo(step + 1),
    End: goTo(count),
    // What a presenter's clicker sends. Elsewhere they scroll, or turn pages.
    ...(isFigure && !isInLesson && { PageUp: goTo(step - 1), PageDown: goTo(step + 1) }),
    " ": togglePlay,
  });

  const isAtRest = player.isAtRest && !isInLesson;
  const position = t.steps.position({ step, count });
  return (
    // Steps run the way that the picture does, in every language.
    <div class={isAtRest ? "transport is-at-rest" : "transport"} dir="ltr">
      <div class="buttons">
        <IconButton icon="first" label={t.steps.first} isOff={isFirst} onClick={goTo(first)} />
        <IconButton icon="previous" label={t.steps.previous} isOff={isFirst} onClick={goTo(step - 1)} />
        <IconButton icon="next" label={t.steps.next} isOff={isLast} onClick={goTo(step + 1)} />
        <IconButton icon="last" label={t.steps.last} isOff={isLast} onClick={goTo(count)} />
      </div>
      <IconButton
        icon={isPlaying ? "pause" : "play"}
        label={isPlaying ? t.steps.pause : t.steps.play}
        onClick={togglePlay}
      />
      <input
        type="range"
        aria-label={t.steps.slider}
        aria-valuetext={position}
        min={first}
        max={count}
        value={step}
        onInput={(event) => player.goTo(event.currentTarget.valueAsNumber)}
      />
      <span class="position" dir="auto">
        {isAtRest ? t.steps.count({ count }) : position}
      </span>
      <select
        aria-label={t.steps.speed}
        value={speed}
        onChange={(event) => setSpeed(Number(event.currentTarget.value))}
      >
        {SPEEDS.map((factor) => (
          <option key={factor} value={factor}>
            {factor}×
          </option>
        ))}
      </select>
    </div>
  );
}
