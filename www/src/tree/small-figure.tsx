import type { JSX } from "preact";
import { ExportMenu } from "../export/export-menu";
import { SmallTree, type SmallTreeProps } from "../picture/small/small-tree";

/** The tree of a lesson or a question, under a menu that exports it. */
export const SmallFigure = (props: SmallTreeProps): JSX.Element => (
  <div class="small-figure">
    <SmallTree
      {...props}
      menu={(picture) => <ExportMenu name="reroot-tree" isOff={false} picture={picture} />}
    />
  </div>
);
