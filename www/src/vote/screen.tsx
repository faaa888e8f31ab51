import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { SheetChoices } from "../session/sheet-choices";
import { Frame, type ScreenProps } from "../shell/frame";
import { NoPractice } from "../shell/no-practice";
import type { GoTo } from "../shell/text-box";
import { useSolving } from "../shell/use-solving";
import { useWords } from "../words/language";
import { EXAMPLES } from "./examples";
import { VoteExplorer } from "./explorer";
import { MAX_PRACTICE_BALLOTS, VotePractice } from "./practice";
import { SheetSetup } from "./sheet/setup";
import { SheetSummary } from "./sheet/summary";

const JUDGES = {
  "Baekjoon 14184": "https://www.acmicpc.net/problem/14184",
  "Quera 6315": "https://quera.org/problemset/6315",
};

export function VoteScreen(props: ScreenProps): JSX.Element {
  const t = useWords();
  const { mode, session, actions } = props;
  const { shown, ...reading } = useSolving("vote", session);
  const { votes, sheet: report } = shown?.solution ?? {};
  const goTo = useRef<GoTo>(null);
  const [changing, setChanging] = useState<unknown>();

  // An awards night starts before the first ballot, wherever its rehearsal ended.
  const lastMode = useRef(mode);
  useLayoutEffect(() => {
    if (report && mode === "figure" && lastMode.current !== mode)
      actions.edit({ step: undefined, selected: undefined });
    lastMode.current = mode;
  }, [mode]);

  if (mode === "practice") {
    const ballots = votes?.ballotBounds.at(-1) ?? 0;
    const why =
      report && !votes ? t.sheet.unfinished : t.practice.tooManyBallots({ most: MAX_PRACTICE_BALLOTS });
    return shown && votes && !shown.isOutOfDate && ballots > 0 && ballots <= MAX_PRACTICE_BALLOTS ? (
      <VotePractice key={shown.text} shown={shown} votes={votes} actions={actions} />
    ) : (
      <NoPractice {...props} problem="vote" reading={reading} why={why} />
    );
  }

  const onChoose = (change: SheetChoices): void =>
    actions.replace({
      sheet: { ...session.sheet, ...change },
      step: undefined,
      selected: undefined,
      picks: undefined,
    });
  const stage = (): JSX.Element | undefined => {
    if (report && mode === "figure" && !votes) return <p class="stage empty">{t.sheet.unfinished}</p>;
    if (report && mode !== "figure" && (!votes || changing === report)) {
      const key = JSON.stringify([report.reading, report.preview[0]]);
      return (
        <SheetSetup
          key={key}
          report={report}
          onChoose={onChoose}
          goTo={goTo}
          onClose={() => setChanging(undefined)}
        />
      );
    }
    if (!shown || !votes) return undefined;
    if (votes.decidedBy.length === 0) return <p class="stage empty">{t.vote.noCases}</p>;
    return (
      <VoteExplorer shown={shown} votes={votes} actions={actions}>
        {report && (
          <SheetSummary
            report={report}
            onChoose={onChoose}
            goTo={goTo}
            onChange={() => setChanging(report)}
          />
        )}
        {votes.said?.isSheet === false && (
          <p class="note">
            {t.sheet.readAsInput}{" "}
            <button type="button" class="link" onClick={() => onChoose({ isSheet: undefined })}>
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
      examples={EXAMPLES}
      reading={reading}
      notes={votes?.notes}
      fitsOtherProblem={votes?.fitsOtherProblem}
      isSheet={report !== undefined && !reading.fault}
      goTo={goTo}
    >
      {stage()}
    </Frame>
  );
}
