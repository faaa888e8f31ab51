import { readFileSync } from "node:fs";
import fc from "fast-check";
import { expect, test } from "vitest";
import { afterEdit, readSheetChoices, writeSheetChoices } from "../src/session/sheet-choices";
import { nearMatches } from "../src/sheet/near";
import { jobs } from "../src/worker/jobs";
import { sourceOf } from "./support";

const CHOICES = "First choice,Second choice,Third choice";
const file = (name) => readFileSync(new URL(`../../tests/cases/sheets/${name}.csv`, import.meta.url), "utf8");
const lines = (text) => text.replaceAll(" / ", "\n");
const reportOf = (text, said) => jobs.vote(sourceOf(lines(text)), said).sheet;

/** The rows of the leaderboard as `[name, score, firsts, seconds]`, or else why there is none. */
function boardOf(text, said) {
  const input = sourceOf(text);
  const { votes, sheet } = jobs.vote(input, said);
  if (!votes) return sheet.question ?? sheet.obstacle.kind;
  const { names, counted } = votes.count;
  const { rows } = jobs.tally(input, { said, case: 0, counted, rules: 3, rows: [0, 99] });
  return rows.map(({ id, score, firsts, seconds }) => [names[id - 1], score, firsts, seconds]);
}

function scoresOf(text, said) {
  const board = boardOf(lines(text), said);
  return Array.isArray(board) ? board.map(([name, score]) => `${name} ${score}`).join(" | ") : board;
}

test("each kind of sheet gives its result, or its question", () => {
  expect(scoresOf(file("form-choices"))).toBe("Falcon 9 | Wave 6 | Oak, green 5");
  expect(scoresOf(file("form-grid"))).toBe("Falcon 6 | Wave 6 | Oak 5 | Star 0");

  const numbers = file("numbers-like-judge-input");
  expect(scoresOf(numbers)).toBe("isSheet");
  expect(scoresOf(numbers, { isSheet: true })).toBe("2 6 | 1 4 | 3 4");
  expect([...jobs.vote(sourceOf(numbers), { isSheet: false }).votes.winners]).toEqual([3]);

  const doubtful = file("ranks-or-points");
  const { reading, question } = reportOf(doubtful);
  expect([question, reading.header, reading.columns]).toEqual(["scale", 3, [1, 2, 3]]);
  expect(scoresOf(doubtful, { reading: { ...reading, layout: "points" } })).toBe("Falcon 8 | Oak 6 | Wave 4");
  expect(scoresOf(doubtful, { reading: { ...reading, layout: "ranks" } })).toBe("Wave 8 | Oak 6 | Falcon 4");
});

