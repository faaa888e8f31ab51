import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { Sentences } from "../controls/sentences";
import type { Actions } from "../session/actions";
import type { Shown } from "../shell/use-solving";
import { PracticeFrame, Question, useTurn } from "../teach/quiz";
import { useWords } from "../words/language";
import type { Votes } from "../worker/jobs";
import { BallotCards } from "./ballots";
import { CaseBoard, useMoment } from "./case-board";
import { caseAt, nameOf, stepCount } from "./replay";
import { logoSentences, logoTitle, stepSentences } from "./sentences";

/** Over all the cases, since they are counted by hand. */
export const MAX_PRACTICE_BALLOTS = 100;

/** A pick is the deciding rule's number, and then the winners. */
function marksOf(votes: Votes, [rule, ...logos]: number[], index: number): boolean[] {
  const { winners, decidedBy } = caseAt(votes, index + 1);
  return [logos.join() === winners.join(), votes.ruleKinds[rule] === decidedBy];
}

interface VotePracticeProps {
  shown: Shown<"vote">;
  votes: Votes;
  actions: Actions;
}

export function VotePractice({ shown, votes, actions }: VotePracticeProps): JSX.Element {
  const t = useWords();
  const { text: input, session } = shown;
  const count = votes.decidedBy.length;
  const turn = useTurn(session, actions);
  const number = Math.min(turn.index + 1, count);
  const voteCase = useMemo(() => caseAt(votes, number), [votes, number]);
  const [chosen, setChosen] = useState<number[]>([]);
  const [pickedRule, ...picked] = turn.pick ?? [];
  const loser = picked.find((logo) => !voteCase.winners.includes(logo));
  const counted = useMoment(input, voteCase, stepCount(voteCase), loser);
  const moment = turn.picks.length >= number && counted?.voteCase === voteCase ? counted : undefined;
  const logos = [...new Set(voteCase.ballots.toSorted())].filter(Boolean);

  const choices = (
    <>
      <div class="actions">
        {logos.map((logo) => (
          <button
            type="button"
            key={logo}
            aria-pressed={chosen.includes(logo)}
            onClick={() => setChosen(logos.filter((other) => chosen.includes(other) !== (other === logo)))}
          >
            {logoTitle(t, voteCase, logo)}
          </button>
        ))}
      </div>
      {chosen.length > 0 && (
        <>
          <h3>{t.practice.whichRule}</h3>
          <div class="actions">
            {votes.ruleKinds.map((rule, index) => (
              <button
                type="button"
                key={rule}
                onClick={() => {
                  turn.answer([index, ...chosen]);
                  setChosen([]);
                }}
              >
                {t.practice.rules[rule]}
              </button>
            ))}
          </div>
        </>
      )}
    </>
  );
  const figure = (
    <>
      <BallotCards voteCase={voteCase} />
      {moment && <CaseBoard moment={moment} />}
    </>
  );
  // The result's own sentences speak of the runner-up.
  const tellsOfLoser =
    moment &&
    moment.selected === loser &&
    loser &&
    (voteCase.decidedBy === "tie" || loser !== moment.tally.top[1].id);
  return (
    <PracticeFrame problem="vote" session={session} actions={actions} figure={figure}>
      <Question
        turn={turn}
        count={count}
        marks={turn.picks.map((pick, index) => marksOf(votes, pick, index))}
        prompt={t.practice.whoWins}
        choices={choices}
      >
        {turn.pick && (
          <p>
            {t.practice.youPicked({
              logos: picked.map((logo) => nameOf(voteCase, logo)).join(", "),
              rule: t.practice.rules[votes.ruleKinds[pickedRule]],
            })}
          </p>
        )}
        {moment && <Sentences of={stepSentences(t, moment.step, voteCase, moment.tally)} />}
        {tellsOfLoser && <Sentences of={logoSentences(t, moment.step, voteCase, moment.tally).slice(1)} />}
      </Question>
    </PracticeFrame>
  );
}
