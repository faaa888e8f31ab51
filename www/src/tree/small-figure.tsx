import type { JSX } from "preact";
import { PictureExports } from "../export/menu";
import { SmallTree, type SmallTreeProps } from "../picture/small/small-tree";
import { FILE_NAME } from "./animation";

/** The tree of a lesson or a question, which Export offers. */
export const SmallFigure = (props: SmallTreeProps): JSX.Element => (
  <div class="small-figure">
    <SmallTree {...props} exports={(picture) => <PictureExports name={FILE_NAME} picture={picture} />} />
  </div>
);
