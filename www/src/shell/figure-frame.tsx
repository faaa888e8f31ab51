// Figure mode: the picture, its caption and the steps, for a projector or for a frame in another page.
import type { ComponentChildren, JSX } from "preact";
import { useRef } from "preact/hooks";
import { useSize } from "../base/use-size";
import { Busy } from "../controls/busy";
import { IconButton } from "../controls/icon";
import { IsFigure } from "../controls/transport";
import { useKeys } from "../controls/use-keys";
import type { Actions, Problem, Session } from "../session/workspace";
import { useWords } from "../words/language";
import { tellFault } from "../words/tell";
import { CopyEmbedCode, EMBED_SIZE } from "./embed";
import type { Reading } from "./use-solving";

const IS_EMBEDDED = self !== top;

interface FigureFrameProps {
  reading: Reading;
  actions: Actions;
  problem: Problem;
  session: Session;
  children?: ComponentChildren;
}

export function FigureFrame({ reading, actions, problem, session, children }: FigureFrameProps): JSX.Element {
  const t = useWords();
  const box = useRef<HTMLDivElement>(null);
  const size = useSize(box) ?? EMBED_SIZE;
  // A larger screen gets the same figure larger, and not more of it.
  const scale = Math.max(1, Math.min(size.width / EMBED_SIZE.width, size.height / EMBED_SIZE.height));
  const leave = (): void => void (IS_EMBEDDED || actions.setMode("explore"));
  useKeys({ Escape: leave });
  return (
    // The wheel scrolls the page around a frame. With Ctrl, as in a pinch, it still zooms.
    <div class="figure" ref={box} onWheelCapture={(event) => event.ctrlKey || event.stopPropagation()}>
      <main style={{ width: `${size.width / scale}px`, height: `${size.height / scale}px`, scale }}>
        {reading.fault ? (
          <p class="stage empty" role="alert">
            {tellFault(t, reading.fault)}
          </p>
        ) : (
          <IsFigure value={true}>{children}</IsFigure>
        )}
        <div class="over-stage">
          <Busy progress={reading} activity={t.busy.solving} />
        </div>
        <div class="corner">
          <h1>Reroot</h1>
          {IS_EMBEDDED ? (
            <a href={location.href.replace("&m=figure", "")} target="_blank" rel="noreferrer">
              {t.modes.explore}
            </a>
          ) : (
            <>
              <CopyEmbedCode opening={{ problem, session }} class="link" />
              <IconButton icon="close" class="quiet small" label={t.common.close} onClick={leave} />
            </>
          )}
        </div>
      </main>
    </div>
  );
}
