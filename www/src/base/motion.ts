const REDUCED = matchMedia("(prefers-reduced-motion: reduce)");

/** How long a move takes, in milliseconds. */
export const moveTime = (): number => (REDUCED.matches ? 0 : 420);
