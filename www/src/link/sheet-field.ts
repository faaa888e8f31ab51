// A link's field `t`, which says how to read its sheet. The format is permanent; see docs/links.md.
import { EVERY_ROW, type SheetState } from "../session/sheet";

/** What a link says beside its ballots. */
export interface LinkedSheet extends Pick<SheetState, "title" | "uncounted"> {
  merges: [string, string][];
  /** Those that no ballot names. */
  candidates: string[];
  isWeighted: boolean;
}

/** Version 1 has no title, weights or repeats, and writes a blank ballot as a row with `-`. */
function write(version: string, { title, uncounted, merges, candidates, isWeighted }: LinkedSheet): string {
  const given = { title, weighted: Number(isWeighted), blank: uncounted?.blank, repeats: uncounted?.repeats };
  const single = Object.entries({
    sheet: version,
    aside: uncounted?.setAside,
    ...(version === "2" && given),
  });
  return new URLSearchParams([
    ...single.flatMap(([name, value]) => (value ? [[name, String(value)]] : [])),
    ...merges.flatMap(([name, into]) => [
      ["merge", name],
      ["into", into],
    ]),
    ...candidates.map((name) => ["also", name]),
  ]).toString();
}

export const writeSheetField = (sheet: LinkedSheet | "noSheet"): string =>
  sheet === "noSheet" ? "sheet=0" : write("2", sheet);

/** Undefined unless a release could have written the text. */
export function readSheetField(text: string): SheetState | undefined {
  if (text === "sheet=0") return { isSheet: false };
  const fields = new URLSearchParams(text);
  const count = (name: string): number => Number(fields.get(name)) >>> 0;
  const [version, targets] = [fields.get("sheet"), fields.getAll("into")];
  const sheet: LinkedSheet = {
    title: fields.get("title") ?? undefined,
    uncounted: { blank: count("blank"), setAside: count("aside"), repeats: count("repeats") },
    merges: fields.getAll("merge").map((name, index) => [name, targets[index]]),
    candidates: fields.getAll("also"),
    isWeighted: fields.has("weighted"),
  };
  if ((version !== "1" && version !== "2") || write(version, sheet) !== fields.toString()) return undefined;
  return {
    status: "confirmed",
    title: sheet.title,
    uncounted: sheet.uncounted,
    reading: {
      separator: ",",
      // With no headings to repeat, a ballot may have any names.
      headingRow: 0,
      firstRow: 2,
      lastRow: EVERY_ROW,
      layout: "choices",
      columns: ["A", "B", "C"],
      weight: sheet.isWeighted ? "D" : undefined,
      unweighted: !sheet.isWeighted,
      values: version === "1" ? [["-", undefined], ...sheet.merges] : sheet.merges,
      candidates: sheet.candidates,
    },
  };
}
