// The frame of a lesson: a few sentences beside a figure to touch.
import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import { clamp } from "../base/numbers";
import { Segments } from "../controls/segments";
import { Sentences } from "../controls/sentences";
import { LANGUAGE_NAMES } from "../program/language";
import { SOLUTIONS } from "../program/solutions";
import type { Actions, Problem } from "../session/workspace";
import { useWords } from "../words/language";
import type { Sentence } from "../words/sentence";
import { openExercise, SIZES } from "./quiz";

export interface Page {
  title: string;
  text: string[];
  figure: JSX.Element;
}

interface LessonProps {
  problem: Problem;
  pages: Page[];
  /** Counted from 1. */
  asked?: number;
  actions: Actions;
}

export function Lesson({ problem, pages, asked, actions }: LessonProps): JSX.Element {
  const t = useWords();
  const number = clamp(asked ?? 1, 1, pages.length);
  const { title, text, figure } = pages[number - 1];
  const turnTo = (page: number): void => {
    actions.edit({ page });
    scrollTo(0, 0);
  };
  const isLast = number === pages.length;
  return (
    <main class="teaching">
      <article class="words" aria-live="polite">
        <p class="note">{t.lesson.position({ number, count: pages.length })}</p>
        <h2>{title}</h2>
        {text.map((paragraph) => (
          <p key={paragraph}>{paragraph}</p>
        ))}
      </article>
      <div class="stage" key={number}>
        {figure}
      </div>
      <div class="onward">
        <button type="button" aria-disabled={number === 1} onClick={() => turnTo(Math.max(1, number - 1))}>
          {t.lesson.previous}
        </button>
        <ol class="dots">
          {pages.map(({ title }, index) => (
            <li key={title}>
              <button
                type="button"
                title={title}
                aria-label={title}
                aria-current={index + 1 === number}
                onClick={() => turnTo(index + 1)}
              />
            </li>
          ))}
        </ol>
        <button
          type="button"
          class="primary"
          onClick={() => (isLast ? openExercise(problem, SIZES[problem].small, actions) : turnTo(number + 1))}
        >
          {isLast ? t.lesson.toPractice : t.lesson.next}
        </button>
      </div>
    </main>
  );
}

/** What a figure says to the reader's last touch. */
export function Reply({ of, isRight }: { of: Sentence[]; isRight?: boolean }): JSX.Element {
  return (
    <div class={`reply ${isRight ? "is-right" : ""}`} role="status">
      <Sentences of={of} />
    </div>
  );
}

export const Choices = ({ children }: { children: ComponentChildren }): JSX.Element => (
  <div class="choices">{children}</div>
);

export function ReferenceCode({ problem }: { problem: Problem }): JSX.Element {
  const languages = ["cpp", "python"] as const;
  const [chosen, choose] = useState(0);
  return (
    <>
      <Choices>
        <Segments
          labels={languages.map((language) => LANGUAGE_NAMES[language])}
          chosen={chosen}
          onChoose={choose}
        />
      </Choices>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it */}
      <pre class="reference" dir="ltr" tabIndex={0}>
        {SOLUTIONS[problem][languages[chosen]]}
      </pre>
    </>
  );
}