test.each([
  "1st,2nd,3rd / A,B,C",
  "3rd pick,2nd pick,1st pick / C,B,A",
  "1 vote,2 votes,3 votes / C,B,A",
  "choice_1,choice_2,choice_3 / A,B,C",
  "First name,1. Your first choice (3 points),Why your first choice?,2. Second choice,3. Third choice,Fourth choice / Z,A,Y,B,C,X",
  "Your top 3 [First choice],Your top 3 [Second choice],Your top 3 [Third choice] / A,B,C",
  "姓名,第一选择,第二选择,第三选择 / Z,A,B,C",
  "이름,1순위,2순위,3순위 / Z,A,B,C",
  "نام,انتخاب اول,انتخاب دوم,انتخاب سوم / Z,A,B,C",
  `sep=; / Date:;1 March / ${CHOICES.replaceAll(",", ";")} / A;B;C`,
  `\`\`\`csv / ${CHOICES} / A,B,C / ${CHOICES} / -,N/A, / \`\`\``,
  "Voter,C,B,A,Comments / 1,Third choice,Second choice,First choice,",
  "Age,Vote [A],Vote [B],Vote [C],Rate us / 2,1st,2nd,3rd,3",
  "ID,Rank your top 3 [A],Rank your top 3 [B],Rank your top 3 [C] / 1,1,2.0,۳",
  "Give points [A],Give points [B],Give points [C] / 3,2,1",
  "Time,Rank (1st = best) [A],Rank (1st = best) [B],Rank (1st = best) [C] / 9:00,1st,2nd,3rd",
  "请选出第一名到第三名 [A],请选出第一名到第三名 [B],请选出第一名到第三名 [C] / 第一名,第二名,第三名",
  "Rank your top three (1 = best) [A],Rank your top three (1 = best) [B],Rank your top three (1 = best) [C] / 1,2,3E+00",
  "Give 3 points to the best [A],Give 3 points to the best [B],Give 3 points to the best [C] / 3,2,1",
  "第一届大赛：第一选择，第一届大赛：第二选择，第一届大赛：第三选择 / A，B，C / (空)，(空)，无",
  "First choice,Feedback - First choice,Second choice (optional),Third choice,Feedback - Third choice / A,,B,C,",
  "Voter,Phone,A,B,C,Seat,Anything else / Z,,1st,2nd,3rd,1,A is my first choice",
  `${CHOICES} / A,0,0 / None,B,#N/A / ,,C`,
  `${CHOICES.replaceAll(",", "\t")}\tNote / A\t\t\t"love it / \tB\t\t"B" is 12" / \t\tC\t"two / ""lines"""`,
  "Rank [A],Rank [B],Rank [C],Why your first choice?,Why your second choice? / 1st,2nd,3rd,Z,Y",
  "A,B,C,First name,Second name / 1st,2nd,3rd,Z,Y",
  "First,Last,1st choice,2nd choice,And your third choice (if any)? / Z,Y,A,B,C",
  "3 votes (best on ground),2 votes,1 vote / A,B,C",
  `,3 points,2 points,1 point / Voter,${CHOICES} / Z,A,B,C`,
  `Voter,${CHOICES} / ,3 points,2 points,1 point / Z,A,B,C`,
  `Voter,${CHOICES} / Z,A,, /  / ,,B,C`,
  "Voter,Grade,A,Club,B,C,Suggestions / Z,5th,1st,North,2nd,3rd,",
  "Rank the 2026 logos [A],Rank the 2026 logos [B],Rank the 2026 logos [C] / 1,2,3",
  "Voter,A,Enjoyment,B,C,Guests / Z,1st,2,2nd,3rd,1",
  `${CHOICES.replaceAll(",", ", ")} / "A", "B" , "C"`,
  "Round,3 votes,2 votes,1 vote / Round 1,A,B,C",
  "Name,A,B,C,意见,Last modified time / Z,1st,2nd,3rd,,",
  "Name your first choice,Name your second choice,Name your third choice / A,B,C / absent,, / Did not vote,,",
  "Rank from best to worst [A],Rank from best to worst [B],Rank from best to worst [C] / 1,2,3",
  "A,B,C / 3 points,2 points,1 point",
  ",Which is best?,, / Time,A,B,C / 9:00,第1名,第2名,第3名",
])("headings that say enough ask nothing: %s", (text) => {
  expect(scoresOf(text)).toBe("A 3 | B 2 | C 1");
});

