import type { JSX } from "preact";
import { Segments } from "../../controls/segments";
import { firstOf, type Id } from "../../hanging/hanging";
import { restingPose } from "../../hanging/pose";
import type { Text } from "../../session/text";
import type { WhatIf } from "../../session/workspace";
import { Choices, Reply, useTouches } from "../../teach/lesson";
import { useWords } from "../../words/language";
import { firstIs } from "../../words/sentence";
import { lossSentence } from "../sentences";
import { SmallFigure } from "../small-figure";
import { useHanging } from "./use-hanging";

export interface Dilemma {
  name: string;
  input: Text;
  /** The nodes whose `first` decides it. */
  weighed?: Id[];
  /** By their labels. */
  choices: Record<string, WhatIf>;
}

/** Small trees, each of which can be hung in two ways. */
export function Alternatives({ dilemmas }: { dilemmas: Dilemma[] }): JSX.Element {
  const t = useWords();
  const [[dilemma = 0, side = 0], choose] = useTouches();
  const [shown, choice] = [dilemma % dilemmas.length, side % 2];
  const { input, weighed, choices } = dilemmas[shown];
  const { tree, tried } = useHanging(input, Object.values(choices)[choice]);
  return (
    <>
      <Choices>
        {dilemmas.length > 1 && (
          <Segments
            labels={dilemmas.map(({ name }) => name)}
            chosen={shown}
            onChoose={(next) => choose([next, 0])}
          />
        )}
        <Segments labels={Object.keys(choices)} chosen={choice} onChoose={(next) => choose([shown, next])} />
      </Choices>
      {tree && tried ? (
        <SmallFigure
          key={input}
          tree={tree}
          pose={restingPose(tried.hanging)}
          written={tried.hanging.inorder}
          wrongRank={tried.losesAt}
          firstOf={(id) => (weighed?.includes(id) ? firstOf(tree, id) : undefined)}
        />
      ) : (
        <div class="canvas" />
      )}
      {tree && weighed && (
        <p class="weighed" dir="ltr">
          {weighed.map((id) => firstIs(id, firstOf(tree, id))).join(", ")}
        </p>
      )}
      <Reply
        of={tree && tried ? [lossSentence(t, tree, tried.hanging.inorder) ?? t.lesson.smallest] : []}
        isRight={tried && tried.losesAt === undefined}
      />
    </>
  );
}
