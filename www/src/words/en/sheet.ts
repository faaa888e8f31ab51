// A vote from a spreadsheet, in English.
import { grouped, isolated, type Of, type Sentence, say } from "../sentence";
import { plural } from "./plural";

type Pair = Of<"name" | "into", string>;

export const sheet = {
  sheet: {
    placeholder: "Paste cells from a spreadsheet, a judge's input, or a Reroot link",
    title: "Sheet",
    howItIsRead: "How the sheet is read",
    change: "Change",
    questions: {
      isSheet: {
        heading: "Is this a sheet, or a judge's input?",
        why: "In a sheet, each row is one ballot. In a judge's input, each row starts with a count. This text can be read both ways.",
      },
      scale: {
        heading: "Are these numbers ranks or points?",
        why: "The sheet does not say whether a low or a high number is best, and the winner depends on it. Check the columns below too.",
      },
      columns: {
        heading: "Which columns hold the ballots?",
        why: "The headings do not make it clear. Check the columns below before you count.",
      },
      turned: {
        heading: "Is each row one voter's ballot?",
        why: "No column has a rank twice, so the columns may be the voters. If they are, turn the sheet first: copy it, and choose Paste special and Transpose.",
      },
    },
    isSheet: "A sheet of ballots",
    isInput: "A judge's input",
    readAsInput: "This is read as a judge's input, and not as a sheet.",
    countAs: {
      choices: "Count these columns",
      ranks: "Count as ranks: 1 is best",
      points: "Count as points: 3 is best",
    },
    layout: "Layout",
    byChoice: "A column for each choice",
    byCandidate: "A column for each candidate",
    headings: "Headings",
    noHeadings: "No row of headings",
    headingsIn: ({ row }: Of<"row">): string => `Headings in row ${row}`,
    column: ({ letter }: Of<"letter", string>): string => `Column ${letter}`,
    notRead: "Not read",
    candidate: "Candidate",
    places: { first: "1st choice", second: "2nd choice", third: "3rd choice" },
    allChoices: "All three, in order",
    readAs: {
      ranks: ({ letters }: Of<"letters", string>): string =>
        `Columns ${letters} are the candidates. They hold ranks: 1 is best.`,
      points: ({ letters }: Of<"letters", string>): string =>
        `Columns ${letters} are the candidates. They hold points: 3 is best.`,
    },
    privacy: "Columns that are not read never go into a link, a saved page or an export.",
    unfinished: "This sheet has no result yet. Explore shows what it needs.",
    noBallots: "The columns that are read hold no ballot that can be counted.",
    tooLarge: ({ rows, columns, names }: Of<"rows" | "columns" | "names">): string =>
      `A sheet may have at most ${grouped(rows)} rows, ${grouped(columns)} columns and ${grouped(names)} different names.`,
    row: ({ row }: Of<"row">): string => `Row ${row}`,
    badQuote:
      "has a quotation mark that does not end with its cell. Remove it, or open the sheet as a CSV file.",
    spoilt: ({ count }: Of<"count">): string => plural(count, "spoilt ballot"),
    flaws: {
      twice: ({ name }: Of<"name", string>): string => `names “${isolated(name)}” twice.`,
      shared: ({ name, other }: Of<"name" | "other", string>): string =>
        `gives “${isolated(name)}” and “${isolated(other)}” the same place.`,
      unreadable: ({ name, cell }: Of<"name" | "cell", string>): string =>
        `gives “${isolated(cell)}” to “${isolated(name)}”, which does not fit this vote.`,
      tooWide: "has more cells than there are headings. A name with a comma needs quotes.",
      secondTable:
        "starts a second table. If that is another vote, remove it: otherwise the two are added up.",
      noBallot: "looks like a total or a note, and not a ballot.",
    },
    countAnyway: "Count it anyway",
    fixOrSetAside: "No winner is shown until each is fixed in the input, or set aside.",
    setAside: "Set aside and count the rest",
    counted: ({ count }: Of<"count">): string => `${plural(count, "ballot")} counted.`,
    wereSetAside: ({ count }: Of<"count">): string => `${plural(count, "spoilt ballot")} set aside.`,
    wereBlank: ({ count }: Of<"count">): string => `${plural(count, "row")} chose no one.`,
    near: ({ name, into }: Pair): string => `Is “${isolated(name)}” the same as “${isolated(into)}”?`,
    merge: "Merge",
    merged: ({ name, into }: Pair): string => `“${isolated(name)}” is counted as “${isolated(into)}”.`,
    undo: "Undo",
  },
  /** In place of the words about logos. */
  named: {
    column: "Name",
    csvColumn: "name",
    find: "Find a candidate by name",
    findPlaceholder: "name",
    notFound: "No candidate has this name.",
    tip: "Select a name to see the ballots that give its score.",
    remainingWin: "all who remain win",
    noRival: say`There is no other candidate.`,
    top: say`No candidate is higher.`,
    opening: "Ready to count",
    ready: ({ ballots, candidates }: Of<"ballots" | "candidates">): Sentence =>
      say`${plural(ballots, "ballot")} for ${plural(candidates, "candidate")}. A first choice gets 3 points, a second 2, and a third 1.`,
  },
};
