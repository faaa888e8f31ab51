// What is printed of a counted sheet: the whole result, and nothing of the voters.
import { type JSX, render } from "preact";
import { useLayoutEffect } from "preact/hooks";
import type { RuleKind, Standing } from "../../base/core";
import { range } from "../../base/numbers";
import { Sentences } from "../../controls/sentences";
import { useWords } from "../../words/language";
import type { Votes } from "../../worker/jobs";
import type { SheetResult } from "../../worker/sheet-result";
import { COUNTS } from "../board";
import { caseAt, nameOf } from "../replay";
import { tieSentence, totalsInWords, winnerSentence } from "../sentences";

const NUMBERS_A_ROW = 7;

type Row = Standing & { partedBy: RuleKind };

const rowsOf = ({ board }: SheetResult, { ruleKinds }: Votes): Row[] =>
  range(0, board.length / NUMBERS_A_ROW).map((index) => {
    const [id, score, firsts, seconds, thirds, rank, rule] = board.subarray(
      NUMBERS_A_ROW * index,
      NUMBERS_A_ROW * (index + 1),
    );
    return { id, score, firsts, seconds, thirds, rank, partedBy: ruleKinds[rule] };
  });

function ResultSheet({ votes, result }: { votes: Votes; result: SheetResult }): JSX.Element {
  const t = useWords();
  const [voteCase, rows] = [caseAt(votes, 1), rowsOf(result, votes)];
  const ties = rows.flatMap((row, index) =>
    index > 0 && row.partedBy !== "score"
      ? [tieSentence(t, voteCase, row, rows[index - 1], row.partedBy)]
      : [],
  );
  return (
    <>
      <h1 dir="auto">{result.title || t.named.result}</h1>
      <Sentences of={[winnerSentence(t, voteCase, rows[0])]} />
      <p>{totalsInWords(t, result.totals)}</p>
      <table>
        <thead>
          <tr>
            {[t.board.rank, t.named.column, ...COUNTS.map((column) => t.board[column])].map((heading) => (
              <th key={heading} scope="col">
                {heading}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map((row) => (
            <tr key={row.id} class={row.rank === 1 ? "leading" : ""}>
              <td>{row.rank}</td>
              <td>
                <bdi>{nameOf(voteCase, row.id)}</bdi>
              </td>
              {COUNTS.map((column) => (
                <td key={column}>{row[column]}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      <p class="note">{t.named.rules}</p>
      {ties.length > 0 && <h2>{t.named.ties}</h2>}
      <Sentences of={ties} />
    </>
  );
}

/** It is made only for the printer, since it may have far more rows than a screen. */
export function useResultSheet(votes: Votes | undefined): void {
  useLayoutEffect(() => {
    const result = votes?.count;
    if (!result) return;
    const paper = Object.assign(document.createElement("article"), { className: "result-sheet" });
    const setShown = (isShown: boolean): void => {
      render(isShown ? <ResultSheet votes={votes} result={result} /> : null, paper);
      if (isShown) document.body.append(paper);
      else paper.remove();
    };
    const [listening, printing] = [new AbortController(), matchMedia("print")];
    const { signal } = listening;
    addEventListener("beforeprint", () => setShown(true), { signal });
    addEventListener("afterprint", () => setShown(printing.matches), { signal });
    printing.addEventListener("change", ({ matches }) => setShown(matches), { signal });
    setShown(printing.matches);
    return () => {
      listening.abort();
      setShown(false);
    };
  }, [votes]);
}
