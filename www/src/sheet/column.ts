// A column that may be a candidate's, and what its heading says of that.
import { fits, type Mark } from "./marks";
import { folded, splitHeading } from "./names";
import type { SeenRow } from "./seen";

const ABOUT_THE_VOTER =
  /^(#|no\.?|nr\.?|row|team|time)$|^(age|year|class|grade)\b|\b(voter|ballot|member|respondent|judge|id|e-?mail|timestamp|date|phone|signature|address)\b|序号|时间|投票人|시간|투표자|타임스탬프|ردیف|زمان/;
const NO_CANDIDATE =
  /\b(number|name|comments?|notes?|remarks?|feedback|why|reason|suggestions?|paid|total|score|table|seat|time|else|other)\b|\?$|编号|姓名|备注|意见|建议|번호|이름|비고|의견|شماره|نام|توضیح|نظر/;

export interface Column {
  index: number;
  /** What stands before the brackets in `Question [Name]`. */
  question?: string;
  name: string;
  /** Of its cells, those that could be ranks or points. */
  marks: Mark[];
  filled: number;
}

/** Those that have a heading. */
export const columnsUnder = (header: SeenRow, below: SeenRow[], width: number): Column[] =>
  header.cells.flatMap((heading, index) => {
    const marks = below.flatMap((row) => row.marks[index] ?? []).filter((mark) => fits(mark, width));
    const filled = below.filter(({ keys }) => keys[index]).length;
    return header.keys[index] ? [{ index, name: heading, ...splitHeading(heading), marks, filled }] : [];
  });

export const holdsMarks = ({ marks, filled }: Column): boolean => filled > 0 && 2 * marks.length >= filled;

/** It holds `1st` or `3 points`, and not bare numbers alone. */
export const isWorded = (column: Column): boolean =>
  holdsMarks(column) && column.marks.some(({ scale }) => scale);

export const isAboutTheVoter = ({ name }: Column): boolean => ABOUT_THE_VOTER.test(folded(name));

export const seemsNoCandidate = (column: Column): boolean =>
  isAboutTheVoter(column) || NO_CANDIDATE.test(folded(column.name));
