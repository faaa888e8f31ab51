import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { clamp } from "../base/numbers";
import { Busy, Failed } from "../controls/busy";
import { useIsFigure } from "../controls/figure";
import { Find } from "../controls/find";
import { Sentences } from "../controls/sentences";
import { Transport } from "../controls/transport";
import { useKeys } from "../controls/use-keys";
import { usePlayer } from "../controls/use-player";
import type { Actions } from "../session/actions";
import { isBlank } from "../session/text";
import { AnswerCard, OutOfRange, Rule, SelectionCard, VerdictCard, Why } from "../shell/cards";
import { Explanation } from "../shell/explanation";
import { Watch } from "../shell/intro";
import type { Shown } from "../shell/use-solving";
import { useWords } from "../words/language";
import type { Votes } from "../worker/jobs";
import { useJob } from "../worker/use-job";
import { answerPreview, wholeAnswer } from "./answer";
import { BallotStrip, VotesForLogo } from "./ballots";
import { boardAt } from "./board";
import { CasePicker } from "./case-picker";
import { VoteExports } from "./exports";
import { findLogo } from "./find";
import { caseAt, pageRows, stepAt, stepCount } from "./replay";
import { heading, logoSentences, logoTitle, stepSentences } from "./sentences";
import { Standings } from "./standings";
import { useReplay } from "./use-replay";

/** More may need scrolling. */
const ROWS_IN_VIEW = 8;

interface VoteExplorerProps {
  shown: Shown<"vote">;
  /** With at least one case. */
  votes: Votes;
  actions: Actions;
  /** Above the leaderboard. */
  heading?: ComponentChildren;
  /** How the input was read. */
  children: ComponentChildren;
}

/** The stage and the explanation of a solved vote. */
export function VoteExplorer({ shown, votes, actions, children, ...props }: VoteExplorerProps): JSX.Element {
  const t = useWords();
  const { text: input, session, isOutOfDate } = shown;
  const isSheet = votes.count !== undefined;
  const isFigure = useIsFigure();
  const isAwardsNight = isFigure && isSheet;
  const check = useJob(
    "checkVote",
    isSheet || isBlank(session.answer) ? undefined : [input, session.answer, votes.said],
  );
  const wrongCase = check.value?.case === undefined ? undefined : check.value.case + 1;
  const cases = votes.decidedBy.length;
  const caseNumber = clamp(session.case ?? wrongCase ?? 1, 1, cases);
  const voteCase = useMemo(() => caseAt(votes, caseNumber), [votes, caseNumber]);
  const count = stepCount(voteCase);
  const [first, unasked] = isAwardsNight ? [0, 0] : [1, count];
  const stepNumber = clamp(session.step ?? unasked, first, count);
  const asked = useMemo(() => stepAt(voteCase, stepNumber), [voteCase, stepNumber]);
  const player = usePlayer(stepNumber, count, isOutOfDate, (step) => actions.edit({ step }), { first });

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
  const view = {
    input,
    voteCase,
    step: asked,
    page,
    selected: isAwardsNight ? undefined : (session.selected ?? blamed),
  };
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
  const board = boardAt(moment, isAwardsNight);
  const showCase = (number: number): void =>
    actions.edit({ case: number, step: undefined, selected: undefined });
  const find = async (query: string): Promise<string | undefined> => {
    const logo = await findLogo(t, view, query);
    if (typeof logo === "string") return logo;
    select(logo);
    setFinds(finds + 1);
  };
  const ballots = {
    voteCase: moment.voteCase,
    step,
    selected,
    onBallot: player.goTo,
    isSecret: isAwardsNight,
  };
  const { isAtRest } = player;
  const own = isSheet ? t.named : t.vote;

  return (
    <>
      <Watch label={t.vote.watch} player={player} />
      <div class="stage">
        <div class="toolbar">
          {cases > 1 ? (
            <CasePicker votes={votes} current={caseNumber} onCase={showCase} />
          ) : (
            (props.heading ?? <span />)
          )}
          <Find
            label={own.find}
            placeholder={own.findPlaceholder}
            subject={asked}
            isNeeded={tally.logos > ROWS_IN_VIEW}
            onFind={find}
          />
        </div>
        <VoteExports
          moment={moment}
          board={board}
          hasOtherCases={cases > 1}
          isOutOfDate={isOutOfDate || moment.voteCase !== voteCase}
        />
        <Standings
          moment={moment}
          board={board}
          finds={finds}
          chosen={view.selected}
          onSelect={select}
          onPage={showPage}
        />
        {!isAtRest && <BallotStrip {...ballots} />}
        <Transport player={player} />
      </div>
      <Explanation
        subjects={{
          verdict: asked.kind === "result" ? check.value : undefined,
          why: asked,
          selection: view.selected,
        }}
      >
        {!isAwardsNight && (
          <AnswerCard
            preview={answerPreview(votes)}
            whole={isOutOfDate ? undefined : () => wholeAnswer(votes)}
          />
        )}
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
            <SelectionCard
              heading={logoTitle(t, moment.voteCase, selected)}
              onClose={() => select(undefined)}
            >
              <Sentences of={logoSentences(t, step, moment.voteCase, tally)} />
              <VotesForLogo {...ballots} />
            </SelectionCard>
          )}
        </div>
        {children}
        {selected === undefined && isAtRest && <p class="note tip">{own.tip}</p>}
        {!isAtRest && (
          <Rule
            lines={isSheet ? { ...t.vote.rule, result: t.named.remainingWin } : t.vote.rule}
            current={step.kind}
          />
        )}
      </Explanation>
    </>
  );
}
