// The choice of the root, step by step, for an exported animation.
import type { JSX } from "preact";
import type { AnimatedStep, Animation } from "../export/animation";
import { SLIDE_MARGIN, SLIDE_PICTURE } from "../export/slide";
import type { SolvedTree } from "../hanging/hanging";
import { LEGEND_ROW, legendOf, legendRows } from "../picture/legend";
import { at } from "../picture/marks";
import { Pane, type PlacedPane, placePanes } from "../picture/pane";
import { fitted } from "../picture/scene/camera";
import { gliding, offsetsFrom } from "../picture/scene/glide";
import type { Words } from "../words/catalogue";
import { stepFigure } from "./figures";
import { stepSentences } from "./sentences";
import { stepAt, stepCount } from "./story";

/** Of a tree's exported pictures too. */
export const FILE_NAME = "reroot-tree";

export function treeAnimation(t: Words, tree: SolvedTree): Animation {
  const { width, height } = SLIDE_PICTURE;
  const camera = fitted(tree.best.inorder.length, width);
  const band = { top: 0, bottom: height - LEGEND_ROW - 4 };
  const count = stepCount(tree);

  function* steps(): Iterable<AnimatedStep> {
    let before: PlacedPane | undefined;
    for (let number = 1; number <= count; number++) {
      const step = stepAt(tree, number);
      const [pane] = placePanes([stepFigure(t.picture, tree, step)], camera, band);
      const offsets = offsetsFrom(before ?? pane, pane);
      const legend = legendRows(legendOf(t.legend, [pane]), SLIDE_MARGIN, width);
      before = pane;
      yield {
        heading: t.tree.headings[step.kind],
        sentences: stepSentences(t, step),
        glides: offsets.size > 0,
        picture: (remaining): JSX.Element => (
          <>
            <Pane {...pane} scene={gliding(pane.scene, offsets, remaining)} labels={t.picture} />
            <g transform={at({ x: 0, y: band.bottom })}>{legend}</g>
          </>
        ),
      };
    }
  }
  return { name: FILE_NAME, count, steps };
}
