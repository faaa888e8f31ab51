// Present, and a frame in another page: the figure of a mode, with its words and its steps and nothing else.
import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { useSize } from "../base/use-size";
import { FigureCorner } from "../controls/figure";
import { IconButton } from "../controls/icon";
import { useKeys } from "../controls/use-keys";
import { writeLink } from "../link/link";
import { shareable } from "../link/shareable";
import type { Actions } from "../session/actions";
import { behind, isFigure } from "../session/modes";
import type { OnShow } from "../session/on-show";
import type { Opening } from "../session/workspace";
import { useWords } from "../words/language";
import { CopyEmbedCode, EMBED_SIZE } from "./embed";

export const IS_EMBEDDED = self !== top;
/** Below this width the words stand under the picture, and both need this height. */
const NARROW = { width: 600, height: 560 };
/** A lesson or a question has more words and controls than a step. */
const TEACHING_SCALE = 0.82;

interface FigureProps {
  shown: OnShow;
  actions: Actions;
}

/** It is there in every mode, so that Present starts nothing afresh. */
export function FigureFrame({
  children,
  ...props
}: FigureProps & { children: ComponentChildren }): JSX.Element {
  const box = useRef<HTMLDivElement>(null);
  const measured = useSize(box);
  const { width, height } = measured?.width ? measured : EMBED_SIZE;
  const shrink = props.shown.mode === "figure" ? 1 : TEACHING_SCALE;
  // A larger screen gets the same figure larger, and not more of it.
  const scale =
    width < NARROW.width
      ? Math.min(1, (shrink * height) / NARROW.height)
      : shrink * Math.max(1, Math.min(width / EMBED_SIZE.width, height / EMBED_SIZE.height));
  const isOn = isFigure(props.shown.mode);
  return (
    <div
      class={isOn ? "figure" : "no-figure"}
      ref={box}
      style={
        isOn ? { "--width": `${width / scale}px`, "--height": `${height / scale}px`, "--scale": scale } : {}
      }
      // The wheel scrolls the page around a frame. With Ctrl, as in a pinch, it still zooms.
      onWheelCapture={(event) => isOn && !event.ctrlKey && event.stopPropagation()}
    >
      <FigureCorner value={isOn ? <Corner {...props} /> : undefined}>{children}</FigureCorner>
    </div>
  );
}

function Corner({ shown, actions }: FigureProps): JSX.Element {
  const t = useWords();
  const mode = behind(shown.mode);
  const leave = (): void => void (IS_EMBEDDED || actions.setMode(mode));
  useKeys({ Escape: leave });
  return (
    <div class="corner">
      <h1>Reroot</h1>
      {IS_EMBEDDED ? (
        <LinkOut opening={{ ...shown, mode }} label={t.modes[mode]} />
      ) : (
        <>
          <CopyEmbedCode shown={shown} class="link" />
          <IconButton icon="close" class="quiet small" label={t.common.close} onClick={leave} />
        </>
      )}
    </div>
  );
}

function LinkOut({ opening, label }: { opening: Opening; label: string }): JSX.Element {
  const [fragment, setFragment] = useState("");
  useLayoutEffect(() => {
    let isNewest = true;
    shareable(opening)
      .then((shared) => shared && writeLink(shared))
      .then((written = "") => isNewest && setFragment(written));
    return () => {
      isNewest = false;
    };
  }, [opening]);
  return (
    <a href={`#${fragment}`} target="_blank" rel="noreferrer">
      {label}
    </a>
  );
}
