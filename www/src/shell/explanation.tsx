import type { ComponentChildren, JSX } from "preact";
import { useRef } from "preact/hooks";
import { useIsFigure } from "../controls/figure";

/** When several change at once, the earliest of these leads. */
const PARTS = ["verdict", "why", "selection"] as const;
type Part = (typeof PARTS)[number];

interface ExplanationProps {
  /** What each part is about now. */
  subjects: Record<Part, unknown>;
  children: ComponentChildren;
}

/** The column of words. A phone has room for one part under the picture, so the one that changed last leads. */
export function Explanation({ subjects, children }: ExplanationProps): JSX.Element {
  const before = useRef<{ subjects: typeof subjects; lead: Part }>(undefined);
  const isNew = (part: Part): boolean =>
    subjects[part] !== undefined && subjects[part] !== before.current?.subjects[part];
  // A figure says nothing of a selection.
  const lead =
    (useIsFigure() ? PARTS.find((part) => subjects[part]) : PARTS.find(isNew)) ??
    before.current?.lead ??
    "why";
  before.current = { subjects, lead };
  return <div class={`explanation led-by-${lead}`}>{children}</div>;
}
