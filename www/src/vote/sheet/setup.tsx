// A sheet as it is being read: its first rows, what each column is taken for, and what keeps it from a result.
import type { JSX, RefObject } from "preact";
import { useState } from "preact/hooks";
import type { SheetChoices, SheetReading } from "../../session/sheet-choices";
import type { SheetReport } from "../../sheet/sheet";
import type { GoTo } from "../../shell/text-box";
import { useWords } from "../../words/language";
import { Hindrance } from "./hindrance";
import { Preview } from "./preview";
import { Merges } from "./summary";

export interface SheetProps {
  report: SheetReport;
  onChoose: (change: SheetChoices) => void;
  goTo: RefObject<GoTo | null>;
}

export function SheetSetup({ onClose, ...props }: SheetProps & { onClose: () => void }): JSX.Element {
  const { report, onChoose } = props;
  const words = useWords();
  const t = words.sheet;
  const { preview, obstacle, question: asked } = report;
  // Nothing is counted, and so nothing reaches the address, until a button says so.
  const [draft, setDraft] = useState(report.reading);
  const question = asked && t.questions[asked];
  const hasResult = !asked && !obstacle;
  const isReady = draft.columns.some((column) => column >= 0);
  const answer = (label: string, change: SheetChoices): JSX.Element => (
    <button
      type="button"
      class={question ? "primary" : ""}
      disabled={change.reading && !isReady}
      onClick={() => onChoose(change)}
    >
      {label}
    </button>
  );
  const countAs = (layout: SheetReading["layout"]): JSX.Element =>
    answer(t.countAs[layout], { reading: { ...draft, layout }, setAside: undefined, ballotRows: undefined });

  return (
    <section class="stage sheet" data-testid="sheet">
      <Hindrance {...props} />
      {preview.length > 0 && (
        <>
          <div role="status">
            <h2>{question?.heading ?? t.howItIsRead}</h2>
            {question && <p>{question.why}</p>}
          </div>
          <div class="actions">
            {asked === "isSheet" ? (
              <>
                {answer(t.isSheet, { isSheet: true })}
                {answer(t.isInput, { isSheet: false })}
              </>
            ) : draft.layout === "choices" ? (
              countAs("choices")
            ) : (
              <>
                {countAs("ranks")}
                {countAs("points")}
              </>
            )}
            {hasResult && (
              <button type="button" class="quiet" onClick={onClose}>
                {words.common.cancel}
              </button>
            )}
          </div>
          <Preview rows={preview} reading={draft} onReading={asked === "isSheet" ? undefined : setDraft} />
          <p class="note">{t.privacy}</p>
          {obstacle && <Merges {...props} />}
        </>
      )}
    </section>
  );
}
