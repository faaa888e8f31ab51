// How marks look. These are attributes, and not a style sheet, so that a picture can leave the page as it is.
import type { JSX } from "preact";

/** One of `styles/theme.css`. */
export const colour = (name: string): string => `var(--${name})`;

/** For each, a strong colour for its lines and a soft one for its inside. */
const TONES = {
  plain: ["line", "paper"],
  waiting: ["edge", "paper"],
  barred: ["edge", "line"],
  written: ["accent", "accent-soft"],
  optimal: ["accent", "accent-soft"],
  root: ["accent", "accent"],
  hung: ["hung", "hung-soft"],
  next: ["next", "next-soft"],
  wrong: ["wrong", "wrong-soft"],
  selected: ["ink", "paper"],
} as const;

export type Tone = keyof typeof TONES;

export const strong = (tone: Tone): string => colour(TONES[tone][0]);
export const soft = (tone: Tone): string => colour(TONES[tone][1]);

const line = (stroke: string, width = 1, dashes?: string): object => ({
  fill: "none",
  stroke,
  "stroke-width": width,
  "stroke-dasharray": dashes,
});

export const LOOKS = {
  picture: { fill: colour("ink"), "font-weight": 600, "text-anchor": "middle", "stroke-linecap": "round" },
  paper: { fill: colour("paper") },
  muted: { fill: colour("muted"), "font-weight": 400 },
  title: { "font-size": 14, "text-anchor": "start" },
  caption: { fill: colour("muted"), "font-size": 12, "font-weight": 400, "text-anchor": "start" },
  guides: line(colour("border"), 1, "1 5"),
  leaders: line(colour("edge")),
  hook: line(colour("accent"), 1.8),
  dragged: line(colour("ink"), 2, "4 5"),
  silhouette: { ...line(colour("accent-mid"), 0.7), fill: colour("accent-soft") },
} as const;

export const edgeLook = (isClimbed = false, skipsNodes = false, isFine = false): object =>
  line(
    colour(isClimbed ? "accent" : "edge"),
    (isClimbed ? 3.5 : 1.6) * (isFine ? 0.6 : 1),
    skipsNodes ? "2 5" : undefined,
  );

export const ringLook = (tone: Tone): object => ({
  class: `ring ${tone}`,
  ...(tone === "optimal" ? line(strong(tone), 1.5, "3 3.5") : line(strong(tone), 2)),
});

export const boxLook = (tone: Tone): object => ({ fill: soft(tone), stroke: strong(tone) });

export const nodeLook = (tone: Tone): object => ({
  ...boxLook(tone),
  "stroke-width": 1.6,
  "stroke-dasharray": tone === "barred" ? "2 4" : undefined,
});

export const idLook = (tone: Tone): object =>
  tone === "barred" ? LOOKS.muted : { fill: tone === "root" ? colour("on-accent") : undefined };

export const cellLook = (tone: Tone): object => ({
  fill: soft(tone),
  stroke: tone === "waiting" ? colour("border") : tone === "written" ? colour("accent-mid") : strong(tone),
});

/** Text whose middle is at its `y`, even in viewers that know no `dominant-baseline`. */
export const Label = (props: JSX.IntrinsicElements["text"]): JSX.Element => <text dy="0.35em" {...props} />;

/** Makes a picture's markup stand alone. Text holds no `<`, so only tags are changed. */
export function standalone(svg: string, colourOf: (variable: string) => string): string {
  const known: Partial<Record<string, string>> = {};
  const resolve = (_: string, variable: string): string => {
    known[variable] ??= colourOf(variable);
    return known[variable];
  };
  return svg.replace(/<[^>]*>/g, (tag) =>
    tag.replace(/ class="[^"]*"/, "").replace(/var\((--[\w-]+)\)/g, resolve),
  );
}
