import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { useWords } from "../words/language";
import { download } from "./download";

const COPIED_MS = 1500;

/** Downloads the text where the browser refuses to copy it. Says whether it was copied. */
export async function copyOrDownload(fileName: string, text: string): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    download(fileName, text);
    return false;
  }
}

interface TakeOutProps {
  /** The names of the two buttons. */
  labels: { copy: string; download: string };
  fileName: string;
  /** Undefined while there is nothing to take. */
  text: (() => string) | undefined;
}

/** Copy and Download, for any text on the page. */
export function TakeOut({ labels, fileName, text }: TakeOutProps): JSX.Element {
  const t = useWords();
  const [isCopied, setCopied] = useState(false);
  const copy = async (): Promise<void> => {
    if (!text) return;
    setCopied(await copyOrDownload(fileName, text()));
    setTimeout(() => setCopied(false), COPIED_MS);
  };
  const link = { type: "button", class: "link", "aria-disabled": !text } as const;
  return (
    <div class="links">
      <button {...link} aria-label={labels.copy} onClick={copy}>
        {isCopied ? t.common.copied : t.common.copy}
      </button>
      <button {...link} aria-label={labels.download} onClick={() => text && download(fileName, text())}>
        {t.common.download}
      </button>
    </div>
  );
}
