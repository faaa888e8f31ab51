// The frame of practice: a question, the student's pick, what it leads to, and at the end a score.
import type { ComponentChildren, JSX } from "preact";
import { useContext, useLayoutEffect, useRef, useState } from "preact/hooks";
import { ignoreSecondTap } from "../controls/double-tap";
import { FigureCorner } from "../controls/figure";
import type { Actions } from "../session/actions";
import type { Mode } from "../session/modes";
import { textOf } from "../session/text";
import { type Problem, type Session, sessionOf } from "../session/workspace";
import { useWords } from "../words/language";
import { run } from "../worker/queue";

/** Nodes, or ballots a case. */
export const SIZES = {
  tree: { small: 9, medium: 13, large: 18 },
  vote: { small: 3, medium: 5, large: 8 },
};

/** It leaves the mode alone unless given one, since the user may change that while it is being made. */
export async function openExercise(
  problem: Problem,
  size: number,
  actions: Actions,
  mode?: Mode,
): Promise<void> {
  const [seed] = crypto.getRandomValues(new Uint32Array(1));
  const { value } = await run("exercise", problem === "tree", size, seed);
  if (value) actions.replace({ exercise: textOf(value), picks: undefined }, mode);
}

export interface Turn {
  /** The question on show, from 0. One past the last for the score. */
  index: number;
  /** Undefined until it is answered. */
  pick?: number[];
  picks: number[][];
  answer: (pick: number[]) => void;
  next: () => void;
  restart: () => void;
}

/** The picks are in the session, so that a reload keeps them. */
export function useTurn({ picks = [] }: Session, actions: Actions): Turn {
  const [index, setIndex] = useState(picks.length);
  return {
    index,
    pick: picks[index],
    picks,
    answer: (pick) => picks.length === index && actions.edit({ picks: [...picks, pick] }),
    next: () => setIndex(index + 1),
    restart(): void {
      actions.edit({ picks: undefined });
      setIndex(0);
    },
  };
}

interface PracticeFrameProps {
  problem: Problem;
  session: Session;
  actions: Actions;
  figure?: ComponentChildren;
  children: ComponentChildren;
}

export function PracticeFrame({
  problem,
  session,
  actions,
  figure,
  children,
}: PracticeFrameProps): JSX.Element {
  const t = useWords();
  const { exercise } = session;
  return (
    <main class="teaching is-practice" onClickCapture={ignoreSecondTap}>
      <div class="words">{children}</div>
      <div class="stage">{figure}</div>
      {useContext(FigureCorner) ?? (
        <div class="onward new-exercise">
          <span>{t.practice.newExercise}</span>
          {Object.entries(SIZES[problem]).map(([name, size]) => (
            <button type="button" key={name} onClick={() => openExercise(problem, size, actions)}>
              {t.practice.sizes[name as keyof typeof SIZES.tree]}
            </button>
          ))}
          {exercise && (
            <p>
              <button
                type="button"
                class="link"
                onClick={() => actions.replace({ exercise: undefined, picks: undefined })}
              >
                {t.practice.ownInput}
              </button>
              <button
                type="button"
                class="link"
                onClick={() => actions.open({ problem, session: sessionOf(exercise), mode: "explore" })}
              >
                {t.practice.takeAsInput}
              </button>
            </p>
          )}
        </div>
      )}
    </main>
  );
}

interface QuestionProps {
  turn: Turn;
  count: number;
  /** For each pick so far, whether each of its parts was right. */
  marks: boolean[][];
  prompt?: string;
  /** Buttons to answer with. */
  choices?: ComponentChildren;
  /** What the pick leads to. */
  children?: ComponentChildren;
}

export function Question({ turn, count, marks, prompt, choices, children }: QuestionProps): JSX.Element {
  const t = useWords().practice;
  const { index, pick } = turn;
  const onward = useRef<HTMLButtonElement>(null);
  const heading = useRef<HTMLHeadingElement>(null);
  const isFirstShown = useRef(true);
  // What was pressed is gone, and the keyboard must not fall back to the top of the page.
  useLayoutEffect(() => {
    if (!isFirstShown.current) (pick ? onward : heading).current?.focus();
    isFirstShown.current = false;
  }, [index, pick]);

  if (index >= count) {
    const all = marks.flat();
    return (
      <>
        <h2 ref={heading} tabIndex={-1} data-testid="score">
          {t.score({ right: all.filter(Boolean).length, count: all.length })}
        </h2>
        <p>{t.homework}</p>
        <div class="actions">
          <button type="button" onClick={turn.restart}>
            {t.again}
          </button>
        </div>
      </>
    );
  }
  const isRight = marks[index]?.every(Boolean);
  return (
    <>
      <p class="note">{t.position({ number: index + 1, count })}</p>
      <h2 ref={heading} tabIndex={-1}>
        {prompt}
      </h2>
      {!pick && choices}
      <div role="status">
        {pick && (
          <section class={`card ${isRight ? "is-right" : "is-wrong"}`} data-testid="feedback">
            <h3>{isRight ? t.right : marks[index].includes(true) ? t.halfRight : t.wrong}</h3>
            {children}
          </section>
        )}
      </div>
      {pick && (
        <div class="actions">
          <button type="button" class="primary" ref={onward} onClick={turn.next}>
            {index + 1 < count ? t.next : t.toScore}
          </button>
        </div>
      )}
    </>
  );
}
