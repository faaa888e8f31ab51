// Ballots are private. Every link, address and saved page is written from what this lets out.
import { isText, NO_TEXT, type Text, textOf, topOf } from "../session/text";
import type { Opening, Session } from "../session/workspace";
import { run, submit } from "../worker/queue";

/** Bare numbers are no one's secret, and most inputs and answers are just that. */
const isBare = (text: Text): boolean => !/[^\d \r\n]/.test(topOf(text));

interface Asked {
  change: Promise<Partial<Session> | undefined>;
  drop: () => void;
}

let last: (Asked & { about: unknown[] }) | undefined;

/** With a sheet cut down to its choices. Undefined for one with no result yet, and for a refused text that may be one. */
export async function shareable(opening: Opening): Promise<Opening | undefined> {
  const { problem, session } = opening;
  const { input, sheet } = session;
  const about = [problem, input, sheet];
  // Most changes leave these alone.
  if (!last?.about.every((part, at) => part === about[at])) {
    last?.drop();
    last = { about, ...ask(opening) };
  }
  const change = await last.change;
  const answer = (await isSheet(session.answer)) ? NO_TEXT : session.answer;
  return change && { ...opening, session: { ...session, answer, ...change } };
}

const sheets = new WeakMap<Text, Promise<boolean>>();

/** A sheet may have been pasted into the wrong box. */
function isSheet(answer: Text): Promise<boolean> {
  const ask = async (): Promise<boolean> =>
    !isBare(answer) && (await run("holdsBallots", topOf(answer))).value !== false;
  const known = sheets.get(answer) ?? ask();
  sheets.set(answer, known);
  return known;
}

function ask({ problem, session: { input, sheet } }: Opening): Asked {
  if (!isText(input) || (!sheet && isBare(input))) return { change: Promise.resolve({}), drop() {} };
  const { promise: change, resolve } = Promise.withResolvers<Partial<Session> | undefined>();
  const ticket = submit("publicPart", [input, problem, sheet], ({ value }) => {
    if (value === "all") resolve({ sheet: sheet?.isSheet === false ? { isSheet: false } : undefined });
    else resolve(value && { input: textOf(value.text), sheet: value.said, answer: NO_TEXT });
  });
  return {
    change,
    drop(): void {
      ticket.drop();
      resolve(undefined);
    },
  };
}
