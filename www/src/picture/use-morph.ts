import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { moveTime } from "../base/motion";
import { remainingAt } from "../base/numbers";
import type { Figure } from "./figure";
import { gliding, type Offsets, offsetsFrom } from "./scene/glide";
import type { FigureScene, Scene } from "./scene/scene";

interface Morph extends FigureScene {
  startedAt: number;
  offsets: Offsets;
}

/** Moves nodes to their places when the pose or the level of detail changes. Pans and zooms are not delayed. */
export function useMorph(scene: Scene, figure: Figure): Scene {
  // A count, and not the frame's time: two frames in a row can have the same timestamp.
  const [frames, setFrames] = useState(0);
  const state = useRef<Morph>(undefined);
  const now = performance.now();

  const old = state.current;
  const isUnchanged = old?.figure.pose === figure.pose && old.scene.ranksPerColumn === scene.ranksPerColumn;
  const { startedAt, offsets } = isUnchanged
    ? old
    : { startedAt: now, offsets: old ? offsetsFrom(old, { figure, scene }) : new Map() };
  const isMoving = offsets.size > 0 && now - startedAt < moveTime();

  useLayoutEffect(() => {
    if (!isMoving) return;
    const request = requestAnimationFrame(() => setFrames(frames + 1));
    return () => cancelAnimationFrame(request);
  });

  const shown = isMoving ? gliding(scene, offsets, remainingAt((now - startedAt) / moveTime())) : scene;
  state.current = { figure, scene: shown, startedAt, offsets };
  return shown;
}
