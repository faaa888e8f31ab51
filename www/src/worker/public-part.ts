import type { SheetChoices } from "../session/sheet-choices";
import type { Problem } from "../session/workspace";
import { choicesAlone } from "../sheet/sheet";
import { isRefusal, refusesAs, type Source } from "./source";

const TOP_BYTES = 1 << 16;

/** What of an input may be shared: all of it, the choices of a sheet, or nothing. */
export function publicPart(
  input: Source,
  problem: Problem,
  said?: SheetChoices,
): "all" | ReturnType<typeof choicesAlone> {
  try {
    // Either reading throws its refusal.
    if (problem === "tree" && input.tree) return "all";
    const { sheet } = input.vote(said);
    return sheet ? choicesAlone(sheet) : "all";
  } catch (error) {
    if (!isRefusal(error)) throw error;
    // Numbers with a mistake are worth a link. Words and times may be ballots, in a form that is not known here.
    return refusesAs(error, "voteSheet") || isMostlyWords(input.bytes) ? undefined : "all";
  }
}

function isMostlyWords(bytes: Uint8Array): boolean {
  const lines = new TextDecoder().decode(bytes.subarray(0, TOP_BYTES)).match(/\S.*/g) ?? [];
  return 2 * lines.filter((line) => /\p{L}{2}|\d:\d\d/u.test(line)).length > lines.length;
}
