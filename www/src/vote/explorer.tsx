import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import type { PageVotes } from "../base/core";
import { clamp, range } from "../base/numbers";
import { Busy, Failed } from "../controls/busy";
import { Find } from "../controls/find";
import { Sentences } from "../controls/sentences";
import { Transport } from "../controls/transport";
import { useKeys } from "../controls/use-keys";
import { usePlayer } from "../controls/use-player";
import { isBlank } from "../session/text";
import type { Actions } from "../session/workspace";
import { AnswerCard, OutOfRange, Rule, SelectionCard, VerdictCard, Why } from "../shell/cards";
import { Explanation } from "../shell/explanation";
import type { Shown } from "../shell/use-solving";
import { useWords } from "../words/language";
import { run } from "../worker/queue";
import { useJob } from "../worker/use-job";
import { BallotStrip, VotesForLogo } from "./ballots";
import { boardAt, pageRows } from "./board";
import { CasePicker } from "./case-picker";
import { VoteExports } from "./exports";
import { caseAt, stepAt, stepCount } from "./replay";
import { heading, logoSentences, stepSentences } from "./sentences";
import { Standings } from "./standings";
import { questionOf, useReplay } from "./use-replay";

/** More may need scrolling. */
const ROWS_IN_VIEW = 8;
const PREVIEW = { lines: 100, winners: 100 };

interface VoteExplorerProps {
  /** With at least one case. */
  shown: Shown<"vote">;
  actions: Actions;
}

/** The stage and the explanation of a solved vote. */
export function VoteExplorer({ shown, actions }: VoteExplorerProps): JSX.Element {
  const t = useWords();
  const { text: input, solution: votes, session, isOutOfDate } = shown;
  const check = useJob("checkVote", isBlank(session.answer) ? undefined : [input, session.answer]);
  const wrongCase = check.value?.case === undefined ? undefined : check.value.case + 1;
  const cases = votes.decidedBy.length;
  const caseNumber = clamp(session.case ?? wrongCase ?? 1, 1, cases);
  const voteCase = useMemo(() => caseAt(votes, caseNumber), [votes, caseNumber]);
  const count = stepCount(voteCase);
  const stepNumber = clamp(session.step ?? count, 1, count);
  const asked = useMemo(() => stepAt(voteCase, stepNumber), [voteCase, stepNumber]);
  const player = usePlayer(stepNumber, count, isOutOfDate, (step) => actions.edit({ step }));

  // The logo that shows the answer's mistake is selected, until the user chooses.
  const [chosenAfter, setChosenAfter] = useState<unknown>();
  const blamed = caseNumber === wrongCase && chosenAfter !== check.value ? check.value?.logo : undefined;
  const select = (logo: number | undefined): void => {
    setChosenAfter(check.value);
    actions.edit({ selected: logo });
  };
  useKeys({ Escape: () => select(undefined) });

  // Each step starts at the top, where the leaders are.
  const [paging, setPaging] = useState({ step: asked, page: 0 });
  const page = paging.step === asked ? paging.page : 0;
  const showPage = (page: number): void => setPaging({ step: asked, page });
  const view = { input, voteCase, step: asked, page, selected: session.selected ?? blamed };
  const [moment, counting] = useReplay(view);
  const [finds, setFinds] = useState(0);
  const pageToSelected = (): void => {
    const row = moment?.tally.selected?.row;
    if (row !== undefined) showPage(Math.floor(row / pageRows(voteCase)));
  };
  useLayoutEffect(pageToSelected, [moment?.selected, finds]);
  useLayoutEffect(() => void (moment?.step.kind === "ballot" && pageToSelected()), [moment?.step]);

  if (!moment) {
    return (
      <div class="stage empty">
        <Busy progress={counting} activity={t.busy.counting} />
        <Failed progress={counting} />
      </div>
    );
  }

  const { step, tally, selected } = moment;
  const board = boardAt(moment.voteCase, step, tally, moment.page);
  const showCase = (number: number): void =>
    actions.edit({ case: number, step: undefined, selected: undefined });
  const find = async (query: string): Promise<string | undefined> => {
    const { value: logo } = await run("readNumber", query);
    if (logo === undefined) return t.vote.notAnId;
    const { value } = await run("tally", input, { ...questionOf(view), rows: [0, 0], selected: logo });
    if (!value?.selected) return t.vote.notFound;
    select(logo);
    setFinds(finds + 1);
  };
  const ballots = { voteCase: moment.voteCase, step, selected, onBallot: player.goTo };

  return (
    <>
      <div class="stage">
        <div class="toolbar">
          {cases > 1 ? <CasePicker votes={votes} current={caseNumber} onCase={showCase} /> : <span />}
          <Find
            label={t.vote.find}
            placeholder={t.vote.findPlaceholder}
            subject={asked}
            isNeeded={tally.logos > ROWS_IN_VIEW}
            onFind={find}
          />
          <VoteExports
            moment={moment}
            board={board}
            hasOtherCases={cases > 1}
            isOutOfDate={isOutOfDate || moment.voteCase !== voteCase}
          />
        </div>
        <Standings moment={moment} board={board} finds={finds} onSelect={select} onPage={showPage} />
        <BallotStrip {...ballots} />
        <Transport player={player} />
      </div>
      <Explanation
        subjects={{
          verdict: asked.kind === "result" ? check.value : undefined,
          why: asked,
          selection: view.selected,
        }}
      >
        <AnswerCard preview={preview(votes)} whole={isOutOfDate ? undefined : () => wholeAnswer(votes)} />
        <OutOfRange note={t.vote.noSuchCase} asked={session.case} count={cases} />
        <OutOfRange note={t.steps.noSuchStep} asked={session.step} count={count} />
        <VerdictCard check={check} onTestMore={() => actions.setMode("bug")}>
          {wrongCase !== undefined && wrongCase !== caseNumber && (
            <button type="button" onClick={() => showCase(wrongCase)}>
              {t.vote.goToCase({ number: wrongCase })}
            </button>
          )}
        </VerdictCard>
        <Why heading={heading(t, step, moment.voteCase)}>
          <Sentences of={stepSentences(t, step, moment.voteCase, tally)} />
        </Why>
        <Busy progress={counting} activity={t.busy.counting} />
        <Failed progress={counting} />
        <div class="selection" aria-live="polite">
          {selected !== undefined && (
            <SelectionCard heading={t.logo.title({ id: selected })} onClose={() => select(undefined)}>
              <Sentences of={logoSentences(t, tally, step)} />
              <VotesForLogo {...ballots} />
            </SelectionCard>
          )}
        </div>
        <Rule lines={t.vote.rule} current={step.kind} />
        {selected === undefined && <p class="note tip">{t.vote.tip}</p>}
      </Explanation>
    </>
  );
}

const wholeAnswer = (votes: PageVotes): string =>
  range(1, votes.decidedBy.length + 1)
    .map((number) => `${caseAt(votes, number).winners.join(" ")}\n`)
    .join("");

function preview(votes: PageVotes): string {
  const cases = votes.decidedBy.length;
  const lines = range(1, Math.min(cases, PREVIEW.lines) + 1).map((number) => {
    const { winners } = caseAt(votes, number);
    return winners.subarray(0, PREVIEW.winners).join(" ") + (winners.length > PREVIEW.winners ? " …" : "");
  });
  return [...lines, ...(cases > PREVIEW.lines ? ["…"] : [])].join("\n");
}
