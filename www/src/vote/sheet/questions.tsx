// Where the cells fit several readings: each answer, with what it does to a ballot.
import type { JSX } from "preact";
import type { Answer, Question, Topic } from "../../base/core";
import { chosenAnswer } from "../../session/sheet";
import type { Words } from "../../words/catalogue";
import { useWords } from "../../words/language";
import type { SheetEditor } from "./editor";
import { ballotInWords, rowName } from "./sentences";

export function QuestionField({
  editor,
  question,
}: {
  editor: SheetEditor;
  question: Question;
}): JSX.Element {
  const words = useWords();
  const { topic, answers, isOpen } = question;
  const { reading, count } = editor.form;
  const repeats = topic === "repeats" ? (count?.repeatVoters ?? []) : [];
  const t = words.sheet.questions;
  const heading =
    topic === "footer"
      ? t.footer({ row: rowName(words, reading, Number(answers[0].label)) })
      : topic === "repeats"
        ? t.repeats({ count: count?.totals.repeatVoters ?? 0 })
        : t[topic];
  return (
    <fieldset class={isOpen ? "question is-open" : "question"}>
      <legend>{heading}</legend>
      {repeats.length > 0 && (
        // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it
        <ul tabIndex={0}>
          {repeats.map(({ voter, rows }) => (
            <li key={voter}>
              <bdi>{voter}</bdi>{" "}
              <span class="note">{rows.map((row) => rowName(words, reading, row)).join(" · ")}</span>
            </li>
          ))}
        </ul>
      )}
      <div class="answers">
        {answers.map((answer, index) => (
          <label key={index}>
            <input
              type="radio"
              name={topic}
              checked={index === chosenAnswer(question, editor.reading)}
              onChange={() => editor.answer(question, answer)}
            />
            <span>
              <bdi>{answerName(words, topic, answer, answers)}</bdi>
              {answer.example && <small>{ballotInWords(words, answer.reading, answer.example)}</small>}
            </span>
          </label>
        ))}
      </div>
    </fieldset>
  );
}

export function answerName(
  { sheet: t }: Words,
  topic: Topic,
  { reading, label }: Answer,
  all: Answer[],
): string {
  switch (topic) {
    case "vote":
      if (all.some((other) => other.reading.transposed !== reading.transposed))
        return reading.transposed ? t.answers.votersInColumns : t.answers.votersInRows;
      if (!reading.only && all.some((other) => other.reading.only)) return t.answers.allAwards;
      return label || t.answers.columns({ letters: reading.columns?.filter(Boolean).join(", ") ?? "" });
    case "scale":
      return reading.scale === "points" ? t.answers.points({ best: Number(label) }) : t.answers.ranks;
    case "weight":
      return reading.weight ? t.answers.weight({ column: label || reading.weight }) : t.answers.once;
    case "footer":
      return (reading.lastRow ?? 0) < Number(label) ? t.answers.footer : t.answers.noFooter;
    case "repeats":
      return t.answers[reading.repeats ?? "all"];
  }
}
