import type { JSX } from "preact";
import type { Progress } from "../base/fault";
import { Busy, Failed } from "../controls/busy";
import { Sentences } from "../controls/sentences";
import type { Id, SolvedTree } from "../hanging/hanging";
import type { WhatIf } from "../session/workspace";
import { Why } from "../shell/cards";
import { useWords } from "../words/language";
import type { Job } from "../worker/use-job";
import { whatIfSentences } from "./sentences";

/** Undefined when nothing is left that differs from the best hanging. */
export function withChange(
  whatIf: WhatIf | undefined,
  change: Partial<WhatIf>,
  { best }: SolvedTree,
): WhatIf | undefined {
  const next = { asListed: false, flips: [], ...whatIf, ...change };
  const root = next.root === best.inorder[best.root] ? undefined : next.root;
  return root === undefined && !next.asListed && next.flips.length === 0 ? undefined : { ...next, root };
}

/** A second flip of a node undoes the first. */
export const withFlip = (flips: Id[], id: Id): Id[] =>
  flips.includes(id) ? flips.filter((other) => other !== id) : [...flips, id];

interface WhatIfCardProps {
  tree: SolvedTree;
  job: Progress;
  /** The one in the picture. */
  shown: Job<"whatIf">["latest"];
  onReset: () => void;
}

export function WhatIfCard({ tree, job, shown, onReset }: WhatIfCardProps): JSX.Element {
  const t = useWords();
  return (
    <Why heading={t.whatIf.title}>
      {shown && <Sentences of={whatIfSentences(t, tree, shown.args[1], shown.value)} />}
      <Failed progress={job} />
      <button type="button" class="primary" onClick={onReset}>
        {t.whatIf.back}
      </button>
      <Busy progress={job} activity={t.busy.hanging} />
    </Why>
  );
}
