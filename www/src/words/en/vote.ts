// The vote problem in English.
import {
  grouped,
  type Logo,
  lister,
  type Of,
  type Sentence,
  type Some,
  say,
  speaksOfLogo,
  speaksOfLogos,
} from "../sentence";
import { plural } from "./plural";

type CaseResult = Of<"number" | "count"> & Of<"winners", Some>;

const others = (count: string): string => `${count} others`;
const list = lister("en-GB", others);
const [opening, inside] = [speaksOfLogo(["Logo ", ""]), speaksOfLogo(["logo ", ""])];
const several = speaksOfLogos("en-GB", (logos) => say`Logos ${list(logos)}`, others);

export const vote = {
  vote: {
    pitch: "Each ballot gives 3, 2 and 1 points to its choices, and the highest score wins.",
    watch: "Watch the count",
    task: "Each voter chooses up to three logos, which get 3, 2 and 1 points. The highest score wins. In a tie, the logo with more first votes wins, and then the one with more second votes. Logos that are still tied all win.",
    format:
      "The input has several cases and ends with 0. A case is the number of ballots, then one line for each ballot: how many logos it has, and their ids. The output has one line for each case: its winners, by increasing id.",
    sheetExample: {
      headings: "Time,Voter,First choice,Second choice,Third choice",
      names: "Heron,Lighthouse,Oak leaf,Compass,Lighthose",
    },
    examples: {
      close: "A close result",
      sample: "The statement's sample",
      score: "The score counts before first votes",
      firsts: "Tied on score: first votes decide",
      seconds: "Tied again: second votes decide",
      joint: "Tied on every rule: joint winners",
      sheet: "A spreadsheet of names",
      many: "Hundreds of cases",
    },
    noCases: "This input ends before its first case, so the answer is empty.",
    case: "Case",
    previousCase: "Previous case",
    nextCase: "Next case",
    caseNumber: ({ number }: Of<"number">): string => `Case ${number}`,
    caseCount: ({ count }: Of<"count">): string => plural(count, "case"),
    caseWon: {
      score: ({ number, count, winners }: CaseResult): string =>
        `Case ${number} of ${count}: ${list(winners)} wins on score`,
      firsts: ({ number, count, winners }: CaseResult): string =>
        `Case ${number} of ${count}: ${list(winners)} wins on first votes`,
      seconds: ({ number, count, winners }: CaseResult): string =>
        `Case ${number} of ${count}: ${list(winners)} wins on second votes`,
      tie: ({ number, count, winners }: CaseResult): string =>
        `Case ${number} of ${count}: ${list(winners)} win together`,
    },
    goToCase: ({ number }: Of<"number">): string => `Go to case ${number}`,
    noSuchCase: ({ asked }: Of<"asked">): string =>
      `This input has no case ${asked}, so the nearest one is shown.`,
    find: "Find a logo by id",
    findPlaceholder: "logo",
    notAnId: "Give a logo's id, in digits.",
    notFound: "No logo with this id has a vote here.",
    ballots: "Ballots",
    ballot: ({ number }: Of<"number">): string => `Ballot ${number}`,
    moreBallots: ({ count }: Of<"count">): string => `and ${grouped(count)} more`,
    tip: "Select a logo to see the ballots that give its score.",
    rule: {
      ballot: "each ballot gives 3, 2, 1 points",
      score: "keep the highest score",
      firsts: "if tied: keep the most first votes",
      seconds: "if tied: keep the most second votes",
      result: "all logos that remain win",
    },
    headings: {
      ballot: ({ number, count }: Of<"number" | "count">): string => `Ballot ${number} of ${count}`,
      score: "Compare scores",
      firsts: "Tie-break: first votes",
      seconds: "Tie-break: second votes",
      winner: "The winner",
      jointWinners: "Joint winners",
    },
  },
  board: {
    title: "Leaderboard",
    rank: "Rank",
    logo: "Logo",
    points: "points",
    score: "Score",
    firsts: "1st",
    seconds: "2nd",
    thirds: "3rd",
    decides: "decides",
    tied: "tied",
    winner: "Winner",
    jointWinner: "Joint winner",
    stillTied: "Still tied",
    previousRows: "Previous rows",
    nextRows: "Next rows",
    rows: ({ from, to, count }: Of<"from" | "to" | "count">): string =>
      `Rows ${grouped(from)} to ${grouped(to)} of ${grouped(count)}`,
  },
  voteSteps: {
    gets: ({ logo, points }: Of<"logo", Logo> & Of<"points">): Sentence =>
      say`${opening(logo)} gets ${plural(points, "point")}.`,
    twoChoices: ({ first, second }: Of<"first" | "second", Logo>): Sentence =>
      say`${opening(first)} gets 3 points, and ${inside(second)} gets 2.`,
    threeChoices: ({ first, second, third }: Of<"first" | "second" | "third", Logo>): Sentence =>
      say`${opening(first)} gets 3 points, ${inside(second)} gets 2, and ${inside(third)} gets 1.`,
    leads: ({ logo, score }: Of<"logo", Logo> & Of<"score">): Sentence =>
      say`${opening(logo)} leads with ${plural(score, "point")}.`,
    shareLead: ({ logos, score }: Of<"logos", Some<Logo>> & Of<"score">): Sentence =>
      say`${several(logos)} lead together, with ${plural(score, "point")} each.`,
    allCounted: say`All ballots are counted.`,
    compare: {
      firsts: ({ logos }: Of<"logos", Some<Logo>>): Sentence =>
        say`${several(logos)} are tied, so we compare their first votes.`,
      seconds: ({ logos }: Of<"logos", Some<Logo>>): Sentence =>
        say`${several(logos)} are still tied, so we compare their second votes.`,
    },
    decides: {
      score: ({ logo, count }: Of<"logo", Logo> & Of<"count">): Sentence =>
        say`${opening(logo)} has the highest score: ${plural(count, "point")}. It wins.`,
      firsts: ({ logo, count }: Of<"logo", Logo> & Of<"count">): Sentence =>
        say`Of these, ${inside(logo)} has the most: ${plural(count, "first vote")}. It wins.`,
      seconds: ({ logo, count }: Of<"logo", Logo> & Of<"count">): Sentence =>
        say`Of these, ${inside(logo)} has the most: ${plural(count, "second vote")}. It wins.`,
    },
    tied: {
      score: ({ logos, count }: Of<"logos", Some<Logo>> & Of<"count">): Sentence =>
        say`${several(logos)} tie, with ${plural(count, "point")} each. The next rule compares them.`,
      firsts: ({ logos, count }: Of<"logos", Some<Logo>> & Of<"count">): Sentence =>
        say`${several(logos)} tie, with ${plural(count, "first vote")} each. The next rule compares them.`,
      seconds: ({ logos, count }: Of<"logos", Some<Logo>> & Of<"count">): Sentence =>
        say`${several(logos)} tie, with ${plural(count, "second vote")} each. There are no more rules.`,
    },
    wins: {
      score: ({ logo }: Of<"logo", Logo>): Sentence => say`${opening(logo)} wins on score.`,
      firsts: ({ logo }: Of<"logo", Logo>): Sentence => say`${opening(logo)} wins on first votes.`,
      seconds: ({ logo }: Of<"logo", Logo>): Sentence => say`${opening(logo)} wins on second votes.`,
    },
    allWin: ({
      logos,
      score,
      firsts,
      seconds,
    }: Of<"logos", Some<Logo>> & Of<"score" | "firsts" | "seconds">): Sentence =>
      say`${several(logos)} tie on every rule, so they all win. Each has ${plural(score, "point")}, ${plural(firsts, "first vote")} and ${plural(seconds, "second vote")}.`,
    noRival: say`No other logo has a vote.`,
  },
  logo: {
    title: ({ id }: Of<"id">): string => `Logo ${id}`,
    noVotes: say`It has no votes in this case.`,
    noVotesYet: say`It has no votes yet.`,
    score: ({ sum }: Of<"sum", string>): Sentence => say`Its score is ${sum}.`,
    top: say`No logo is above it.`,
    tiedForNow: ({ above }: Of<"above", Logo>): Sentence =>
      say`For now it is tied with ${inside(above)}, so they have the same rank.`,
    tied: ({ logo, above }: Of<"logo" | "above", Logo>): Sentence =>
      say`${opening(logo)} is tied with ${inside(above)} on every rule, so they have the same rank.`,
    below: {
      score: ({ logo, above, own, theirs }: Of<"logo" | "above", Logo> & Of<"own" | "theirs">): Sentence =>
        say`${opening(logo)} has a lower score than ${inside(above)}: ${own} against ${theirs}.`,
      firsts: ({ logo, above, own, theirs }: Of<"logo" | "above", Logo> & Of<"own" | "theirs">): Sentence =>
        say`${opening(logo)} has the same score as ${inside(above)}, but fewer first votes: ${own} against ${theirs}.`,
      seconds: ({ logo, above, own, theirs }: Of<"logo" | "above", Logo> & Of<"own" | "theirs">): Sentence =>
        say`${opening(logo)} has the same score and first votes as ${inside(above)}, but fewer second votes: ${own} against ${theirs}.`,
    },
  },
};
