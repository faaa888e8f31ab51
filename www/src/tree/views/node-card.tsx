import type { JSX } from "preact";
import { Sentences } from "../../controls/sentences";
import { useKeys } from "../../controls/use-keys";
import { hasSorted } from "../../numbers";
import { grouped, type Sentence } from "../../sentence";
import { SelectionCard } from "../../shell/cards";
import type { GoTo } from "../../shell/text-box";
import type { Text } from "../../state/text";
import { useJob } from "../../worker/use-job";
import { type Figure, settledIn } from "../model/figure";
import { degree, familyOf, hasChildren, type Rank, type SolvedTree } from "../model/hanging";
import { childrenOf, climbIndexOf } from "../model/pose";
import { branchUnder, decisionAt } from "../model/story";
import { decisionWords, nodeWords, sidesWords } from "../words";

interface NodeCardProps {
  input: Text;
  tree: SolvedTree;
  /** The picture that the node was selected in. All that the card says is true of it. */
  figure: Figure;
  rank: Rank;
  onHang: () => void;
  onFlip: () => void;
  /** Undefined unless there are two trees. */
  onOtherTree?: () => void;
  onShowLine: GoTo;
  onClose: () => void;
}

export function NodeCard({ input, tree, figure, rank, ...on }: NodeCardProps): JSX.Element {
  const { pose, owner } = figure;
  const id = pose.hanging.inorder[rank];
  const place = useJob("placeOfNode", [input, id]).value;
  const hang = degree(pose.hanging, rank) < 3 && (rank !== pose.root || !owner) ? on.onHang : undefined;
  // A flip starts from the best hanging or from the what-if, so it needs the node to have those sides here.
  const canFlip =
    owner !== "yours" &&
    rank < settledIn(figure) &&
    (owner || rank !== pose.root) &&
    hasChildren(pose.hanging, rank);
  const flip = canFlip ? on.onFlip : undefined;
  useKeys({ r: () => hang?.(), f: () => flip?.() });

  return (
    <SelectionCard heading={`Node ${id} · rank ${grouped(rank + 1)}`} onClose={on.onClose}>
      <div class="actions">
        <button type="button" aria-disabled={!hang} onClick={hang}>
          Hang from here
        </button>
        {owner !== "yours" && (
          <button type="button" aria-disabled={!flip} onClick={flip}>
            Flip children
          </button>
        )}
        {on.onOtherTree && (
          <button type="button" onClick={on.onOtherTree}>
            {nodeWords.showIn[owner === "yours" ? "best" : "yours"]}
          </button>
        )}
      </div>
      <p class="note">{owner ? nodeWords.in[owner] : nodeWords.atThisStep}</p>
      <Sentences of={describe(tree, figure, rank)} />
      <p class="source-line">
        {place ? (
          <button type="button" class="link" onClick={() => on.onShowLine(place)}>
            Line {place.line}
          </button>
        ) : (
          "Line …"
        )}{" "}
        <code>{place?.after}</code>
      </p>
    </SelectionCard>
  );
}

function describe(tree: SolvedTree, figure: Figure, rank: Rank): Sentence[] {
  const { pose, owner, strips } = figure;
  const { inorder, swapped } = pose.hanging;
  const id = inorder[rank];
  const isSettled = rank < settledIn(figure);
  const children = childrenOf(pose, rank).map((child) => inorder[child]);
  const [, other] = strips;
  return [
    nodeWords.parent(inorder[pose.parent(rank)], owner !== undefined || (isSettled && rank !== pose.root)),
    ...(isSettled ? sides(tree, figure, rank) : [nodeWords.unsettled(children)]),
    ...(isSettled && hasChildren(pose.hanging, rank) ? [nodeWords.swapped(swapped[rank] === 1)] : []),
    ...(degree(pose.hanging, rank) === 3 ? [nodeWords.cannotBeRoot(id)] : []),
    ...(owner === "best" && rank !== pose.root && hasSorted(tree.optimalRoots, id)
      ? [nodeWords.tiesAsRoot(id)]
      : []),
    ...(other?.owner ? [nodeWords.rankIn(other.owner, grouped(other.order.indexOf(id) + 1))] : []),
  ];
}

function sides(tree: SolvedTree, { pose: { hanging } }: Figure, rank: Rank): Sentence[] {
  const { inorder } = hanging;
  const { left, right } = familyOf(hanging, rank);
  if (hanging !== tree.best) return [nodeWords.children(inorder[left], inorder[right])];
  const index = climbIndexOf(tree, rank);
  if (index === undefined)
    return [sidesWords(inorder[rank], branchUnder(tree, left), branchUnder(tree, right))];
  return [nodeWords.onClimb(inorder[left]), ...decisionWords(decisionAt(tree, index))];
}