test.each([
  ["Voter,First Light,Second Wind,Oak / Z,1,2,3", "scale"],
  ["Logo 1,Logo 2,Logo 3 / 1,2,3 / 3,1,2", "scale"],
  ["Pick [A],Pick [B],Pick [C] / 1,2,3", "scale"],
  ["Rank them (3 is best) [A],Rank them (3 is best) [B] / 3,2", "scale"],
  ["Voter,Gold,Silver,Bronze / Z,4,2,1 / Y,4,1,3", "scale"],
  ...["Rank them (4 = best)", "Rate each from 1 to 4 stars", "Rank them: the highest is best"].map(
    (question) => [`${[..."ABCD"].map((name) => `${question} [${name}]`)} / 4,3,2,1`, "scale"],
  ),
  ["The Frank Medal [A],The Frank Medal [B] / 3,2", "scale"],
  ["Total Eclipse,A,B,C,D / 1,2,3,4,5 / 5,2,1,3,4", "columns"],
  ["Voter,A,B,C,D / Z,4,3,2,1 / Y,4,2,3,1", "scale"],
  ["Rank (bigger is better) [A],Rank (bigger is better) [B] / 1,2", "scale"],
  ["Voter,Ann [Y7],Ann [Y8],Oak,Bob / Z,1st,2nd,3rd, / Y,2nd,,3rd,1st", "columns"],
  ["Name,Grade level,A,B,C / Z,4th,1st,2nd,3rd / Y,4th,2nd,1st,3rd / X,3rd,1st,,2nd", "columns"],
  [`${CHOICES} / 1st Grade,2nd Grade,3rd Grade / A,B,C`, "columns"],
  ["1st Grade,2nd Grade,3rd Grade / 2nd Grade,1st Grade,3rd Grade", "columns"],
  ["Judge,A,B / Z,1st,2nd / Y,2nd,1st /  / Overall,1st,2nd", "spoilt"],
  [`Best logo / Voter,${CHOICES} / Z,A,B,C /  / Best motto / Voter,${CHOICES} / Z,D,E,F`, "spoilt"],
  [`Voter,${CHOICES} / Z,A,B,C / Y,B,A,C / A,5 / B,5 / C,2`, "spoilt"],
  ["Rank in reverse order [A],Rank in reverse order [B] / 1,2", "scale"],
  ["A,B,C,Rank these [Food],Rank these [Music] / 1st,2nd,3rd,1,2", "columns"],
  ["Time,Rank [A],Rank [B] / 9:00,1,2 / 9:01,2,1 / ,2,1", "spoilt"],
  [`Voter,${CHOICES} / ,3,2,1 / Z,A,B,C / Y,B,A,C`, "spoilt"],
  ["Player,Ann,Bob / A,1st,2nd / B,2nd,1st / C,3rd,", "turned"],
  ["Preferred first name,Top pick,2nd pick,3rd pick / Z,A,B,C", "columns"],
  ["Is this your first vote?,Favourite,Second favourite,Third favourite / Yes,A,B,C", "columns"],
  ["Voter,A,B / ,by Ann,by Bob / Z,1st,2nd", "columns"],
  ["Sam,Sam,Oak / 1st,2nd,3rd", "columns"],
  ["First,Last,Favourite,Second favourite,Third favourite / Z,Y,A,B,C", "columns"],
  ["Voter,Best,Comment on 1st,Second best,Comment on 2nd / Z,A,nice,B,fine", "columns"],
  [`Rank [A],Rank [B],${CHOICES} / 1st,2nd,X,Y,Z`, "columns"],
  ["Voter,A,B,C / Z,1st,2nd, / Y,1st,2nd,3rd choise", "columns"],
  ["Voter,A,B,C / Z,Favourite,2nd,3rd / Y,Favourite,3rd,2nd", "columns"],
  ["Rank from worst to best [A],Rank from worst to best [B] / 1,2", "scale"],
  ["2026-01-01 10:00:00,0412345678,7,12,3 / 2026-01-01 10:01:00,0498765432,12,7,4", "columns"],
  [CHOICES, "noBallots"],
  ["A,B,C / B,A,C", "columns"],
  ["2,3,1 / 1,3,2 / 3,1,2", "columns"],
  ["Voter,Favourite,Runner-up,Also good / Z,A,B,C / Y,B,C,A", "columns"],
  ["First choice,Second choice,Thrid choice / A,B,C", "columns"],
  [`${CHOICES},${CHOICES} / A,B,C,D,E,F`, "columns"],
  ["Logo [A],Logo [B],Motto [C],Motto [D] / 1st,2nd,2nd,1st", "columns"],
  ["Floor,A,B / 3,1st,2nd", "columns"],
  [`${CHOICES} / Caf\uFFFD,B,C`, "notUtf8"],
  ["\uFFFD\uFFFD,\uFFFD,\uFFFDx / \uFFFD,B,C / B,C,\uFFFD", "notUtf8"],
  ["PK\u0003\u0004\u0014\0", "notUtf8"],
  [`${CHOICES} / "A,B,C / A,B,C`, "badQuote"],
  [`Time,${CHOICES} / 9:00,,,`, "noBallots"],
  [`${CHOICES}${",x".repeat(998)} / A,B,C`, "tooLarge"],
])("no result is guessed: %#", (text, obstacle) => {
  expect(scoresOf(text)).toBe(obstacle);
  expect(jobs.publicPart(sourceOf(lines(text)), "vote")).toBeUndefined();
});

