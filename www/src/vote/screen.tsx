import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { useIsFigure } from "../controls/figure";
import { noteWorksheet } from "../session/worksheets";
import { Frame } from "../shell/frame";
import { NoPractice } from "../shell/no-practice";
import type { ScreenProps } from "../shell/screen-props";
import type { GoTo } from "../shell/text-box";
import { useSolving } from "../shell/use-solving";
import { useWords } from "../words/language";
import { EXAMPLES, sheetExample } from "./examples";
import { VoteExplorer } from "./explorer";
import { MAX_PRACTICE_BALLOTS, VotePractice } from "./practice";
import { sheetEditor } from "./sheet/editor";
import { Proposal } from "./sheet/proposal";
import { useResultSheet } from "./sheet/result-sheet";
import { SheetHeading, SheetSummary } from "./sheet/summary";
import { WorksheetPicker } from "./sheet/worksheet-picker";

const JUDGES = {
  "Quera 6315": "https://quera.org/problemset/6315",
};

export function VoteScreen(props: ScreenProps): JSX.Element {
  const t = useWords();
  const { mode, session, actions } = props;
  const isPresented = useIsFigure();
  const { shown, ...reading } = useSolving("vote", session);
  const { votes, form } = shown?.solution ?? {};
  const goTo = useRef<GoTo>(null);
  useResultSheet(reading.fault ? undefined : votes);

  useLayoutEffect(() => noteWorksheet(session), [session]);

  // A judge's input has taken the sheet's place.
  const isSheetGone = votes && !form && !shown?.isOutOfDate && session.sheet?.status !== undefined;
  useLayoutEffect(() => void (isSheetGone && actions.edit({ sheet: undefined })), [isSheetGone]);

  // On a phone the input is far below its proposal. Someone who is typing is left where they are.
  const length = useRef(0);
  useLayoutEffect(() => {
    const before = length.current;
    length.current = shown?.text.value.length ?? 0;
    if (form && !votes && Math.abs(length.current - before) > 1) scrollTo(0, 0);
  }, [shown?.text]);

  if (mode === "practice") {
    const ballots = votes?.ballotBounds.at(-1) ?? 0;
    const why =
      form && !votes ? t.sheet.unfinished : t.practice.tooManyBallots({ most: MAX_PRACTICE_BALLOTS });
    return shown && votes && !shown.isOutOfDate && ballots > 0 && ballots <= MAX_PRACTICE_BALLOTS ? (
      <VotePractice key={shown.text} shown={shown} votes={votes} actions={actions} />
    ) : (
      <NoPractice {...props} problem="vote" reading={reading} why={why} />
    );
  }

  // While a new text is being read, the controls on show belong to the last one.
  const idle = { ...actions, edit() {}, replace() {} };
  const editor =
    form &&
    sheetEditor(form, session.sheet, shown?.text === reading.text ? actions : idle, votes !== undefined);
  const stage = (): JSX.Element | undefined => {
    if (shown && editor && !votes) {
      if (isPresented) return <p class="stage empty">{t.sheet.unfinished}</p>;
      return reading.fault ? undefined : (
        <Proposal editor={editor} goTo={goTo}>
          <WorksheetPicker text={shown.text} actions={actions} />
        </Proposal>
      );
    }
    if (!shown || !votes) return undefined;
    if (votes.decidedBy.length === 0) return <p class="stage empty">{t.vote.noCases}</p>;
    return (
      <VoteExplorer
        shown={shown}
        votes={votes}
        actions={actions}
        heading={editor && <SheetHeading editor={editor} />}
      >
        {editor && <SheetSummary editor={editor} goTo={goTo} />}
        {votes.said?.isSheet === false && (
          <p class="note">
            {t.sheet.readAsInput}{" "}
            <button type="button" class="link" onClick={() => actions.replace({ sheet: undefined })}>
              {t.sheet.change}
            </button>
          </p>
        )}
      </VoteExplorer>
    );
  };
  return (
    <Frame
      {...props}
      problem="vote"
      judges={JUDGES}
      examples={{ ...EXAMPLES, sheet: sheetExample(t) }}
      reading={reading}
      notes={votes?.notes}
      fitsOtherProblem={votes?.fitsOtherProblem}
      headings={reading.fault ? undefined : form?.headings}
      goTo={goTo}
    >
      {stage()}
    </Frame>
  );
}
