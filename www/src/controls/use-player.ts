import { useLayoutEffect, useState } from "preact/hooks";
import { clamp } from "../base/numbers";

const STEP_MS = 1800;

export interface Player {
  /** Counted from 1. */
  step: number;
  count: number;
  isPlaying: boolean;
  speed: number;
  setSpeed: (speed: number) => void;
  togglePlay: () => void;
  /** Every way of choosing a step goes through here, and so pauses. */
  goTo: (step: number) => void;
}

/** `onStep` gets undefined for the last step, the result. The picture of an earlier input does not play. */
export function usePlayer(
  step: number,
  count: number,
  isOutOfDate: boolean,
  onStep: (step: number | undefined) => void,
): Player {
  const [isPlaying, setPlaying] = useState(false);
  const [speed, setSpeed] = useState(1);
  const show = (target: number): void => onStep(target >= count ? undefined : clamp(target, 1, count));

  useLayoutEffect(() => {
    if (!isPlaying) return;
    if (step === count || isOutOfDate) return setPlaying(false);
    const timer = setTimeout(() => show(step + 1), STEP_MS / speed);
    return () => clearTimeout(timer);
  }, [isPlaying, step, count, isOutOfDate, speed]);

  return {
    step,
    count,
    isPlaying,
    speed,
    setSpeed,
    togglePlay(): void {
      if (!isPlaying && step === count) show(1);
      setPlaying(!isPlaying);
    },
    goTo(target): void {
      setPlaying(false);
      show(target);
    },
  };
}
