import { useLayoutEffect, useState } from "preact/hooks";
import { clamp } from "../base/numbers";

const STEP_MS = 1800;

export interface Player {
  step: number;
  /** 1, or 0 where there is a moment before the first step. */
  first: number;
  count: number;
  isPlaying: boolean;
  speed: number;
  setSpeed: (speed: number) => void;
  togglePlay: () => void;
  /** Every way of choosing a step goes through here, and so pauses. */
  goTo: (step: number) => void;
}

/** `onStep` gets undefined for the step that shows when none is asked for: the last, or else step 0. */
export function usePlayer(
  step: number,
  count: number,
  isOutOfDate: boolean,
  onStep: (step: number | undefined) => void,
  first = 1,
): Player {
  const [isPlaying, setPlaying] = useState(false);
  const [speed, setSpeed] = useState(1);
  const show = (target: number): void => {
    const shown = clamp(target, first, count);
    onStep(shown === (first === 0 ? 0 : count) ? undefined : shown);
  };

  useLayoutEffect(() => {
    if (!isPlaying) return;
    // The picture of an earlier input does not play.
    if (step === count || isOutOfDate) return setPlaying(false);
    const timer = setTimeout(() => show(step + 1), STEP_MS / speed);
    return () => clearTimeout(timer);
  }, [isPlaying, step, count, isOutOfDate, speed]);

  return {
    step,
    first,
    count,
    isPlaying,
    speed,
    setSpeed,
    togglePlay(): void {
      if (!isPlaying && step === count) show(first);
      setPlaying(!isPlaying);
    },
    goTo(target): void {
      setPlaying(false);
      show(target);
    },
  };
}