test("a skipped choice moves nothing up, and ranks past third score nothing", () => {
  expect(scoresOf(`${CHOICES} / ,A,B / C,,B`)).toBe("C 3 | A 2 | B 2");
  expect(scoresOf(`${[..."ABCDE"].map((name) => `Rank [${name}]`)} / 1,2,3,4,5 / 5,1,2,3,4`)).toBe(
    "B 5 | A 3 | C 3 | D 1 | E 0",
  );
  expect(scoresOf("A,B,C,D / 1st,3rd,4th,Fourth choice")).toBe("A 3 | B 1 | C 0 | D 0");
});

test("a candidate may have any name", () => {
  expect(scoresOf("Voter,Total Eclipse,Oak,Why Not? / Z,2nd,Not ranked,1st")).toBe(
    "Why Not? 3 | Total Eclipse 2 | Oak 0",
  );
  expect(scoresOf("Club,Logo vote,March / Voter,7,12,3 / Z,1st,2nd,3rd / Y,1st,3rd,2nd")).toBe(
    "7 6 | 3 3 | 12 3",
  );
  expect(scoresOf("Your first choice logo,Your second choice logo,Your third choice logo / 2,3,1")).toBe(
    "2 3 | 3 2 | 1 1",
  );
  expect(scoresOf(`${CHOICES} / 1st XI,2nd XI,3rd XI / 2nd XI,1st XI,3rd XI / 1st XI,3rd XI,2nd XI`)).toBe(
    "1st XI 8 | 2nd XI 6 | 3rd XI 4",
  );
  expect(scoresOf(`${CHOICES} / Jaws,Up,Alien / Up,Jaws, / Jaws,1917,Up / Alien,1917,Jaws`)).toBe(
    "Jaws 9 | Up 6 | Alien 4 | 1917 4",
  );
  const films = "Voter,Jaws,Alien,Up,Blind Date / Z,2,3,4,1 / Y,2,4,3,1 / X,1,3,4,2";
  expect(scoresOf(films, { reading: reportOf(films).reading })).toBe(
    "Blind Date 8 | Jaws 7 | Alien 2 | Up 1",
  );
  expect(scoresOf(`${CHOICES} / 0,1,2 / 1,0,`)).toBe("0 5 | 1 5 | 2 1");
  expect(scoresOf(`${CHOICES} / شاهين,Zoe, / Émile,شاهین, / Zoe,,Émile`)).toBe("Zoe 5 | شاهين 5 | Émile 4");
});

test.each([
  "Voter,Division,A,B,C / Z,1st,1st,2nd,3rd / Y,2nd,3rd,1st,2nd / X,1st,2nd,3rd,1st",
  "Voter,A,B,C,Form / Z,1st,2nd,3rd,5th / Y,3rd,1st,2nd,6th / X,2nd,3rd,1st,5th",
  "Voter,Guests,A,B,C,Enjoyment / Z,1,1,2,3,3 / Y,2,3,1,2,3 / X,1,2,3,1,2",
])("a stray column of ranks is left out, and asked about: %s", (text) => {
  const { question, reading } = reportOf(text);
  expect(question).toBe("columns");
  expect(scoresOf(text, { reading })).toBe("A 6 | B 6 | C 6");
});

test.each([
  [" /  / Gezählt von Jana,,", [6]],
  [" / 统计人：张三,,", [5]],
  [" / Ende der Runde,, / ,,", [5]],
  [" / Logo,Punkte,Platz / Oak,8,1 / Elm,6,2", [5, 6, 7]],
  [" /  / Oak,8,", [6]],
  [" / Oak,8 pts, / Elm,6점,", [5, 6]],
  [" / ,, / -,, / Oak,8, / Elm,6,", [7, 8]],
])("a note in any words is no ballot, and stays out of a link: %s", (footer, rows) => {
  const text = `${CHOICES} / Oak,Elm,Ash / Elm,Oak, / Oak,,Ash${footer}`;
  expect(reportOf(text).count.spoilt.map(({ row }) => row)).toEqual(rows);
  const said = { setAside: rows.length };
  expect([scoresOf(text), scoresOf(text, said)]).toEqual(["spoilt", "Oak 8 | Elm 5 | Ash 2"]);
  const linked = jobs.publicPart(sourceOf(lines(text)), "vote", said);
  expect(linked.text + writeSheetChoices(linked.said)).not.toMatch(/Jana|张三|Runde|Punkte/);
});

