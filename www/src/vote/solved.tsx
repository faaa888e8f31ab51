import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { Busy, Failed } from "../controls/busy";
import { Find } from "../controls/find";
import { IconButton } from "../controls/icon";
import { Sentences } from "../controls/sentences";
import { Transport } from "../controls/transport";
import { useKeys } from "../controls/use-keys";
import type { PageVotes } from "../core";
import { download } from "../export/download";
import { ExportMenu } from "../export/export-menu";
import { clamp, range } from "../numbers";
import { grouped } from "../sentence";
import { AnswerCard, OutOfRange, Rule, SelectionCard, VerdictCard, Why } from "../shell/cards";
import type { ScreenProps } from "../shell/frame";
import { useJob } from "../worker/use-job";
import { BallotStrip, VotesForLogo } from "./ballots";
import { boardAt, PAGE_ROWS, standingsCsv } from "./board";
import { withBoardPicture } from "./board-picture";
import { CasePicker } from "./case-picker";
import { Leaderboard } from "./leaderboard";
import { caseAt, stepCount } from "./replay";
import { useReplay } from "./use-replay";
import { heading, logoWords, RULE, stepWords } from "./words";

const PREVIEW = { lines: 100, winners: 100 };

interface SolvedProps extends ScreenProps {
  input: string;
  /** With at least one case. */
  votes: PageVotes;
}

/** The stage and the explanation of a solved vote. */
export function Solved({ session, actions, input, votes }: SolvedProps): JSX.Element {
  const check = useJob("checkVote", session.answer.trim() ? [input, session.answer] : undefined);
  const wrongCase = check.value?.case === undefined ? undefined : check.value.case + 1;
  const cases = votes.decidedBy.length;
  const caseNumber = clamp(session.case ?? wrongCase ?? 1, 1, cases);
  const voteCase = useMemo(() => caseAt(votes, caseNumber), [votes, caseNumber]);
  const count = stepCount(voteCase);
  const stepNumber = clamp(session.step ?? count, 1, count);
  const [moment, counting] = useReplay(voteCase, stepNumber);

  const [selected, select] = useState<number>();
  const [askedPage, setPage] = useState(0);
  useKeys({ Escape: () => select(undefined) });
  useLayoutEffect(() => {
    select(caseNumber === wrongCase ? check.value?.logo : undefined);
    setPage(0);
  }, [voteCase, check.value]);

  const showCase = (number: number): void => actions.edit({ case: number, step: undefined });
  const showStep = (step: number | undefined): void => actions.edit({ step });
  if (!moment) {
    return (
      <div class="stage empty">
        <Busy progress={counting} activity="Counting" />
        <Failed progress={counting} />
      </div>
    );
  }

  const { step, tally } = moment;
  const logos = tally.id.length;
  const lastPage = Math.ceil(logos / PAGE_ROWS) - 1;
  const page = Math.min(askedPage, lastPage);
  const board = boardAt(moment.voteCase, step, tally, moment.topScore, page);
  const title = heading(step, moment.voteCase);
  const find = (query: string): string | undefined => {
    const row = tally.id.indexOf(Number(query));
    if (row < 0) return "No logo with this id has a vote here.";
    select(tally.id[row]);
    setPage(Math.floor(row / PAGE_ROWS));
  };
  const ballots = { voteCase: moment.voteCase, step, selected, onBallot: showStep };
  const name = `reroot-case-${caseNumber}`;

  return (
    <>
      <div class="stage">
        <div class="toolbar">
          <CasePicker votes={votes} current={caseNumber} onCase={showCase} />
          <Find label="Find a logo by id" placeholder="logo" onFind={find} />
          <ExportMenu
            name={name}
            withPicture={(save) => withBoardPicture(`Case ${caseNumber}. ${title}`, board, save)}
            more={[["Standings as CSV", () => download(`${name}.csv`, standingsCsv(tally))]]}
          />
        </div>
        <div class="standings">
          <Leaderboard board={board} selected={selected} onSelect={select} />
        </div>
        {lastPage > 0 && (
          <div class="pager">
            <IconButton
              icon="previous"
              label="Previous rows"
              isOff={page === 0}
              onClick={() => setPage(page - 1)}
            />
            From row {grouped(page * PAGE_ROWS + 1)} of {grouped(logos)}
            <IconButton
              icon="next"
              label="Next rows"
              isOff={page === lastPage}
              onClick={() => setPage(page + 1)}
            />
          </div>
        )}
        <BallotStrip {...ballots} />
        <Transport step={stepNumber} count={count} onStep={showStep} />
      </div>
      <div class="explanation">
        <AnswerCard
          preview={preview(votes)}
          whole={() =>
            range(1, cases + 1)
              .map((number) => `${caseAt(votes, number).winners.join(" ")}\n`)
              .join("")
          }
        />
        <OutOfRange what="case" asked={session.case} count={cases} />
        <OutOfRange what="step" asked={session.step} count={count} />
        <VerdictCard check={check}>
          {wrongCase !== undefined && wrongCase !== caseNumber && (
            <button type="button" onClick={() => showCase(wrongCase)}>
              Go to case {wrongCase}
            </button>
          )}
        </VerdictCard>
        <Why heading={title}>
          <Sentences of={stepWords(step, moment.voteCase, tally)} />
        </Why>
        <Busy progress={counting} activity="Counting" />
        <Failed progress={counting} />
        <div class="selection" aria-live="polite">
          {selected !== undefined && (
            <SelectionCard heading={`Logo ${selected}`} onClose={() => select(undefined)}>
              <Sentences of={logoWords(tally, tally.id.indexOf(selected))} />
              <VotesForLogo {...ballots} />
            </SelectionCard>
          )}
        </div>
        <Rule lines={RULE.map(({ text, at }) => ({ text, indent: 0, isCurrent: at === step.kind }))} />
        {selected === undefined && <p class="note tip">Select a logo to see the ballots behind its score.</p>}
      </div>
    </>
  );
}

function preview(votes: PageVotes): string {
  const cases = votes.decidedBy.length;
  const lines = range(1, Math.min(cases, PREVIEW.lines) + 1).map((number) => {
    const { winners } = caseAt(votes, number);
    return winners.subarray(0, PREVIEW.winners).join(" ") + (winners.length > PREVIEW.winners ? " …" : "");
  });
  return [...lines, ...(cases > PREVIEW.lines ? ["…"] : [])].join("\n");
}
