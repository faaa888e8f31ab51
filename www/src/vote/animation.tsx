// The count of a case, step by step, for an exported animation.
import type { JSX } from "preact";
import { FaultError } from "../base/fault";
import type { AnimatedStep, Animation } from "../export/animation";
import { SLIDE_PICTURE } from "../export/slide";
import type { Words } from "../words/catalogue";
import { run } from "../worker/queue";
import { type Board, boardAt, rowsOn } from "./board";
import { BoardPicture } from "./board-picture";
import { stepAt, stepCount } from "./replay";
import { heading, stepSentences } from "./sentences";
import { questionOf, type View } from "./use-replay";

/** The leaders. More would not be readable. */
const ROWS = 8;

export function countAnimation(t: Words, { input, voteCase }: View, name: string): Animation {
  const count = stepCount(voteCase);

  async function* steps(): AsyncIterable<AnimatedStep> {
    let before: Board | undefined;
    for (let number = 1; number <= count; number++) {
      const view = { input, voteCase, step: stepAt(voteCase, number), page: 0 };
      const { value: tally, fault } = await run("tally", input, { ...questionOf(view), rows: [0, ROWS] });
      if (fault) throw new FaultError(fault);
      const board = boardAt({ ...view, tally });
      // A logo that was not among them comes from below.
      const lags = board.rows.map(({ id }, index) => {
        const from = before?.rows.findIndex((row) => row.id === id) ?? index;
        return (from < 0 ? board.rows.length - 1 : from) - index;
      });
      const caption = [
        ...(board.hasNames ? [] : [t.vote.caseNumber(voteCase)]),
        ...(tally.logos > ROWS ? [t.board.rows(rowsOn(voteCase, 0, tally))] : []),
      ].join(" · ");
      before = board;
      yield {
        heading: heading(t, view.step, voteCase),
        sentences: stepSentences(t, view.step, voteCase, tally),
        glides: lags.some(Boolean),
        picture: (remaining): JSX.Element => (
          <BoardPicture
            title={voteCase.count?.title}
            caption={caption}
            board={board}
            size={SLIDE_PICTURE}
            lags={lags.map((lag) => lag * remaining)}
          />
        ),
      };
    }
  }
  return { name, count, steps };
}
