// What the parts of the page offer under Export.
import { type ComponentChildren, createContext, type JSX } from "preact";
import { useContext, useLayoutEffect, useState } from "preact/hooks";
import { Busy, Failed } from "../controls/busy";
import { MenuItem } from "../controls/popover";
import { slot } from "../controls/slot";
import { useTask } from "../controls/use-task";
import { useWords } from "../words/language";
import { type Animation, gifOf } from "./animation";
import { copyOrDownload, download } from "./download";
import { downloadPng, downloadSvg } from "./picture";

const COPIED_MS = 1500;

export const PICTURE_SLOT = slot();
export const TEXT_SLOT = slot();

const Animate = createContext<(animation: Animation) => void>(() => {});

/** Makes the animations that its children ask for, so that a change of mode does not end one. A refusal goes with its `subject`. */
export function Animator({
  subject,
  children,
}: {
  subject: unknown;
  children: ComponentChildren;
}): JSX.Element {
  const t = useWords();
  const [start, progress] = useTask();
  useLayoutEffect(() => void (progress.fault && progress.cancel()), [subject]);
  const animate = (animation: Animation): void =>
    start(async ({ report }) => void download(`${animation.name}.gif`, await gifOf(t, animation, report)));
  return (
    <Animate value={animate}>
      <div class="saving" aria-live="polite">
        <Busy progress={progress} activity={t.busy.animating} />
        <Failed progress={progress} />
      </div>
      {children}
    </Animate>
  );
}

interface PictureExportsProps {
  /** The files' name, without an ending. */
  name: string;
  picture: () => JSX.Element;
  animation?: Animation;
  /** What is shown belongs to an earlier input. */
  isOff?: boolean;
  /** More items. */
  children?: ComponentChildren;
}

export function PictureExports({
  name,
  picture,
  animation,
  isOff,
  children,
}: PictureExportsProps): JSX.Element {
  const t = useWords();
  const animate = useContext(Animate);
  return (
    <PICTURE_SLOT.Fill>
      <fieldset disabled={isOff}>
        <MenuItem onChoose={() => downloadSvg(picture(), name)}>{t.exports.svg}</MenuItem>
        <MenuItem onChoose={() => downloadPng(picture(), name)}>{t.exports.png}</MenuItem>
        {animation && <MenuItem onChoose={() => animate(animation)}>{t.exports.animation}</MenuItem>}
        {children}
      </fieldset>
    </PICTURE_SLOT.Fill>
  );
}

interface TextExportsProps {
  /** The names of the two buttons. */
  labels: { copy: string; download: string };
  fileName: string;
  /** Undefined while there is nothing to take. */
  text: (() => string) | undefined;
}

/** Copy and Download, for any text on the page. */
export function TextExports({ labels, fileName, text }: TextExportsProps): JSX.Element {
  const t = useWords();
  const [isCopied, setCopied] = useState(false);
  const copy = async (): Promise<void> => {
    if (!text) return;
    setCopied(await copyOrDownload(fileName, text()));
    setTimeout(() => setCopied(false), COPIED_MS);
  };
  return (
    <>
      <TEXT_SLOT.Fill>
        <fieldset disabled={!text}>
          <MenuItem onChoose={copy}>{labels.copy}</MenuItem>
          <MenuItem onChoose={() => text && download(fileName, text())}>{labels.download}</MenuItem>
        </fieldset>
      </TEXT_SLOT.Fill>
      <div class="saving" role="status">
        {isCopied && <p>{t.common.copied}</p>}
      </div>
    </>
  );
}
