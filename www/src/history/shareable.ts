// Ballots are private. Every link, address and saved page is written from what this lets out.
import { isText, NO_TEXT, textOf } from "../session/text";
import type { Opening, Session } from "../session/workspace";
import { submit } from "../worker/queue";

/** The core looks no further for a sheet, and a sheet has one of these between its cells. */
const TOP_LENGTH = 1 << 20;
const SIGN_OF_A_SHEET = /[,;\t\0]/;

interface Asked {
  change: Promise<Partial<Session> | undefined>;
  drop: () => void;
}

let last: (Asked & { about: unknown[] }) | undefined;

/** With a sheet cut down to its choices. Undefined for a sheet that has no result yet, since its columns are in doubt. */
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
  return change && { ...opening, session: { ...session, ...change } };
}

function ask({ problem, session: { input, sheet } }: Opening): Asked {
  if (!isText(input) || !(sheet || SIGN_OF_A_SHEET.test(input.value.slice(0, TOP_LENGTH))))
    return { change: Promise.resolve({}), drop() {} };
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
