// Every link, address and saved page is written from what this lets out: what the core could read, and bare numbers.

import { isText, NO_TEXT, type Text, textOf } from "../session/text";
import type { Opening } from "../session/workspace";
import type { JobArgs, JobName, JobValue } from "../worker/jobs";
import { submit } from "../worker/queue";
import { LONG_TEXT, type Shareable, waitForFirstPicture } from "./link";

/** Remembers a test of a whole text. */
function ofText(hasOther: RegExp): (text: Text) => boolean {
  const known = new WeakMap<Text, boolean>();
  return (text) => known.get(text) ?? (known.set(text, !hasOther.test(text.value)).get(text) as boolean);
}

const isBareNumbers = ofText(/[^\p{Nd}\s,;]/u);
/** With no separator it is no sheet either, so the core need not be asked. */
const isPlain = ofText(/[^\d \r\n]/);

/** Makes a way to run a job only when its arguments change. A job that is out of date, or fails, gives undefined. */
function lastOf<Name extends JobName>(
  name: Name,
): (...args: JobArgs<Name>) => Promise<JobValue<Name> | undefined> {
  let last: { args: unknown[]; value: Promise<JobValue<Name> | undefined>; drop: () => void } | undefined;
  return (...args) => {
    if (last?.args.every((arg, at) => arg === args[at])) return last.value;
    last?.drop();
    const { promise: value, resolve } = Promise.withResolvers<JobValue<Name> | undefined>();
    const own = { args, value, drop: () => resolve(undefined) };
    const start = (): void => {
      const ticket = last === own ? submit(name, args, (result) => resolve(result.value)) : undefined;
      own.drop = () => [ticket?.drop(), resolve(undefined)];
    };
    last = own;
    if (isText(args[0]) && args[0].value.length > LONG_TEXT) waitForFirstPicture().then(start);
    else start();
    return value;
  };
}

const readInput = lastOf("readInput");
const readsAnswer = lastOf("readsAnswer");
/** So that a sheet's ballots are packed only once. */
const ballotTexts = new WeakMap<object, Text>();

/** Undefined when the input cannot be shared: it is a sheet that has not been counted, or it is refused. */
export async function shareable(opening: Opening): Promise<Shareable | undefined> {
  const { problem, session } = opening;
  const { input, answer, sheet } = session;
  const read =
    isText(input) && (sheet || !isPlain(input))
      ? await readInput(input, problem, sheet)
      : { kind: "whole" as const };
  if (read?.kind === "ballots") {
    const text = ballotTexts.get(read) ?? textOf(read.text);
    ballotTexts.set(read, text);
    return {
      ...opening,
      session: { ...session, input: text, answer: NO_TEXT },
      sheet: { ...read, uncounted: read.totals },
      leftOut: "otherCells",
    };
  }
  if (read?.kind !== "whole" && !(read?.kind === "refused" && isBareNumbers(input as Text))) return undefined;
  const hasAnswer = isBareNumbers(answer) || (await readsAnswer(input, answer, problem, sheet));
  return {
    ...opening,
    session: hasAnswer ? session : { ...session, answer: NO_TEXT },
    sheet: sheet?.isSheet === false ? "noSheet" : undefined,
    leftOut: hasAnswer ? undefined : "answer",
  };
}
