import type { JSX } from "preact";
import { Sentences } from "../../controls/sentences";
import { useKeys } from "../../controls/use-keys";
import { hasSorted } from "../../numbers";
import { grouped, type Sentence } from "../../sentence";
import { SelectionCard } from "../../shell/cards";
import { fitsInBox } from "../../shell/text-box";
import { useJob } from "../../worker/use-job";
import { degree, type Hanging, NO_RANK, type Rank, type SolvedTree } from "../model/hanging";
import { climbIndexOf, type Pose } from "../model/pose";
import { branchUnder, decisionAt } from "../model/story";
import { decisionWords, nodeWords, sidesWords } from "../words";

interface NodeCardProps {
  input: string;
  tree: SolvedTree;
  /** The one in the picture, which need not be the best. */
  pose: Pose;
  rank: Rank;
  onHang: () => void;
  onFlip: () => void;
  onShowLine: (line: number, column: number) => void;
  onClose: () => void;
}

export function NodeCard({
  input,
  tree,
  pose,
  rank,
  onHang,
  onFlip,
  onShowLine,
  onClose,
}: NodeCardProps): JSX.Element {
  const { hanging } = pose;
  const id = hanging.inorder[rank];
  const place = useJob("placeOfNode", [input, id]).value;
  const canBeRoot = degree(hanging, rank) < 3;
  const hasChildren = hanging.left[rank] !== NO_RANK || hanging.right[rank] !== NO_RANK;
  const hang = canBeRoot && rank !== pose.root ? onHang : undefined;
  const flip = hasChildren ? onFlip : undefined;
  useKeys({ r: () => hang?.(), f: () => flip?.() });

  const sentences = [
    ...childrenWords(tree, hanging, rank),
    ...(hasChildren ? [nodeWords.swapped(hanging.swapped[rank] === 1)] : []),
    ...(canBeRoot ? [] : [nodeWords.cannotBeRoot(id)]),
    ...(hanging === tree.best && rank !== hanging.root && hasSorted(tree.optimalRoots, id)
      ? [nodeWords.tiesAsRoot(id)]
      : []),
  ];
  return (
    <SelectionCard heading={`Node ${id} · rank ${grouped(rank + 1)}`} onClose={onClose}>
      <div class="actions">
        <button type="button" aria-disabled={!hang} onClick={hang}>
          Hang from here
        </button>
        <button type="button" aria-disabled={!flip} onClick={flip}>
          Flip children
        </button>
      </div>
      <p class="note">{hanging === tree.best ? nodeWords.inBest : nodeWords.inWhatIf}</p>
      <Sentences of={sentences} />
      <p class="source-line">
        {place && fitsInBox(input) ? (
          <button type="button" class="link" onClick={() => onShowLine(place.line, place.column)}>
            Line {place.line}
          </button>
        ) : (
          `Line ${place?.line ?? "…"}`
        )}{" "}
        <code>{place?.after}</code>
      </p>
    </SelectionCard>
  );
}

function childrenWords(tree: SolvedTree, hanging: Hanging, rank: Rank): Sentence[] {
  const { inorder, left, right } = hanging;
  if (hanging !== tree.best) return [nodeWords.children(inorder[left[rank]], inorder[right[rank]])];
  const index = climbIndexOf(tree, rank);
  if (index === undefined)
    return [sidesWords(inorder[rank], branchUnder(tree, left[rank]), branchUnder(tree, right[rank]))];
  return [nodeWords.onClimb(inorder[left[rank]]), ...decisionWords(decisionAt(tree, index))];
}
