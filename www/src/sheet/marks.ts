// What a heading or a cell says about a place on the ballot, in the page's four languages.
import { folded } from "./names";

export interface Mark {
  value: number;
  /** Undefined for a bare number. */
  scale?: "ranks" | "points";
}

const ORDINALS = [
  "first|第一(?!.?十)|首选|첫 ?번째|اول|اولین|نخست",
  "second|第二(?!十)|次选|두 ?번째|دوم|دومین",
  "third|第三(?!十)|세 ?번째|سوم|سومین",
  // Which later one it is makes no difference.
  "(?:four|fif|six|seven|eigh|nin|ten|eleven|twelf|[a-z]+teen)th|第[二三]?[四五六七八九十]+|(?:네|다섯|여섯) ?번째|چهارم|پنجم|ششم|هفتم|هشتم|نهم|دهم",
];
const ORDINAL = new RegExp(
  `(?<![a-z\\d\\p{sc=Arabic}])(?:${ORDINALS.map((words) => `(${words})`).join("|")}|第? ?(\\d+) ?(?:st|nd|rd|th|순위|위|등|지망|번째|名|志愿|选择))(?![a-z\\p{sc=Arabic}])`,
  "u",
);
const CHOICE =
  /choice|pick|prefer|place|rank|vote|favou?rite|best|point|选|志愿|名|순위|위|등|지망|선택|انتخاب|اولویت|رتبه|ر[أا][یي]/;
const NUMBERED = /(?:choice|pick|preference|place|rank|选择|志愿|선택|انتخاب|اولویت|رتبه)\W*(?:no\W*)?(\d+)/;
const POINTS = /(?<!\d)([0-3]) ?(?:points?\b|pts?\b|votes?\b|分|票|점|표|امتیاز)/;
const BARE = /^#?(\d+)\.?(?: ?\(.*\)| - \D*)?$/;

/** Undefined for other text, such as `First name` or `Second Wind`. */
export function markOf(cell: string): Mark | undefined {
  const text = folded(cell).replaceAll("_", " ");
  const ordinal = text.match(ORDINAL);
  if (ordinal && (CHOICE.test(text) || !/\p{L}/u.test(text.replace(ORDINAL, "")))) {
    const word = ordinal.slice(1, 1 + ORDINALS.length).findIndex(Boolean);
    return { value: word >= 0 ? word + 1 : Number(ordinal.at(-1)), scale: "ranks" };
  }
  const [points, numbered, bare] = [POINTS, NUMBERED, BARE].map((form) => text.match(form)?.[1]);
  if (numbered) return { value: Number(numbered), scale: "ranks" };
  if (points) return { value: Number(points), scale: "points" };
  return bare ? { value: Number(bare) } : undefined;
}

/** From 0. It is 3 or more for a mark that scores nothing, and below 0 for too many points. */
export function placeOf({ value, scale }: Mark, ofBareNumbers: Mark["scale"]): number {
  return value === 0 || (scale ?? ofBareNumbers) === "points" ? 3 - value : value - 1;
}
