// The parts of the explanation column that both problems share.
import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Busy, Failed } from "../controls/busy";
import { IconButton } from "../controls/icon";
import type { Report } from "../core";
import { TakeOut } from "../export/take-out";
import type { Progress } from "../worker/use-job";

interface AnswerCardProps {
  /** The start of the judge's output. */
  preview: string;
  /** Undefined while it is the answer to an earlier input. */
  whole: (() => string) | undefined;
}

export function AnswerCard({ preview, whole }: AnswerCardProps): JSX.Element {
  return (
    <section class="answer">
      <div class="heading">
        <h2>Answer</h2>
        <TakeOut
          labels={{ copy: "Copy the answer", download: "Download the answer" }}
          fileName="answer.txt"
          text={whole}
        />
      </div>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it */}
      <pre data-testid="answer" tabIndex={0}>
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

interface VerdictCardProps {
  check: Progress & { latest?: { value: Report } };
  /** Buttons that lead to the mistake. */
  children?: ComponentChildren;
}

export function VerdictCard({ check, children }: VerdictCardProps): JSX.Element {
  // The last report keeps its room while the next is pending, so that typing does not shake the page.
  const report = check.failure ? undefined : check.latest?.value;
  const card = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    if (document.activeElement?.id === "your-answer") card.current?.scrollIntoView({ block: "nearest" });
  }, [report]);
  return (
    <div class="verdict" role="status" aria-busy={check.isPending}>
      <Busy progress={check} activity="Checking" />
      <Failed progress={check} />
      {report && (
        <section
          class={`card ${report.verdict === "correct" ? "is-right" : "is-wrong"}`}
          ref={card}
          data-testid={check.isPending ? undefined : "verdict"}
        >
          <h2>Your answer: {report.verdict}</h2>
          {report.explanation.map((sentence) => (
            <p key={sentence}>{sentence}</p>
          ))}
          {report.notes.length > 0 && <p class="note">{report.notes.join(" ")}</p>}
          {children}
        </section>
      )}
    </div>
  );
}

interface SelectionCardProps extends WhyProps {
  onClose: () => void;
}

export function SelectionCard({ heading, onClose, children }: SelectionCardProps): JSX.Element {
  return (
    <section class="card" data-testid="selection">
      <div class="heading">
        <h2>{heading}</h2>
        <IconButton icon="close" class="quiet small" label="Clear the selection" onClick={onClose} />
      </div>
      {children}
    </section>
  );
}

export function Rule({
  lines,
}: {
  lines: { text: string; indent: number; isCurrent: boolean }[];
}): JSX.Element {
  // Only a phone folds it, down to the current line.
  const [isUnfolded, setUnfolded] = useState(false);
  return (
    <section class={isUnfolded ? "rule" : "rule is-folded"}>
      <h2>The rule</h2>
      <IconButton
        icon="down"
        class="quiet small"
        label={isUnfolded ? "Show only the current line of the rule" : "Show the whole rule"}
        onClick={() => setUnfolded(!isUnfolded)}
      />
      <ol>
        {lines.map(({ text, indent, isCurrent }) => (
          <li key={text} class={indent ? "indented" : ""} aria-current={isCurrent ? "step" : undefined}>
            {text}
          </li>
        ))}
      </ol>
    </section>
  );
}

/** Says so when a link asks for a step or case that the input does not have. */
export function OutOfRange({
  what,
  asked,
  count,
}: {
  what: string;
  asked?: number;
  count: number;
}): JSX.Element | null {
  if (asked === undefined || (asked >= 1 && asked <= count)) return null;
  return (
    <p class="note">
      This input has no {what} {asked}, so the nearest one is shown.
    </p>
  );
}
