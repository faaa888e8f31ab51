// The pages of the lesson on votes.
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { PageVotes } from "../base/core";
import { PLACES } from "../base/limits";
import { Segments } from "../controls/segments";
import { type Text, textOfLines } from "../session/text";
import type { ScreenProps } from "../shell/screen-props";
import { Choices, Lesson, ReferenceCode, Reply, useChoice, useTouches } from "../teach/lesson";
import { useWords } from "../words/language";
import { useJob } from "../worker/use-job";
import { BallotCards } from "./ballots";
import { CaseBoard, useMoment } from "./case-board";
import { EXAMPLES } from "./examples";
import { caseAt, stepCount } from "./replay";
import { stepSentences } from "./sentences";

const LOGOS = [1, 2, 3, 4];
const OTHERS = ["3 1 2 3", "3 2 4 1"];
const TIES = ["score", "firsts", "seconds", "joint"] as const;

export function VoteLesson({ session, actions }: ScreenProps): JSX.Element {
  const { voteLesson: pages } = useWords();
  return (
    <Lesson
      problem="vote"
      session={session}
      actions={actions}
      pages={[
        { ...pages.points, figure: <YourBallot /> },
        { ...pages.ties, figure: <Ties /> },
        { ...pages.code, figure: <ReferenceCode problem="vote" /> },
      ]}
    />
  );
}

function YourBallot(): JSX.Element {
  const t = useWords();
  const [touches, setOwn] = useTouches();
  const own = [...new Set(touches)].filter((logo) => LOGOS.includes(logo)).slice(0, PLACES);
  const input = useMemo(() => {
    const ballots = own.length > 0 ? [...OTHERS, `${own.length} ${own.join(" ")}`] : OTHERS;
    return textOfLines([ballots.length, ...ballots, 0].join(" / "));
  }, [own.join()]);
  const toggle = (logo: number): void =>
    setOwn(own.includes(logo) ? own.filter((other) => other !== logo) : [...own, logo].slice(0, PLACES));
  return (
    <>
      <Choices>
        {t.lesson.yourBallot}
        {LOGOS.map((logo) => (
          <button type="button" key={logo} aria-pressed={own.includes(logo)} onClick={() => toggle(logo)}>
            {t.logo.title({ id: logo })}
          </button>
        ))}
      </Choices>
      <Counted input={input} stepsBack={0} />
    </>
  );
}

function Ties(): JSX.Element {
  const t = useWords();
  const [chosen, choose] = useChoice(TIES.length);
  return (
    <>
      <Choices>
        <Segments labels={Object.values(t.practice.rules)} chosen={chosen} onChoose={choose} />
      </Choices>
      <Counted input={EXAMPLES[TIES[chosen]] as Text} stepsBack={1} />
    </>
  );
}

/** The result, or with one step back the last rule that it needs. */
function Counted({ input, stepsBack }: { input: Text; stepsBack: number }): JSX.Element | null {
  const { latest } = useJob("vote", [input]);
  return latest?.value.votes ? (
    <Board input={latest.args[0]} votes={latest.value.votes} stepsBack={stepsBack} />
  ) : null;
}

function Board({
  input,
  votes,
  stepsBack,
}: {
  input: Text;
  votes: PageVotes;
  stepsBack: number;
}): JSX.Element {
  const t = useWords();
  const voteCase = useMemo(() => caseAt(votes, 1), [votes]);
  const moment = useMoment(input, voteCase, stepCount(voteCase) - stepsBack);
  return (
    <>
      <BallotCards voteCase={voteCase} />
      <CaseBoard moment={moment} />
      <Reply of={moment ? stepSentences(t, moment.step, moment.voteCase, moment.tally) : []} />
    </>
  );
}
