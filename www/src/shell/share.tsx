import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { CHAT_LINK_LENGTH, MAX_SAVED_BYTES, MIB } from "../base/limits";
import { Busy, Failed } from "../controls/busy";
import { Popover } from "../controls/popover";
import { useTask } from "../controls/use-task";
import { download } from "../export/download";
import { shareable } from "../history/shareable";
import { savedPage } from "../link/saved-page";
import { isText } from "../session/text";
import type { Opening } from "../session/workspace";
import { useWords } from "../words/language";
import { tellFault } from "../words/tell";
import { useJob } from "../worker/use-job";
import { CopyEmbedCode } from "./embed";

const IS_LOCAL =
  location.protocol === "file:" || /^(localhost|.*\.localhost|127\.[\d.]+|\[::1\])$/.test(location.hostname);

interface ShareProps {
  opening: Opening;
  link: () => Promise<string | undefined>;
}

interface Shared {
  headline: "nothing" | "unfinished" | "making" | "tooLarge" | "copied" | "notCopied";
  url?: string;
}

export function Share({ opening, link }: ShareProps): JSX.Element {
  const t = useWords();
  const [shared, setShared] = useState<Shared>();
  const [startSaving, saving] = useTask();
  const { input, missing } = opening.session;
  const recipeCheck = useJob("checkRecipe", isText(input) ? undefined : [input]);
  const isBroken = missing !== undefined || recipeCheck.fault !== undefined;
  useLayoutEffect(() => void (saving.fault && saving.cancel()), [input]);

  // The link is made as the state changes, so this await ends within the click and Safari allows the copy.
  const copy = async (): Promise<void> => {
    if (isBroken) return setShared({ headline: "nothing" });
    setShared({ headline: "making" });
    const fragment = await link();
    if (!fragment) return setShared({ headline: (await shareable(opening)) ? "tooLarge" : "unfinished" });
    const url = new URL(`#${fragment}`, location.href).href;
    try {
      await navigator.clipboard.writeText(url);
      setShared({ headline: "copied", url });
    } catch {
      setShared({ headline: "notCopied", url });
    }
  };
  const save = (): void =>
    startSaving(async ({ report }) => {
      const shared = await shareable(opening);
      if (!shared) return { kind: "sheetUnfinished" };
      const page = await savedPage(shared, report);
      if (!page) return { kind: "saveTooLarge", mib: MAX_SAVED_BYTES / MIB };
      download(`reroot-${opening.problem}.html`, page);
    });

  const url = shared?.url;
  return (
    <>
      <button
        type="button"
        class="save"
        aria-label={t.link.save}
        aria-disabled={isBroken}
        onClick={isBroken ? undefined : save}
      >
        <span class="when-wide">{t.link.save}</span>
        <span class="when-narrow">{t.link.saveShort}</span>
      </button>
      <div class="saving">
        <Busy progress={saving} activity={t.busy.saving} />
        <Failed progress={saving} />
      </div>
      <Popover button={t.link.copy} class="primary" onOpen={copy}>
        {(close) => (
          <div class="share" role="status">
            <p>
              <b>
                {shared &&
                  (shared.headline === "unfinished"
                    ? tellFault(t, { kind: "sheetUnfinished" })
                    : t.link[shared.headline])}
              </b>
            </p>
            {url && (
              <input
                readOnly
                dir="ltr"
                aria-label={t.link.field}
                value={url}
                onFocus={(event) => event.currentTarget.select()}
              />
            )}
            {url && url.length > CHAT_LINK_LENGTH && <p>{t.link.tooLongForChat({ length: url.length })}</p>}
            {url && IS_LOCAL && <p>{t.link.isLocal}</p>}
            {!isBroken && shared?.headline !== "unfinished" && (
              <button
                type="button"
                onClick={() => {
                  close();
                  save();
                }}
              >
                {t.link.downloadPage}
              </button>
            )}
            {url && <CopyEmbedCode opening={opening} />}
          </div>
        )}
      </Popover>
    </>
  );
}
