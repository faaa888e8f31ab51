// The parts of the explanation column that both problems share.

import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { CheckReport, Message } from "../base/core";
import type { Progress } from "../base/fault";
import { Busy, Failed } from "../controls/busy";
import { IconButton } from "../controls/icon";
import { TextExports } from "../export/menu";
import { useWords } from "../words/language";
import { faultText, messageText } from "../words/messages";

interface AnswerCardProps {
  /** The start of the judge's output. */
  preview: string;
  /** Undefined while it is the answer to an earlier input. */
  whole: (() => string) | undefined;
}

export function AnswerCard({ preview, whole }: AnswerCardProps): JSX.Element {
  const t = useWords();
  const mayScroll = preview.length > 60 || preview.trim().split("\n").length > 2;
  return (
    <section class="answer">
      <h2>{t.cards.answer}</h2>
      <TextExports
        labels={{ copy: t.cards.copyAnswer, download: t.cards.downloadAnswer }}
        fileName="answer.txt"
        text={whole}
      />
      <pre data-testid="answer" dir="ltr" tabIndex={mayScroll ? 0 : undefined}>
        {preview}
      </pre>
    </section>
  );
}

interface WhyProps {
  heading: string;
  children: ComponentChildren;
}

export function Why({ heading, children }: WhyProps): JSX.Element {
  return (
    <section class="why" data-testid="why" aria-live="polite" aria-atomic="true">
      <h2>{heading}</h2>
      {children}
    </section>
  );
}

const TONES: Partial<Record<CheckReport["verdict"], string>> = {
  correct: "is-right",
  presentation: "is-nearly-right",
};

interface VerdictCardProps {
  check: Progress & { latest?: { value: CheckReport } };
  onTestMore: () => void;
  /** Buttons that lead to the mistake. */
  children?: ComponentChildren;
}

export function VerdictCard({ check, onTestMore, children }: VerdictCardProps): JSX.Element {
  const t = useWords();
  // The last report keeps its room while the next is pending, so that typing does not shake the page.
  const report = check.fault ? undefined : check.latest?.value;
  const card = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    if (document.activeElement?.id === "your-answer") card.current?.scrollIntoView({ block: "nearest" });
  }, [report]);
  return (
    <div class="verdict" role="status" aria-busy={check.isPending}>
      <Busy progress={check} activity={t.busy.checking} />
      <Failed progress={check} />
      {report && (
        <section
          class={`card ${TONES[report.verdict] ?? "is-wrong"}`}
          ref={card}
          data-testid={check.isPending ? undefined : "verdict"}
        >
          <h2>{t.yours.verdict[report.verdict]}</h2>
          {report.unreadable && <p>{faultText(t, { kind: "refused", ...report.unreadable })}</p>}
          {report.explanation.map((message) => (
            <p key={message.finding.kind}>{messageText(t, message)}</p>
          ))}
          <Notes notes={report.notes} />
          {children}
          {report.verdict === "correct" && (
            <p class="test-more">
              {t.program.oneInput}{" "}
              <button type="button" class="link" onClick={onTestMore}>
                {t.program.testMore}
              </button>
            </p>
          )}
        </section>
      )}
    </div>
  );
}

export function Notes({ notes }: { notes: Message[] }): JSX.Element | null {
  const t = useWords();
  return notes.length > 0 ? (
    <p class="note">{notes.map((note) => messageText(t, note)).join(t.gap)}</p>
  ) : null;
}

interface SelectionCardProps extends WhyProps {
  onClose: () => void;
}

export function SelectionCard({ heading, onClose, children }: SelectionCardProps): JSX.Element {
  const t = useWords();
  return (
    <section class="card" data-testid="selection">
      <div class="heading">
        <h2>{heading}</h2>
        <IconButton icon="close" class="quiet small" label={t.cards.clearSelection} onClick={onClose} />
      </div>
      {children}
    </section>
  );
}

interface RuleProps {
  /** By name, in order. */
  lines: Record<string, string>;
  indented?: string[];
  current?: string;
  isUnfolded?: boolean;
}

export function Rule({ lines, indented, current, isUnfolded }: RuleProps): JSX.Element {
  const t = useWords();
  return (
    <details
      class="rule"
      open={isUnfolded}
      onToggle={({ currentTarget: rule }) =>
        rule.open && !isUnfolded && rule.scrollIntoView({ block: "nearest" })
      }
    >
      <summary>{t.cards.rule}</summary>
      <ol>
        {Object.entries(lines).map(([name, text]) => (
          <li
            key={name}
            class={indented?.includes(name) ? "indented" : ""}
            aria-current={name === current ? "step" : undefined}
          >
            {text}
          </li>
        ))}
      </ol>
    </details>
  );
}

interface OutOfRangeProps {
  note: (fields: { asked: number }) => string;
  asked?: number;
  count: number;
}

/** Says so when a link asks for a step, a case or a node that the input does not have. */
export function OutOfRange({ note, asked, count }: OutOfRangeProps): JSX.Element | null {
  if (asked === undefined || (asked >= 1 && asked <= count)) return null;
  return <p class="note">{note({ asked })}</p>;
}
