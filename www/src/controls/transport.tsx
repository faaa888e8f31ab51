import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { clamp } from "../numbers";
import { grouped } from "../sentence";
import { IconButton } from "./icon";
import { useKeys } from "./use-keys";

const SPEEDS = [0.5, 1, 2, 4, 16];
const STEP_MS = 1800;

interface TransportProps {
  /** Counted from 1. */
  step: number;
  count: number;
  /** Gets undefined for the last step, the result. */
  onStep: (step: number | undefined) => void;
}

/** The step controls that both problems share. */
export function Transport({ step, count, onStep }: TransportProps): JSX.Element {
  const [isPlaying, setPlaying] = useState(false);
  const [speed, setSpeed] = useState(1);
  const [isFirst, isLast] = [step === 1, step === count];

  const show = (target: number): void => onStep(target >= count ? undefined : clamp(target, 1, count));
  const goTo = (target: number) => (): void => {
    setPlaying(false);
    show(target);
  };
  const togglePlay = (): void => {
    if (!isPlaying && isLast) show(1);
    setPlaying(!isPlaying);
  };

  useEffect(() => {
    if (!isPlaying) return;
    if (isLast) return setPlaying(false);
    const timer = setTimeout(() => show(step + 1), STEP_MS / speed);
    return () => clearTimeout(timer);
  }, [isPlaying, step, count, speed]);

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
        onInput={(event) => goTo(event.currentTarget.valueAsNumber)()}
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
