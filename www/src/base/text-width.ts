const ruler = document.createElement("canvas").getContext("2d") as CanvasRenderingContext2D;

/** By language. Asking for it makes the browser work out styles, which is too slow for every frame. */
const families: Partial<Record<string, string>> = {};

/** In pixels, for the page's font at a size and in semibold. */
export function textWidth(text: string, size: number): number {
  const { lang } = document.documentElement;
  families[lang] ??= getComputedStyle(document.body).fontFamily;
  ruler.font = `600 ${size}px ${families[lang]}`;
  return ruler.measureText(text).width;
}

/** Breaks between words, or between letters where a word is wider than a line. */
export function wrapped(text: string, size: number, width: number): string[] {
  const fits = (line: string): boolean => textWidth(line, size) <= width;
  const parts = (whole: string, granularity: "word" | "grapheme"): string[] => {
    const found = [""];
    // No line starts with a space or a full stop.
    for (const { segment, isWordLike } of new Intl.Segmenter(undefined, { granularity }).segment(whole))
      found.push(isWordLike === false ? found.pop() + segment : segment);
    return found;
  };
  if (fits(text)) return [text];
  const lines = [""];
  for (const part of parts(text, "word").flatMap((word) => (fits(word) ? word : parts(word, "grapheme")))) {
    if (fits(lines[lines.length - 1] + part)) lines[lines.length - 1] += part;
    else lines.push(part);
  }
  return lines;
}
