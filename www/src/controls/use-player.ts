import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { clamp } from "../base/numbers";
import { useIsFigure } from "./figure";

/** With more steps than this, the slider is needed from the start. */
const FEW_STEPS = 20;

export interface Player {
  step: number;
  /** 1, or 0 where there is a moment before the first step. */
  first: number;
  count: number;
  isPlaying: boolean;
  /** There are few steps, and only the result has been on show so far. A presenter has all controls from the start. */
  isAtRest: boolean;
  speed: number;
  setSpeed: (speed: number) => void;
  togglePlay: () => void;
  playFromStart: () => void;
  /** Every way of choosing a step goes through here, and so pauses. */
  goTo: (step: number) => void;
}

interface PlayerOptions {
  first?: number;
  /** How long a step stays, at the usual speed. */
  stepMs?: number;
}

/** `onStep` gets undefined for the step that shows when none is asked for: the last, or else step 0. */
export function usePlayer(
  step: number,
  count: number,
  isOutOfDate: boolean,
  onStep: (step: number | undefined) => void,
  { first = 1, stepMs = 1800 }: PlayerOptions = {},
): Player {
  const [isPlaying, setPlaying] = useState(false);
  const [speed, setSpeed] = useState(1);
  const isFigure = useIsFigure();
  const hasMoved = useRef(false);
  hasMoved.current ||= step !== count;
  const show = (target: number): void => {
    const shown = clamp(target, first, count);
    onStep(shown === (first === 0 ? 0 : count) ? undefined : shown);
  };

  useLayoutEffect(() => {
    if (!isPlaying) return;
    // The picture of an earlier input does not play.
    if (step === count || isOutOfDate) return setPlaying(false);
    const timer = setTimeout(() => show(step + 1), stepMs / speed);
    return () => clearTimeout(timer);
  }, [isPlaying, step, count, isOutOfDate, speed]);

  return {
    step,
    first,
    count,
    isPlaying,
    isAtRest: !hasMoved.current && count <= FEW_STEPS && !isFigure,
    speed,
    setSpeed,
    togglePlay(): void {
      if (!isPlaying && step === count) show(first);
      setPlaying(!isPlaying);
    },
    playFromStart(): void {
      show(first);
      setPlaying(true);
    },
    goTo(target): void {
      setPlaying(false);
      show(target);
    },
  };
}
