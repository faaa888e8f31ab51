import type { JSX } from "preact";
import { Busy, Failed } from "../../controls/busy";
import { Sentences } from "../../controls/sentences";
import { Why } from "../../shell/cards";
import type { WhatIf } from "../../state/workspace";
import type { Job, Progress } from "../../worker/use-job";
import type { SolvedTree } from "../model/hanging";
import { whatIfWords } from "../words";

/** Applies a change. Undefined when nothing is left that differs from the best hanging. */
export function changed(
  whatIf: WhatIf | undefined,
  change: Partial<WhatIf>,
  { best }: SolvedTree,
): WhatIf | undefined {
  const next = { asListed: false, flips: [], ...whatIf, ...change };
  const root = next.root === best.inorder[best.root] ? undefined : next.root;
  return root === undefined && !next.asListed && next.flips.length === 0 ? undefined : { ...next, root };
}

interface WhatIfWhyProps {
  tree: SolvedTree;
  job: Progress;
  /** The one in the picture. */
  shown: Job<"whatIf">["latest"];
  onReset: () => void;
}

export function WhatIfWhy({ tree, job, shown, onReset }: WhatIfWhyProps): JSX.Element {
  const sentences = (): JSX.Element | undefined => {
    if (!shown) return undefined;
    const {
      args,
      value: { hanging, losesAt },
    } = shown;
    const loss =
      losesAt === undefined
        ? undefined
        : { rank: losesAt, found: hanging.inorder[losesAt], best: tree.best.inorder[losesAt] };
    return <Sentences of={whatIfWords({ ...args[1], root: hanging.inorder[hanging.root], loss })} />;
  };
  return (
    <Why heading="What if?">
      {sentences()}
      <Failed progress={job} />
      <button type="button" class="primary" onClick={onReset}>
        Back to the best
      </button>
      <Busy progress={job} activity="Hanging" />
    </Why>
  );
}
