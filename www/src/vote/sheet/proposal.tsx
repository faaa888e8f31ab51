// A sheet before it is counted: how it would be read, and the one press that counts it.
import type { ComponentChildren, JSX, RefObject } from "preact";
import type { Finding } from "../../base/core";
import type { GoTo } from "../../shell/text-box";
import { useWords } from "../../words/language";
import { messageText } from "../../words/messages";
import { totalsInWords } from "../sentences";
import type { SheetEditor } from "./editor";
import { Preview } from "./preview";
import { QuestionField } from "./questions";
import { ballotInWords } from "./sentences";
import { SpoiltRows } from "./spoilt";
import { TitleField } from "./summary";
import { TableOptions } from "./table-options";
import { Names, Places, ValueNotes } from "./values";

/** A question or a list on the form says these better. */
const ASKED: Finding["kind"][] = ["noScale", "votedTwice", "spoiltBallots"];

interface ProposalProps {
  editor: SheetEditor;
  goTo: RefObject<GoTo | null>;
  /** Under the heading. */
  children: ComponentChildren;
}

export function Proposal({ editor, goTo, children }: ProposalProps): JSX.Element {
  const words = useWords();
  const t = words.sheet;
  const { form } = editor;
  const { preview, questions, count, error, mayBeInput } = form;
  const awaitsVote = questions[0]?.topic === "vote" && questions[0].isOpen;
  const refusal = error && !awaitsVote && !ASKED.includes(error.finding.kind) ? error : undefined;
  const isAsking = mayBeInput || questions.some(({ isOpen }) => isOpen);
  const answersShowBallots = questions.some(({ isOpen, answers }) => isOpen && answers[0].example);
  const totals = count && { ...count.totals, setAside: count.totals.setAside + count.totals.spoilt };
  const isReady = form.isReady && !mayBeInput;

  return (
    <section class="stage sheet" data-testid="sheet">
      <p class="on-paper">{t.unfinished}</p>
      <div class="reading">
        <h2>{t.check}</h2>
        {children}
        {editor.haveRowsMoved && (
          <p class="question is-open" role="status">
            {t.rowsMoved}
          </p>
        )}
        {preview.length > 0 && <Preview editor={editor} />}
        {!answersShowBallots && count && count.examples.length > 0 && (
          <ul class="examples">
            {count.examples.map((example) => (
              <li key={example.row}>{ballotInWords(words, form.reading, example)}</li>
            ))}
          </ul>
        )}
        {refusal && (
          <div class="refusal" role="alert">
            <p>{messageText(words, refusal)}</p>
          </div>
        )}
        {mayBeInput ? (
          <fieldset class="question is-open">
            <legend>{t.sheetOrInput}</legend>
            <p>{t.bothWays}</p>
            <div class="actions">
              <button type="button" onClick={() => editor.restart({ isSheet: true })}>
                {t.isSheet}
              </button>
              <button type="button" onClick={() => editor.restart({ isSheet: false })}>
                {t.isInput}
              </button>
            </div>
          </fieldset>
        ) : (
          questions.map((question) => (
            <QuestionField key={question.topic} editor={editor} question={question} />
          ))
        )}
        <ValueNotes editor={editor} />
        {count && count.totals.spoilt > 0 && (
          <div class={editor.isSpoiltAside ? "question" : "refusal"} role="alert">
            <h3>{t.spoilt({ count: count.totals.spoilt })}</h3>
            <SpoiltRows form={form} goTo={goTo} />
            <label>
              <input
                type="checkbox"
                checked={editor.isSpoiltAside}
                onChange={({ currentTarget }) => editor.setSpoiltAside(currentTarget.checked)}
              />{" "}
              {t.setAside}
            </label>
          </div>
        )}
        <div class="confirm">
          <button
            type="button"
            class="primary"
            disabled={!isReady}
            onClick={() => editor.setStatus("confirmed")}
          >
            {t.count}
          </button>
          <p class="note" role="status">
            {isAsking ? t.answerFirst : isReady && totals ? totalsInWords(words, totals, t.toCount) : ""}
          </p>
        </div>
      </div>
      <div class="meanings">
        <TitleField editor={editor} />
        <Names editor={editor} />
        <Places editor={editor} />
        <TableOptions editor={editor} />
        <p class="note">{t.privacy}</p>
      </div>
    </section>
  );
}
