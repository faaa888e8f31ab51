// The frame of a lesson: a few sentences beside a figure to touch.
import { type ComponentChildren, createContext, type JSX } from "preact";
import { useContext } from "preact/hooks";
import { clamp } from "../base/numbers";
import { FigureCorner } from "../controls/figure";
import { Segments } from "../controls/segments";
import { Sentences } from "../controls/sentences";
import { useKeys } from "../controls/use-keys";
import { LANGUAGE_NAMES } from "../search/language";
import { SOLUTIONS } from "../search/solutions";
import type { Actions } from "../session/actions";
import type { Problem, Session } from "../session/workspace";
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
  session: Session;
  actions: Actions;
}

type Touches = [touches: number[], set: (touches: number[]) => void];

const TouchContext = createContext<Touches>([[], () => {}]);

/** A figure's state, which is in the session, so that Present and links have it. A link may hold any numbers. */
export const useTouches = (): Touches => useContext(TouchContext);

/** For a figure that has only one choice to make. */
export function useChoice(count: number): [chosen: number, choose: (index: number) => void] {
  const [[index = 0], set] = useTouches();
  return [index % count, (next) => set([next])];
}

export function Lesson({ problem, pages, session, actions }: LessonProps): JSX.Element {
  const t = useWords();
  const number = clamp(session.page ?? 1, 1, pages.length);
  const { title, text, figure } = pages[number - 1];
  const turnTo = (page: number): void => {
    if (page === number || !pages[page - 1]) return;
    actions.edit({ page, touches: undefined });
    scrollTo(0, 0);
  };
  // What a presenter's clicker sends.
  useKeys({ PageUp: () => turnTo(number - 1), PageDown: () => turnTo(number + 1) });
  const corner = useContext(FigureCorner);
  const practise = (): Promise<void> => openExercise(problem, SIZES[problem].small, actions, "practice");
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
        <TouchContext value={[session.touches ?? [], (touches) => actions.edit({ touches })]}>
          {figure}
        </TouchContext>
      </div>
      <div class="onward">
        <button type="button" aria-disabled={number === 1} onClick={() => turnTo(number - 1)}>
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
          aria-disabled={isLast && corner !== undefined}
          onClick={isLast && !corner ? practise : () => turnTo(number + 1)}
        >
          {isLast && !corner ? t.lesson.toPractice : t.lesson.next}
        </button>
      </div>
      {corner}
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
  const [chosen, choose] = useChoice(languages.length);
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
