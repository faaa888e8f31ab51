// A scene on its way from an earlier one.
import type { Point } from "./edges";
import type { FigureScene, Scene, SceneNode } from "./scene";

/** By id: how far each node was from its new place. */
export type Offsets = Map<number, Point>;

export function offsetsFrom(old: FigureScene, { figure, scene }: FigureScene): Offsets {
  // A summary's outline does not move, so its nodes must not either.
  if (scene.ranksPerColumn > 1) return new Map();
  const before = new Map(old.scene.nodes.map((node) => [old.figure.keyOf?.(node.id) ?? node.id, node]));
  const ranksChanged = old.figure.pose.hanging !== figure.pose.hanging;
  return new Map(
    scene.nodes.flatMap(({ id, x, y }) => {
      const from = before.get(figure.keyOf?.(id) ?? id);
      const offset = from && { x: ranksChanged ? from.x - x : 0, y: from.y - y };
      return offset && (offset.x || offset.y) ? [[id, offset]] : [];
    }),
  );
}

/** With this share of the way still to go. */
export function gliding(scene: Scene, offsets: Offsets, remaining: number): Scene {
  const move = (node: SceneNode): SceneNode => {
    const offset = offsets.get(node.id);
    return offset ? { ...node, x: node.x + remaining * offset.x, y: node.y + remaining * offset.y } : node;
  };
  return {
    ...scene,
    nodes: scene.nodes.map(move),
    edges: scene.edges.map((edge) => ({ ...edge, upper: move(edge.upper), lower: move(edge.lower) })),
  };
}
