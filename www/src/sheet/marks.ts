// What a heading or a cell says about a place on the ballot, in the page's four languages.
import { PLACES } from "../base/limits";
import { folded } from "./names";

export interface Mark {
  value: number;
  /** Undefined for a bare number. */
  scale?: "ranks" | "points";
}

const ORDINALS = [
  "first|第一(?!.?[十届])|首选|첫 ?번째|اول|اولین|نخست",
  "second|第二(?![十届])|次选|두 ?번째|دوم|دومین",
  "third|第三(?![十届])|세 ?번째|سوم|سومین",
  // Which later one it is makes no difference.
  "(?:four|fif|six|seven|eigh|nin|ten|eleven|twelf|[a-z]+teen)th|第[二三]?[四五六七八九十]+(?!届)|(?:네|다섯|여섯) ?번째|چهارم|پنجم|ششم|هفتم|هشتم|نهم|دهم",
];
const ORDINAL = new RegExp(
  `(?<![a-z\\d\\p{sc=Arabic}])(?:${ORDINALS.map((words) => `(${words})`).join("|")}|第? ?(\\d+) ?(?:st|nd|rd|th|순위|위|등|지망|번째|名|志愿|选择))(?![a-z\\p{sc=Arabic}])`,
  "u",
);
const NUMBERED = /(?:choice|pick|preference|place|rank|选择|志愿|선택|انتخاب|اولویت|رتبه)\W*(?:no\W*)?(\d+)/;
const POINTS = /(?<!\d)([0-3]) ?(?:points?\b|pts?\b|votes?\b|分|票|점|표|امتیاز)/;
const BARE = /^#?(\d+)\.?(?: ?\(.*\)| - \D*)?$/;
/** Words that go with a place, and tell nothing else. */
const FILLER =
  /\b(choice|pick|preference|place|rank|vote|favou?rite|best|point|pt|my|your|optional|required)s?\b|选择|志愿|选填|[名分票점표]|선택|지망|انتخاب|اولویت|رتبه|امتیاز|ر[أا]ی|\P{L}/gu;
const LONGEST = 300;

/** The first place that a text mentions, and the rest of its words. */
export function markIn(cell: string): { mark: Mark; rest: string } | undefined {
  const text = cell.length > LONGEST ? "" : folded(cell).replaceAll("_", " ");
  const found = (form: RegExp, value: number, scale: Mark["scale"]): { mark: Mark; rest: string } => ({
    mark: { value, scale },
    rest: text.replace(form, " "),
  });
  const ordinal = text.match(ORDINAL);
  if (ordinal) {
    const word = ordinal.slice(1, 1 + ORDINALS.length).findIndex(Boolean);
    return found(ORDINAL, word >= 0 ? word + 1 : Number(ordinal.at(-1)), "ranks");
  }
  const [numbered, points, bare] = [NUMBERED, POINTS, BARE].map((form) => text.match(form)?.[1]);
  if (numbered) return found(NUMBERED, Number(numbered), "ranks");
  if (points) return found(POINTS, Number(points), "points");
  return bare ? found(BARE, Number(bare), undefined) : undefined;
}

/** Undefined for a cell that says more, such as `Second Wind` or `1st, 2nd`. */
export function markOf(cell: string): Mark | undefined {
  const found = markIn(cell);
  return found?.rest.replace(FILLER, "") === "" ? found.mark : undefined;
}

/** From 0. It is `PLACES` or more for a mark that scores nothing, and undefined for too many points. */
export function placeOf({ value, scale }: Mark, ofBareNumbers?: Mark["scale"]): number | undefined {
  if (value > 0 && (scale ?? ofBareNumbers) !== "points") return value - 1;
  return value > PLACES ? undefined : PLACES - value;
}

/** No rank is higher than the number of columns. */
export const fits = ({ value }: Mark, width: number): boolean => value <= Math.max(PLACES, width);
