import { useLayoutEffect, useState } from "preact/hooks";
import type { OpenFiles } from "./use-files";

/** Opens files dropped anywhere in the window, and tells whether one is being dragged over it. */
export function useDrop(open: OpenFiles): boolean {
  const [isOver, setOver] = useState(false);
  useLayoutEffect(() => {
    const onDrag = (event: DragEvent): void => {
      const { type, dataTransfer, target } = event;
      if (!dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      setOver(type === "dragover");
      const isAnswer = target instanceof Element && target.closest(".your-answer");
      if (type === "drop" && dataTransfer.files[0])
        open([...dataTransfer.files], isAnswer ? "answer" : "input");
    };
    const listening = new AbortController();
    for (const type of ["dragover", "dragleave", "drop"] as const)
      addEventListener(type, onDrag, { signal: listening.signal });
    return () => listening.abort();
  }, [open]);
  return isOver;
}