test("a row that only looks like a note is counted on the user's word", () => {
  const text = `Time,${CHOICES} / 9:00,A,B, / 9:01,A,B, / ,C,, / 9:03,me@example.org,,`;
  expect(scoresOf(text, { ballotRows: [4] })).toBe("spoilt");
  expect(scoresOf(text, { ballotRows: [4, 5] })).toBe("A 6 | B 4 | C 3 | me@example.org 3");
  expect(scoresOf(`${CHOICES}${" / A,B,".repeat(5)} / Ende,,`)).toBe("spoilt");
  expect(scoresOf(`Time,${CHOICES}${" / 9:00,A,B,".repeat(8)} / 9:01,C,,`)).toBe("A 24 | B 16 | C 3");
  expect(scoresOf(`${CHOICES} / A,B, / A,B, / C,,`)).toBe("A 6 | B 4 | C 3");
});

test("a merge neither hides a note nor makes one, and an empty row or a digit makes none", () => {
  const noted = `${CHOICES} / Ann,Bob,Cy / Bob,Ann,Cy / Cy,Ann,Bob / Anne,Bob,Cy / Anne,Ann,Bob / Thanks,,`;
  const merges = [["Anne", "Ann"]];
  expect([1, 2].map((setAside) => scoresOf(noted, { merges, setAside }))).toEqual([
    "spoilt",
    "Ann 10 | Bob 8 | Cy 6",
  ]);
  const clean = `${CHOICES}${" / A,B,".repeat(4)} / Anne,A, / Ann,,`;
  expect(scoresOf(clean, { merges })).toBe("A 14 | B 8 | Ann 6");
  expect(scoresOf(`${CHOICES} / A,B,C / A,B,C /  / D,E,F`)).toBe("A 6 | B 4 | D 3 | E 2 | C 2 | F 1");
  expect(scoresOf(`${CHOICES} / A,B, / A,B, / 3M,A, / 3M,,`)).toBe("A 8 | 3M 6 | B 4");
});

test("a space before a quote does not split a name", () => {
  expect(scoresOf(`${CHOICES} / A, "Oak, green", "B, ""old"""`)).toBe('A 3 | Oak, green 2 | B, "old" 1');
});

test("a ranking in one cell is offered, and never the times beside it", () => {
  const text = "ID,Start,End,Rank the logos / 1,9:00,9:01,A;B;C;D; / 2,9:01,9:02,B;A;D;C;";
  const { reading, question } = reportOf(text);
  expect([question, reading]).toEqual(["columns", { layout: "choices", header: 1, columns: [3, 3, 3] }]);
  expect(scoresOf(text, { reading })).toBe("A 5 | B 5 | C 1 | D 1");
});

test("ballots in a form that is not known get no link, and numbers with a mistake do", () => {
  const unknown = [
    "ann@example.org,A,B,C",
    "Ann: A > B > C / Bob: B > A > C",
    "| Ann | A | B | / | Bob | B | A |",
  ];
  for (const problem of ["tree", "vote"]) {
    for (const text of unknown) expect(jobs.publicPart(sourceOf(lines(text)), problem), text).toBeUndefined();
    expect(jobs.publicPart(sourceOf(lines("Sample 1 / 2 / 1 2x / 1 1")), problem)).toBe("all");
  }
  expect(["form-choices", "form-grid", "ranks-or-points"].map(file).every(jobs.holdsBallots)).toBe(true);
  expect(
    ["first=1, second=2, u=3 / 2,1,3,4", "Case 1: 2, 3, 4 / Case 2: 1, 2, 5"]
      .map(lines)
      .some(jobs.holdsBallots),
  ).toBe(false);
});

test("case, spacing and Unicode form make no new candidate, and the commonest spelling shows", () => {
  const spellings = [
    "cafe\u0301 one",
    "Café One",
    " CAFÉ  ONE ",
    "Ｃａｆé\u00A0One",
    "Café One",
    "Café\u200BOne",
  ];
  expect(scoresOf(`${CHOICES} / ${spellings.map((name) => `${name},,`).join(" / ")}`)).toBe("Café One 18");
  expect(scoresOf(`${CHOICES} / 7,10,1 2 / 07,۱۰,12 / 7.0,,`)).toBe("7 9 | 10 4 | 12 1 | 1 2 1");
});

