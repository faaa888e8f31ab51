// The modes, and the figure that each yields to Present and to an embedded frame.

/** As the header offers them. */
export const MODES = ["explore", "lesson", "practice", "figure", "bug"] as const;

/** By each mode that presents, the one whose figure it shows. */
const PRESENTED = { figure: "explore", "lesson-figure": "lesson", "practice-figure": "practice" } as const;

export type Mode = (typeof MODES)[number] | keyof typeof PRESENTED;

export const isFigure = (mode: Mode): mode is keyof typeof PRESENTED => mode in PRESENTED;

/** The mode itself, unless it presents another. */
export const behind = (mode: Mode): "explore" | "lesson" | "practice" | "bug" =>
  isFigure(mode) ? PRESENTED[mode] : mode;

export function presenting(mode: Mode): Mode {
  const shown = behind(mode);
  return shown === "lesson" || shown === "practice" ? `${shown}-figure` : "figure";
}
