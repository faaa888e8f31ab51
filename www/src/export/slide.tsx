// One frame of an animation: a picture over its step's words.
import type { ComponentChildren, JSX } from "preact";
import { wrapped } from "../base/text-width";
import { colour, Label, LOOKS } from "../picture/looks";
import { useLanguage } from "../words/language";
import { LANGUAGES } from "../words/languages";
import { apart, isolated, type Sentence } from "../words/sentence";

export const SLIDE = { width: 960, height: 540 };
/** The room above the words. */
export const SLIDE_PICTURE = { width: SLIDE.width, height: 412 };
export const SLIDE_MARGIN = 24;
const FONT = 16;
const LINE = 22;
const MAX_LINES = 4;

/** A value, such as a formula, keeps its own order among right-to-left words. */
export const linesOf = (sentences: Sentence[], gap: string): string[] =>
  wrapped(
    sentences
      .map((sentence) =>
        sentence.map((part) => (typeof part === "string" ? part : apart(part.value))).join(""),
      )
      .join(gap),
    FONT,
    SLIDE.width - 2 * SLIDE_MARGIN,
  );

interface SlideProps {
  heading: string;
  position: string;
  lines: string[];
  children: ComponentChildren;
}

export function Slide({ heading, position, lines, children }: SlideProps): JSX.Element {
  const sides = [
    { x: SLIDE_MARGIN, "text-anchor": "start" },
    { x: SLIDE.width - SLIDE_MARGIN, "text-anchor": "end" },
  ] as const;
  const [start, end] = LANGUAGES[useLanguage()].dir === "rtl" ? sides.toReversed() : sides;
  const top = SLIDE_PICTURE.height + SLIDE_MARGIN;
  return (
    <svg {...LOOKS.picture} {...SLIDE} viewBox={`0 0 ${SLIDE.width} ${SLIDE.height}`} font-size={FONT}>
      <title>{heading}</title>
      <rect {...LOOKS.paper} {...SLIDE} />
      {children}
      <rect fill={colour("panel")} y={SLIDE_PICTURE.height} {...SLIDE} />
      <Label {...start} y={top} font-size={20}>
        {isolated(heading)}
      </Label>
      <Label {...LOOKS.caption} {...end} y={top}>
        {isolated(position)}
      </Label>
      {lines.slice(0, MAX_LINES).map((line, index) => (
        <Label key={index} {...start} y={top + 6 + LINE * (index + 1)} font-weight={400}>
          {isolated(index + 1 === MAX_LINES && lines[MAX_LINES] ? `${line}…` : line)}
        </Label>
      ))}
    </svg>
  );
}
