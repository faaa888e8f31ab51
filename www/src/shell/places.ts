// Finds places in a text, with lines and columns counted from 1 as the core counts them.

const LINE_END = /\r\n|[\n\r\x85\u2028\u2029]/g;
const AROUND = { lines: 6, characters: 1500 };

export interface Place {
  line: number;
  column: number;
}

/** Offsets into the text. */
export interface Stretch {
  start: number;
  end: number;
}

/** The lines from `first` to `last`, as far as the text has them, and at least its last line. */
function linesOf(text: string, first: number, last: number): (Stretch & { line: number })[] {
  const lines = [];
  LINE_END.lastIndex = 0;
  for (let [line, start] = [1, 0]; line <= last; line++, start = LINE_END.lastIndex) {
    const end = LINE_END.exec(text)?.index;
    if (line >= first || end === undefined) lines.push({ line, start, end: end ?? text.length });
    if (end === undefined) break;
  }
  return lines;
}

function offsetOf(text: string, { start, end }: Stretch, column: number): number {
  let offset = start + Number(text[start] === "\uFEFF");
  for (let passed = 1; passed < column && offset < end; passed++) {
    offset += (text.codePointAt(offset) ?? 0) > 0xffff ? 2 : 1;
  }
  return offset;
}

/** From a place to the end of its line. */
export function restOfLine(text: string, { line, column }: Place): Stretch {
  const [own] = linesOf(text, line, line);
  return { start: offsetOf(text, own, column), end: own.end };
}

export interface Excerpt extends Stretch {
  /** The line that it starts on. */
  line: number;
  /** From the place to the end of its line, or of its word where the line is too long to show. */
  marked: Stretch;
}

/** A few lines around a place. Long lines are cut, between words where there are any. */
export function excerptAround(text: string, place: Place): Excerpt {
  const lines = linesOf(text, place.line - AROUND.lines, place.line + AROUND.lines);
  const own = lines.findLast(({ line }) => line <= place.line) ?? lines[0];
  const at = offsetOf(text, own, place.column);
  const wordEnd = (from: number): number => from + Math.max(0, text.slice(from, from + 40).search(/\s/));
  const start = at - lines[0].start > AROUND.characters ? wordEnd(at - AROUND.characters) : lines[0].start;
  const end = Math.min(lines[lines.length - 1].end, wordEnd(at + AROUND.characters));
  return {
    start,
    end,
    line: (lines.find((line) => line.end >= start) ?? own).line,
    marked: { start: at, end: own.end <= end ? own.end : wordEnd(at) },
  };
}
