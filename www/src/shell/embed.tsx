import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { writeLink } from "../link/link";
import { shareable } from "../link/shareable";
import { presenting } from "../session/modes";
import type { OnShow } from "../session/on-show";
import { beforeFirstBallot } from "../session/workspace";
import { useWords } from "../words/language";
import { faultText } from "../words/messages";
import { leftOutOf, tellLeftOut } from "./left-out";

export const EMBED_SIZE = { width: 720, height: 450 };
/** In a window under 600 px wide it grows taller, since its words then go under the picture. */
const EMBED_STYLE = `border: 1px solid #8886; max-width: 100%; height: clamp(${EMBED_SIZE.height}px, ${EMBED_SIZE.height + 600}px - 100vw, 620px)`;

interface CopyEmbedCodeProps {
  shown: OnShow;
  class?: string;
}

export function CopyEmbedCode({ shown, class: look }: CopyEmbedCodeProps): JSX.Element {
  const t = useWords();
  const [said, setSaid] = useState<{ words: string; code?: string }>();
  const copy = async (): Promise<void> => {
    const shared = await shareable(shown);
    if (!shared) return setSaid({ words: faultText(t, { kind: "unshareable" }) });
    const session = shared.leftOut === "otherCells" ? beforeFirstBallot(shared.session) : shared.session;
    const fragment = await writeLink({ ...shared, session, mode: presenting(shown.mode) });
    if (!fragment) return setSaid({ words: t.link.tooLarge });
    const frame = Object.assign(document.createElement("iframe"), EMBED_SIZE, {
      src: new URL(`#${fragment}`, location.href).href,
      title: "Reroot",
      loading: "lazy",
    });
    const code = frame.outerHTML.replace(">", ` style="${EMBED_STYLE}">`);
    const parts = leftOutOf(shown, shared);
    const leftOut = parts.length > 0 ? t.gap + tellLeftOut(t, parts) : "";
    try {
      await navigator.clipboard.writeText(code);
      setSaid({ words: t.link.embedCopied + leftOut });
    } catch {
      setSaid({ words: t.link.notCopied + leftOut, code });
    }
  };
  return (
    <span class="embed">
      <button type="button" class={look} onClick={copy} onBlur={() => said?.code || setSaid(undefined)}>
        {t.link.embed}
      </button>
      <span role="status">{said?.words}</span>
      {said?.code && <input readOnly dir="ltr" aria-label={t.link.embed} value={said.code} />}
    </span>
  );
}
