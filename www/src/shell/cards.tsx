// The parts of the explanation column that both problems share.
import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import { Busy, Failed } from "../controls/busy";
import { IconButton } from "../controls/icon";
import type { Report } from "../core";
import { download } from "../export/download";
import type { Progress } from "../worker/use-job";

const COPIED_MS = 1500;

interface AnswerCardProps {
  /** The start of the judge's output. */
  preview: string;
  whole: () => string;
}

export function AnswerCard({ preview, whole }: AnswerCardProps): JSX.Element {
  const [isCopied, setCopied] = useState(false);
  const save = (): void => download("answer.txt", whole());
  const copy = async (): Promise<void> => {
    try {
      await navigator.clipboard.writeText(whole());
      setCopied(true);
      setTimeout(() => setCopied(false), COPIED_MS);
    } catch {
      save();
    }
  };
  return (
    <section class="answer">
      <div class="heading">
        <h2>Answer</h2>
        <button type="button" class="link" aria-label="Copy the answer" onClick={copy}>
          {isCopied ? "Copied" : "Copy"}
        </button>
        <button type="button" class="link" aria-label="Download the answer" onClick={save}>
          Download
        </button>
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
  check: Progress & { value?: Report };
  /** Buttons that lead to the mistake. */
  children?: ComponentChildren;
}

export function VerdictCard({ check, children }: VerdictCardProps): JSX.Element {
  const report = check.value;
  return (
    <div class="verdict" role="status">
      <Busy progress={check} activity="Checking" />
      <Failed progress={check} />
      {report && (
        <section
          class={`card ${report.verdict === "correct" ? "is-right" : "is-wrong"}`}
          data-testid="verdict"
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
  return (
    <section class="rule">
      <h2>The rule</h2>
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
