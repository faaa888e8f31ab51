import type { JSX } from "preact";
import { Busy, Failed } from "../controls/busy";
import type { Actions } from "../session/actions";
import type { Problem, Session } from "../session/workspace";
import { PracticeFrame } from "../teach/quiz";
import { useWords } from "../words/language";
import type { Reading } from "./use-solving";

interface NoPracticeProps {
  problem: Problem;
  reading: Reading;
  /** Why a valid input is of no use. */
  why: string;
  session: Session;
  actions: Actions;
}

/** Practice without an input to ask about, which still offers the exercises. */
export function NoPractice({ problem, reading, why, session, actions }: NoPracticeProps): JSX.Element {
  const t = useWords();
  return (
    <PracticeFrame problem={problem} session={session} actions={actions}>
      <Busy progress={reading} activity={t.busy.solving} />
      <Failed progress={reading} />
      {!reading.isPending && !reading.fault && <p>{why}</p>}
    </PracticeFrame>
  );
}