test("near matches are pointed out, and merged only when told", () => {
  const text = `${CHOICES} / Wave,Falcon, / Wave,Falcon, / Falcn,,`;
  expect(reportOf(text).count.near).toEqual([["Falcn", "Falcon"]]);
  expect(scoresOf(text)).toBe("Wave 6 | Falcon 4 | Falcn 3");
  expect(scoresOf(text, { merges: [["Falcn", "Falcon"]] })).toBe("Falcon 7 | Wave 6");
  expect(
    scoresOf(text, {
      merges: [
        ["Falcn", "Falcon"],
        ["Falcon", "Falcn"],
        ["Falcon", "Wave"],
      ],
    }),
  ).toBe("spoilt");

  const near = (pair) => nearMatches(pair.split("|")).length > 0;
  const slips = ["Oak|Oka", "Oak|Oaks", "Oak, green|Oak green", "Café|Cafe", "Falcon|Falkon", "علی|علي"];
  expect(slips.filter((pair) => !near(pair))).toEqual([]);
  expect(
    ["Logo 1|Logo 2", "Team A|Team B", "Oak|Elm", "12|21", "王小明|王小红", "🌊|🌳"].filter(near),
  ).toEqual([]);
});

test("a spoilt ballot is named by its row and its line, and holds the result back until it is set aside", () => {
  const flawsOf = (text) =>
    reportOf(text).count.spoilt.map(({ row, line, flaw }) => `${row} ${line} ${Object.values(flaw)}`);
  const choices = `Title /  / Note,${CHOICES} / "two / lines",A,B,C / ,A,a, / ,Oak, green,A,B`;
  expect(flawsOf(choices)).toEqual(["5 6 twice,A", "6 7 tooWide"]);
  expect([scoresOf(choices), scoresOf(choices, { setAside: 2 })]).toEqual(["spoilt", "A 3 | B 2 | C 1"]);
  const grid = "Voter,A,B,C / Z,1st,2nd,3rd / Y,1st,1st, / X,1st,yes,2nd / Total,1,2,3";
  expect(flawsOf(grid)).toEqual(["3 3 shared,A,B", "4 4 unreadable,B,yes", "5 5 noBallot"]);
  expect(flawsOf('Voter,A,B / Z,1st,2nd / Y,"1st, 2nd",')).toEqual(["3 3 unreadable,A,1st, 2nd"]);
  const footed = `Voter,${CHOICES},Note / Z,A,B,C, / Smith, John,A,B,C, / Checked,Jane,jane@example.org,, /  / ,Logo,Points,, / ,A,3,,`;
  expect(flawsOf(footed)).toEqual(["3 3 tooWide", "4 4 noBallot", "6 6 noBallot", "7 7 noBallot"]);
  const tallied = `${CHOICES} / A,B, / Round 2,, / B,A, /  / Total,, / A,5, /  / B,5,`;
  expect(flawsOf(tallied)).toEqual(["3 3 noBallot", "6 6 noBallot", "7 7 noBallot", "9 9 noBallot"]);
  const merged = reportOf(`${CHOICES} / Falcon,, / Falcn,Falcon,`, {
    merges: [["Falcn", "Falcon"]],
    setAside: 1,
  });
  expect([merged.count.counted, merged.count.merged]).toEqual([1, [["Falcn", "Falcon"]]]);
});

const NAMES = [
  "Falcon",
  "Oak, green",
  'The "Wave"',
  "a;b",
  "=1+1",
  "徽标",
  "ستاره",
  "🌳",
  "Star [old]",
  "12",
];
const anyVote = fc.record({
  ballots: fc.array(
    fc
      .tuple(
        fc.shuffledSubarray(NAMES, { minLength: 3, maxLength: 3 }),
        fc.subarray([0, 1, 2], { maxLength: 2 }),
      )
      .map(([names, skipped]) => names.map((name, place) => (skipped.includes(place) ? "" : name))),
    { minLength: 1, maxLength: 9 },
  ),
  isGrid: fc.boolean(),
  delimiter: fc.constantFrom(",", ";", "\t"),
  lineEnd: fc.constantFrom("\n", "\r\n", "\r"),
  title: fc.constantFrom([], [["Logo vote, 2026"], []], [["Date:", "1 March"]]),
  others: fc.subarray(["Timestamp", "Voter", "Email", "Comments"]),
  isQuoted: fc.boolean(),
  hasGaps: fc.boolean(),
});

