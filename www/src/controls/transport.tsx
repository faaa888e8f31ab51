import type { JSX } from "preact";
import { grouped } from "../sentence";
import { IconButton } from "./icon";
import { useKeys } from "./use-keys";
import type { Player } from "./use-player";

const SPEEDS = [0.5, 1, 2, 4, 16];

/** The step controls that both problems share. */
export function Transport({ player }: { player: Player }): JSX.Element {
  const { step, count, isPlaying, speed, setSpeed, togglePlay } = player;
  const [isFirst, isLast] = [step === 1, step === count];
  const goTo = (target: number) => (): void => player.goTo(target);

  useKeys({
    Home: goTo(1),
    ArrowLeft: goTo(step - 1),
    ArrowRight: goTo(step + 1),
    End: goTo(count),
    " ": togglePlay,
  });

  const position = `Step ${grouped(step)} of ${grouped(count)}`;
  return (
    <div class="transport">
      <div class="buttons">
        <IconButton icon="first" label="First step" isOff={isFirst} onClick={goTo(1)} />
        <IconButton icon="previous" label="Previous step" isOff={isFirst} onClick={goTo(step - 1)} />
        <IconButton
          icon={isPlaying ? "pause" : "play"}
          label={isPlaying ? "Pause" : "Play"}
          class="primary wide"
          onClick={togglePlay}
        />
        <IconButton icon="next" label="Next step" isOff={isLast} onClick={goTo(step + 1)} />
        <IconButton icon="last" label="Last step" isOff={isLast} onClick={goTo(count)} />
      </div>
      <input
        type="range"
        aria-label="Step"
        aria-valuetext={position}
        min={1}
        max={count}
        value={step}
        onInput={(event) => player.goTo(event.currentTarget.valueAsNumber)}
      />
      <span class="position">{position}</span>
      <select
        aria-label="Speed"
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
