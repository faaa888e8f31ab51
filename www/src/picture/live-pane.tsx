// A pane on the page: its nodes glide, and can be selected and dragged.
import { type D3DragEvent, drag } from "d3-drag";
import { pointer, select } from "d3-selection";
import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Id, Rank } from "../hanging/hanging";
import type { Figure, Labels } from "./figure";
import { LOOKS, ringLook } from "./looks";
import { at, Shape } from "./marks";
import { Pane, type PlacedPane } from "./pane";
import type { Point } from "./scene/edges";
import type { Scene, SceneNode } from "./scene/scene";
import { stripAt } from "./strip";
import { useMorph } from "./use-morph";

export interface NodeEvents {
  onSelect?: (id: Id | undefined, figure: Figure) => void;
  /** One node has been dragged onto another. Without this, a drag pans. */
  onDrop?: (dragged: Id, target: Id, figure: Figure) => void;
}

interface LivePaneProps extends PlacedPane, NodeEvents {
  labels: Labels;
  onPin: (rank: Rank) => void;
}

type Drag = D3DragEvent<SVGGElement, unknown, SceneNode>;

export function LivePane({ onSelect, onDrop, onPin, ...pane }: LivePaneProps): JSX.Element {
  const { figure, stripTop } = pane;
  const scene = useMorph(pane.scene, figure);
  const group = useRef<SVGGElement>(null);
  const [held, setHeld] = useState<Drag>();
  const latest = useRef({ scene, figure, onDrop });
  latest.current = { scene, figure, onDrop };

  const targetOf = ({ x, y, subject }: Drag): SceneNode | undefined => {
    const node = nearest(latest.current.scene, x, y);
    return node?.id === subject.id ? undefined : node;
  };
  useLayoutEffect(() => {
    const behaviour = drag<SVGGElement, unknown>()
      .clickDistance(4)
      .subject(({ x, y, identifier, sourceEvent }: Drag) => {
        const { scene, figure, onDrop } = latest.current;
        const node = onDrop && scene.glyph.fontSize ? nearest(scene, x, y) : undefined;
        // A mouse beside a node pans, and a finger on any but the selected one scrolls the page.
        const isHeld =
          identifier === "mouse"
            ? sourceEvent.target.closest("[data-node]")
            : node?.rank === figure.selectedRank;
        return isHeld ? node : undefined;
      })
      .on("drag", setHeld)
      .on("end", (event: Drag) => {
        setHeld(undefined);
        const target = event.sourceEvent.type !== "touchcancel" && targetOf(event);
        if (target) latest.current.onDrop?.(event.subject.id, target.id, latest.current.figure);
      });
    select(group.current as SVGGElement)
      .call(behaviour)
      .style("touch-action", null);
  }, []);

  const onClick = (event: MouseEvent): void => {
    const element = event.target as SVGElement;
    const pin = element.closest<SVGElement>("[data-pin]")?.dataset.pin;
    const [x, y] = pointer(event, element.ownerSVGElement);
    const node = nearest(scene, x, y < stripTop ? y : undefined);
    // A second strip holds other ids than the nodes above it.
    const id = node && y >= stripTop ? stripAt(figure.strips, y - stripTop).order[node.rank] : node?.id;
    if (pin) onPin(Number(pin));
    else onSelect?.(id, figure);
  };

  const end = held && (targetOf(held) ?? held);
  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: the keyboard selects nodes through shortcuts and the find box
    <g ref={group} onClick={onClick}>
      <Pane {...pane} scene={scene} />
      {held && end && (
        <g pointer-events="none">
          <path {...LOOKS.dragged} d={between(held.subject, end, scene.glyph.halfWidth + 4)} />
          <Shape {...ringLook("selected")} glyph={scene.glyph} grown={3.5} transform={at(end)} />
        </g>
      )}
    </g>
  );
}

/** A line that leaves the ids at its ends clear. */
function between(a: Point, b: Point, clearance: number): string {
  const share = Math.min(0.5, clearance / Math.hypot(b.x - a.x, b.y - a.y));
  const [dx, dy] = [share * (b.x - a.x), share * (b.y - a.y)];
  return `M${a.x + dx} ${a.y + dy} ${b.x - dx} ${b.y - dy}`;
}

/** The node near a point; in the strip, where there is no `y`, the one above it. */
function nearest({ nodes, glyph }: Scene, x: number, y: number | undefined): SceneNode | undefined {
  const distance = (node: SceneNode): number => Math.hypot(node.x - x, node.y - (y ?? node.y));
  const [closest] = nodes.toSorted((a, b) => distance(a) - distance(b));
  return closest && distance(closest) <= Math.max(20, glyph.halfWidth + 6) ? closest : undefined;
}
