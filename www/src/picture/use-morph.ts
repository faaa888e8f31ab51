import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { moveTime } from "../base/motion";
import type { Id } from "../hanging/hanging";
import type { Pose } from "../hanging/pose";
import type { Point } from "./scene/edges";
import type { Scene, SceneNode } from "./scene/scene";

interface Morph {
  pose: Pose;
  ranksPerColumn: number;
  startedAt: number;
  /** How far each node was from its new place when the move began. */
  offsets: Map<Id, Point>;
  shown: SceneNode[];
}

const remainingAt = (progress: number): number => (1 + Math.cos(Math.PI * progress)) / 2;

/** Moves nodes to their places when the pose or the level of detail changes. Pans and zooms are not delayed. */
export function useMorph(scene: Scene, pose: Pose): Scene {
  // A count, and not the frame's time: two frames in a row can have the same timestamp.
  const [frames, setFrames] = useState(0);
  const state = useRef<Morph>(undefined);
  const now = performance.now();
  const { ranksPerColumn } = scene;

  const old = state.current;
  const isUnchanged = old?.pose === pose && old.ranksPerColumn === ranksPerColumn;
  const morph = isUnchanged
    ? old
    : { pose, ranksPerColumn, startedAt: now, offsets: offsets(old, scene, pose), shown: [] };
  const isMoving = morph.offsets.size > 0 && now - morph.startedAt < moveTime();

  useLayoutEffect(() => {
    if (!isMoving) return;
    const request = requestAnimationFrame(() => setFrames(frames + 1));
    return () => cancelAnimationFrame(request);
  });

  const remaining = isMoving ? remainingAt((now - morph.startedAt) / moveTime()) : 0;
  const move = (node: SceneNode): SceneNode => {
    const offset = morph.offsets.get(node.id);
    return offset ? { ...node, x: node.x + remaining * offset.x, y: node.y + remaining * offset.y } : node;
  };
  const shown = isMoving
    ? {
        ...scene,
        nodes: scene.nodes.map(move),
        edges: scene.edges.map((edge) => ({ ...edge, upper: move(edge.upper), lower: move(edge.lower) })),
      }
    : scene;
  state.current = { ...morph, shown: shown.nodes };
  return shown;
}

function offsets(old: Morph | undefined, scene: Scene, pose: Pose): Map<Id, Point> {
  // A summary's outline does not move, so its nodes must not either.
  if (!old || scene.ranksPerColumn > 1) return new Map();
  const before = new Map(old.shown.map((node) => [node.id, node]));
  const ranksChanged = old.pose.hanging !== pose.hanging;
  return new Map(
    scene.nodes.flatMap(({ id, x, y }) => {
      const from = before.get(id);
      return from ? [[id, { x: ranksChanged ? from.x - x : 0, y: from.y - y }]] : [];
    }),
  );
}