function written({ ballots, isGrid, delimiter, lineEnd, title, others, isQuoted, hasGaps }) {
  const beside = (row) =>
    others.map((name) => (name === "Voter" ? String(row + 1) : `secret, ${name};\nfirst`));
  const headings = isGrid ? NAMES.map((name) => `Vote [${name}]`) : CHOICES.split(",");
  const cells = (ballot) =>
    isGrid ? NAMES.map((name) => ["1st", "2nd", "3rd"][ballot.indexOf(name)] ?? "") : ballot;
  const rows = ballots.flatMap((ballot, row) => [
    ...(hasGaps ? [["", ""]] : []),
    [...beside(row), ...cells(ballot)],
  ]);
  const quote = (cell) =>
    isQuoted || cell.includes(delimiter) || /["\n]/.test(cell) ? `"${cell.replaceAll('"', '""')}"` : cell;
  return [...title, [...others, ...headings], ...rows]
    .map((row) => row.map(quote).join(delimiter))
    .join(lineEnd);
}

test("a sheet, however it is saved, counts as its ballots do, and so does all that a link holds of it", () => {
  let doubted = 0;
  fc.assert(
    fc.property(anyVote, (vote) => {
      const byHand = NAMES.map((name) => {
        const [firsts, seconds, thirds] = [0, 1, 2].map(
          (place) => vote.ballots.filter((ballot) => ballot[place] === name).length,
        );
        return [name, 3 * firsts + 2 * seconds + thirds, firsts, seconds];
      }).filter(([, score]) => score > 0 || vote.isGrid);
      // Among so few ballots, one may look like a note.
      const { spoilt } = jobs.vote(sourceOf(written(vote)), { isSheet: true }).sheet.count;
      doubted += spoilt.length;
      const asked = { isSheet: true, ballotRows: spoilt.map(({ row }) => row) };
      const board = boardOf(written(vote), asked);
      expect([...board].sort()).toEqual(byHand.sort());

      const { text, said } = jobs.publicPart(sourceOf(written(vote)), "vote", asked);
      expect(text + writeSheetChoices(said)).not.toMatch(/secret|2026|March|Voter/);
      expect(boardOf(text, readSheetChoices(writeSheetChoices(said)))).toEqual(board);
      expect(jobs.publicPart(sourceOf(written(vote)), "tree")).toBeUndefined();
    }),
    { numRuns: 500 },
  );
  expect(doubted).toBeLessThan(10);
});

test("a link keeps the merges, and how many ballots were set aside or blank", () => {
  const sheet = lines(`Voter,${CHOICES} / Z,Falcn,Wave, / Y,Falcon,, / X,Oak,Oak, / W,,,`);
  const asked = {
    merges: [
      ["Falcn", "Falcon"],
      ["Zed", "Z"],
    ],
    setAside: 1,
  };
  const { text, said } = jobs.publicPart(sourceOf(sheet), "vote", asked);
  expect(writeSheetChoices(said)).toBe("sheet=1&aside=1&merge=Falcn&into=Falcon");
  expect(reportOf(text, said).count).toEqual({ ...reportOf(sheet, asked).count, spoilt: [] });
  for (const altered of ["", "sheet=2", "sheet=1&merge=a", "sheet=1&aside=x", "sheet=1&z=1"])
    expect(readSheetChoices(altered)).toBeUndefined();
});

test("chosen columns last through an edit, but not into a sheet with other headings", () => {
  const said = { reading: { layout: "choices", header: 2, columns: [0, 1, 2] }, setAside: 1, beside: {} };
  expect(afterEdit(said, "Title\r\nA,B\r\n1,2", "Title\nA,B\n2,1")).toEqual({ reading: said.reading });
  expect(afterEdit(said, "Title\nA,B\n1,2", "Title\nEmail,B\n1,2")).toBeUndefined();
});

test("no name in a CSV becomes a formula, a date or another number", () => {
  const names = ["=1+1", "@x", "-a", "a;=b", "1-2", "007", "March 5", "12", "Oak, green", "C++", "May"];
  expect(jobs.csv([names])).toBe(`'=1+1,'@x,'-a,a;'=b,'1-2,'007,'March 5,12,"Oak, green",C++,May\r\n`);
});
