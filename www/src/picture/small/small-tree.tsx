// A tree small enough to touch node by node, fallen or hung, over the cells of its order. It has no camera.
import type { JSX } from "preact";
import { useMemo, useRef } from "preact/hooks";
import { range } from "../../base/numbers";
import { useSize } from "../../base/use-size";
import { type Id, neighboursById, type Rank, type SolvedTree } from "../../hanging/hanging";
import type { Pose } from "../../hanging/pose";
import { useWords } from "../../words/language";
import { FirstBadge } from "../adornments";
import { cellLook, edgeLook, idLook, Label, LOOKS, nodeLook, strong, type Tone } from "../looks";
import { at } from "../marks";
import type { Point } from "../scene/edges";
import { fallenLayout } from "./fallen";
import { CELL_HEIGHT, place } from "./placing";

export interface SmallTreeProps {
  tree: SolvedTree;
  /** Undefined while it lies on the floor. */
  pose?: Pose;
  /** The start of an inorder. Each id moves from its node to its cell. */
  written: ArrayLike<Id>;
  wrongRank?: Rank;
  /** The pose is only a view from its top node, so there is no hook and no order. */
  isUnhung?: boolean;
  toneOf?: (id: Id) => Tone;
  firstOf?: (id: Id) => Id | undefined;
  canPick?: (id: Id) => boolean;
  onPick?: (id: Id) => void;
  /** Is given a way to draw it as a file. */
  exports?: (picture: () => JSX.Element) => JSX.Element;
}

const BADGE_ROOM = 18;

const moved = ({ x, y }: Point): string => `translate(${x}px, ${y}px)`;

export function SmallTree(props: SmallTreeProps): JSX.Element {
  const { best } = props.tree;
  const box = useRef<HTMLDivElement>(null);
  const size = useSize(box);
  const neighbours = useMemo(() => neighboursById(best), [best]);
  const fallen = useMemo(() => fallenLayout(neighbours), [neighbours]);
  const drawing = { ...props, neighbours, fallen };
  return (
    <>
      {size && props.exports?.(() => <Drawing {...drawing} size={size} onPick={undefined} isFile />)}
      <div class="canvas" ref={box} dir="ltr" style={{ "--nodes": best.inorder.length }}>
        {size && <Drawing {...drawing} size={size} />}
      </div>
    </>
  );
}

interface DrawingProps extends SmallTreeProps {
  size: { width: number; height: number };
  neighbours: Id[][];
  fallen: Point[];
  /** It is placed by attributes, which every viewer knows, and not by the styles that let it glide. */
  isFile?: boolean;
}

function Drawing(props: DrawingProps): JSX.Element {
  const t = useWords();
  const { pose, written, wrongRank, isUnhung, toneOf, firstOf, canPick, onPick } = props;
  const { size, neighbours, fallen, isFile } = props;
  const placed = (point: Point, from = point): object =>
    isFile ? { transform: at(point) } : { style: { transform: moved(point), "--from": moved(from) } };
  // A node that is touched needs its size more than a badge needs room.
  const { nodes, radius, cell, cellWidth } = place(fallen, pose, size, firstOf && !canPick ? BADGE_ROOM : 0);
  const ids = range(1, neighbours.length);
  const root = pose?.hanging.inorder[pose.root];
  const cellShape = (tone: Tone): JSX.Element => (
    <rect
      {...cellLook(tone)}
      x={-cellWidth / 2}
      y={-CELL_HEIGHT / 2}
      width={cellWidth}
      height={CELL_HEIGHT}
      rx={5}
    />
  );

  const edge = (a: Id, b: Id): JSX.Element => {
    if (isFile)
      return <path {...edgeLook()} d={`M${nodes[a].x} ${nodes[a].y} ${nodes[b].x} ${nodes[b].y}`} />;
    // A stretched diagonal, since a transform can glide in every browser and a line's ends cannot.
    const [dx, dy] = [nodes[b].x - nodes[a].x, nodes[b].y - nodes[a].y].map((side) =>
      Math.abs(side) < 1 ? 1 : side,
    );
    return (
      <path
        key={`${a} ${b}`}
        {...edgeLook()}
        vector-effect="non-scaling-stroke"
        d="M0 0 1 1"
        style={{ transform: `${moved(nodes[a])} scale(${dx}, ${dy})` }}
      />
    );
  };
  const node = (id: Id): JSX.Element => {
    const first = firstOf?.(id);
    const tone = toneOf?.(id) ?? (id === root ? "root" : "waiting");
    const pick = onPick && (canPick?.(id) ?? true) ? (): void => onPick(id) : undefined;
    const asButton = pick && {
      role: "button" as const,
      tabindex: 0,
      onClick: pick,
      onKeyDown(event: KeyboardEvent): void {
        if (event.key !== "Enter" && event.key !== " ") return;
        event.preventDefault();
        pick();
      },
    };
    return (
      <g key={id} {...placed(nodes[id])}>
        {id === root && !isUnhung && <path {...LOOKS.hook} d={`M0 ${-radius}v-5a3 3 0 1 1 .01 0`} />}
        <g class={`node ${tone}`} data-node={id} {...asButton}>
          <rect
            {...nodeLook(tone)}
            x={-radius}
            y={-radius}
            width={2 * radius}
            height={2 * radius}
            rx={radius}
          />
          <Label {...idLook(tone)}>{id}</Label>
        </g>
        {first !== undefined && (
          <g data-first={id} transform={`translate(0 ${radius + 4})`} font-size={12}>
            <FirstBadge first={first} width={24} height={16} />
          </g>
        )}
      </g>
    );
  };
  return (
    // biome-ignore lint/a11y/useSemanticElements: no HTML element can stand for an SVG
    <svg
      class="small-tree"
      {...LOOKS.picture}
      data-testid="tree"
      role="group"
      aria-label={t.picture.nodes({ nodes: ids.length })}
      font-size={Math.max(11, 0.8 * radius)}
      {...size}
    >
      {isFile && <rect {...LOOKS.paper} {...size} />}
      {pose && !isUnhung && (
        <path
          key={`guides ${pose.hanging.inorder}${pose.root}`}
          class="guides"
          {...LOOKS.guides}
          stroke={strong("waiting")}
          d={Array.from(
            pose.hanging.inorder,
            (id, rank) => `M${nodes[id].x} ${nodes[id].y}V${cell(rank).y}`,
          ).join("")}
        />
      )}
      {ids.flatMap((id) =>
        neighbours[id]
          .filter((other) => other > id)
          .toSorted()
          .map((other) => edge(id, other)),
      )}
      {ids.map(node)}
      {!isUnhung &&
        ids.map((id) => (
          <g key={`empty ${id}`} class="cell waiting" {...placed(cell(id - 1))}>
            {cellShape("waiting")}
          </g>
        ))}
      {Array.from(written, (id, rank) => (
        <g
          key={`cell ${id}`}
          class={`cell is-filled ${rank === wrongRank ? "wrong" : "written"}`}
          {...placed(cell(rank), nodes[id])}
        >
          {cellShape(rank === wrongRank ? "wrong" : "written")}
          <Label>{id}</Label>
        </g>
      ))}
    </svg>
  );
}
