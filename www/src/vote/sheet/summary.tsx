// Around the leaderboard of a sheet: its title, its other votes, and how it was read.
import type { JSX, RefObject } from "preact";
import { Segments } from "../../controls/segments";
import { chosenAnswer } from "../../session/sheet";
import type { GoTo } from "../../shell/text-box";
import { useWords } from "../../words/language";
import type { SheetEditor } from "./editor";
import { answerName } from "./questions";
import { ballotInWords } from "./sentences";
import { SpoiltRows } from "./spoilt";
import { ValueNotes } from "./values";

const LONGEST_TITLE = 200;

export function TitleField({ editor }: { editor: SheetEditor }): JSX.Element {
  return (
    <label class="title-field">
      {useWords().sheet.voteTitle}
      <input
        dir="auto"
        maxLength={LONGEST_TITLE}
        value={editor.title}
        onInput={({ currentTarget }) => editor.setTitle(currentTarget.value)}
      />
    </label>
  );
}

export function SheetHeading({ editor }: { editor: SheetEditor }): JSX.Element {
  const words = useWords();
  const [question] = editor.form.questions;
  const answers = question?.topic === "vote" ? question.answers : [];
  // Two ways to read the same columns are not two votes.
  const columns = answers.flatMap(({ reading: { columns = [], only } }) =>
    columns.filter(Boolean).map((column) => `${column} ${only}`),
  );
  const votes = new Set(columns).size === columns.length ? answers : [];
  if (!editor.title.trim() && votes.length === 0) return <span />;
  return (
    <div class="sheet-heading">
      {editor.title.trim() && <h2 dir="auto">{editor.title}</h2>}
      {votes.length > 0 && (
        <Segments
          labels={votes.map((vote) => answerName(words, "vote", vote, votes))}
          chosen={chosenAnswer(question, editor.reading)}
          onChoose={(index) => editor.answer(question, votes[index])}
        />
      )}
    </div>
  );
}

export function SheetSummary({
  editor,
  goTo,
}: {
  editor: SheetEditor;
  goTo: RefObject<GoTo | null>;
}): JSX.Element {
  const words = useWords();
  const t = words.sheet;
  const { form } = editor;
  const [example] = form.count?.examples ?? [];
  const spoilt = form.count?.totals.spoilt ?? 0;
  return (
    <section class="card sheet-summary" data-testid="sheet">
      <div class="heading">
        <h2>{t.howItIsRead}</h2>
        <button type="button" class="link" onClick={() => editor.setStatus("draft")}>
          {t.change}
        </button>
      </div>
      {example && <p>{ballotInWords(words, form.reading, example)}</p>}
      {spoilt > 0 && (
        <details>
          <summary>{t.spoilt({ count: spoilt })}</summary>
          <SpoiltRows form={form} goTo={goTo} />
        </details>
      )}
      <ValueNotes editor={editor} />
      <TitleField editor={editor} />
    </section>
  );
}
