import type { JSX } from "preact";
import { Sentences } from "../controls/sentences";
import { useKeys } from "../controls/use-keys";
import { degree, hasChildren, type Rank, type SolvedTree } from "../hanging/hanging";
import { type Figure, settledIn } from "../picture/figure";
import type { Text } from "../session/text";
import { SelectionCard } from "../shell/cards";
import type { GoTo } from "../shell/text-box";
import { useWords } from "../words/language";
import { useJob } from "../worker/use-job";
import { nodeSentences } from "./sentences";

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
  const t = useWords();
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
    <SelectionCard heading={t.node.title({ id, rank: rank + 1 })} onClose={on.onClose}>
      <div class="actions">
        <button type="button" aria-disabled={!hang} onClick={hang}>
          {t.node.hang}
        </button>
        {owner !== "yours" && (
          <button type="button" aria-disabled={!flip} onClick={flip}>
            {t.node.flip}
          </button>
        )}
        {on.onOtherTree && (
          <button type="button" onClick={on.onOtherTree}>
            {t.node.showIn[owner === "yours" ? "best" : "yours"]}
          </button>
        )}
      </div>
      <p class="note">{t.node.in[owner ?? "step"]}</p>
      <Sentences of={nodeSentences(t, tree, figure, rank)} />
      <p class="source-line">
        {place ? (
          <button type="button" class="link" onClick={() => on.onShowLine(place)}>
            {t.node.line(place)}
          </button>
        ) : (
          "…"
        )}{" "}
        <code dir="ltr">{place?.after}</code>
      </p>
    </SelectionCard>
  );
}
