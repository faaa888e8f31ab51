import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { shareable } from "../history/shareable";
import { writeLink } from "../link/link";
import { presenting } from "../session/modes";
import { beforeFirstBallot, type Opening } from "../session/workspace";
import { useWords } from "../words/language";
import { tellFault } from "../words/tell";

export const EMBED_SIZE = { width: 720, height: 450 };
/** On a phone it grows taller, since its words go under the picture. */
const EMBED_STYLE = "border: 1px solid #8886; max-width: 100%; height: clamp(450px, 1050px - 100vw, 620px)";

interface CopyEmbedCodeProps {
  figure: Required<Opening>;
  class?: string;
}

export function CopyEmbedCode({ figure, class: look }: CopyEmbedCodeProps): JSX.Element {
  const t = useWords();
  const [said, setSaid] = useState<{ words: string; code?: string }>();
  const copy = async (): Promise<void> => {
    const shared = await shareable(figure);
    if (!shared) return setSaid({ words: tellFault(t, { kind: "unshareable" }) });
    const session = shared.leftOut === "otherCells" ? beforeFirstBallot(shared.session) : shared.session;
    const fragment = await writeLink({ ...shared, session, mode: presenting(figure.mode) });
    if (!fragment) return setSaid({ words: t.link.tooLarge });
    const frame = Object.assign(document.createElement("iframe"), EMBED_SIZE, {
      src: new URL(`#${fragment}`, location.href).href,
      title: "Reroot",
      loading: "lazy",
    });
    const code = frame.outerHTML.replace(">", ` style="${EMBED_STYLE}">`);
    const leftOut = shared.leftOut ? t.gap + t.link.leftOut[shared.leftOut] : "";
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
