import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { CHAT_LINK_LENGTH, MAX_SAVED_BYTES, MIB } from "../base/limits";
import { Busy, Failed } from "../controls/busy";
import { MenuItem, Popover } from "../controls/popover";
import { useTask } from "../controls/use-task";
import { download } from "../export/download";
import { PICTURE_SLOT, TEXT_SLOT } from "../export/menu";
import { savedPage } from "../link/saved-page";
import { shareable } from "../link/shareable";
import type { OnShow } from "../session/on-show";
import { isText } from "../session/text";
import { useWords } from "../words/language";
import { faultText } from "../words/messages";
import { useJob } from "../worker/use-job";
import { CopyEmbedCode } from "./embed";
import { type LeftOut, leftOutOf, tellLeftOut } from "./left-out";

const IS_LOCAL =
  location.protocol === "file:" || /^(localhost|.*\.localhost|127\.[\d.]+|\[::1\])$/.test(location.hostname);

interface ShareProps {
  shown: OnShow;
  link: () => Promise<string | undefined>;
  hasProgram: boolean;
}

interface Shared {
  headline: "nothing" | "unshareable" | "making" | "tooLarge" | "copied" | "notCopied";
  url?: string;
  leftOut?: LeftOut[];
}

/** The ways out: Export, and Copy link. */
export function Share({ shown, link, hasProgram }: ShareProps): JSX.Element {
  const t = useWords();
  const [shared, setShared] = useState<Shared>();
  const [unsaved, setUnsaved] = useState<LeftOut[]>([]);
  const [startSaving, saving] = useTask();
  const { input, missing } = shown.session;
  const recipeCheck = useJob("checkRecipe", isText(input) ? undefined : [input]);
  const isBroken = missing !== undefined || recipeCheck.fault !== undefined;
  useLayoutEffect(() => void (saving.fault && saving.cancel()), [input]);
  // The notice lies over the page, and goes with the next thing that the user does.
  useLayoutEffect(() => {
    const listening = new AbortController();
    for (const type of unsaved.length > 0 ? ["pointerdown", "keydown"] : [])
      addEventListener(type, () => setUnsaved([]), { signal: listening.signal });
    return () => listening.abort();
  }, [unsaved]);

  // The link is made as the state changes, so this await ends within the click and Safari allows the copy.
  const copy = async (): Promise<void> => {
    if (isBroken) return setShared({ headline: "nothing" });
    setShared({ headline: "making" });
    const [fragment, part] = await Promise.all([link(), shareable(shown)]);
    if (!fragment) return setShared({ headline: part ? "tooLarge" : "unshareable" });
    const leftOut = leftOutOf(shown, part, hasProgram);
    const url = new URL(`#${fragment}`, location.href).href;
    try {
      await navigator.clipboard.writeText(url);
      setShared({ headline: "copied", url, leftOut });
    } catch {
      setShared({ headline: "notCopied", url, leftOut });
    }
  };
  const save = (): void =>
    startSaving(async ({ report }) => {
      const shared = await shareable(shown);
      if (!shared) return { kind: "unshareable" };
      const page = await savedPage(shared, report);
      if (!page) return { kind: "saveTooLarge", mib: MAX_SAVED_BYTES / MIB };
      download(`reroot-${shown.problem}.html`, page);
      setUnsaved(leftOutOf(shown, shared, hasProgram));
    });

  const url = shared?.url;
  return (
    <>
      <Popover label={t.exports.menu} icon="download" class="quiet opens-exports">
        <PICTURE_SLOT.Outlet />
        <TEXT_SLOT.Outlet />
        <fieldset disabled={isBroken}>
          <MenuItem onChoose={save}>{t.link.save}</MenuItem>
          <CopyEmbedCode shown={shown} class="menu-item" />
        </fieldset>
      </Popover>
      <div class="saving">
        <Busy progress={saving} activity={t.busy.saving} />
        <Failed progress={saving} />
        {unsaved.length > 0 && (
          <p class="left-out" role="status">
            {tellLeftOut(t, unsaved)}
          </p>
        )}
      </div>
      <Popover label={t.link.copy} icon="link" onOpen={copy}>
        <div class="share" role="status">
          <p>
            <b>
              {shared &&
                (shared.headline === "unshareable"
                  ? faultText(t, { kind: "unshareable" })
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
          {url && shared?.leftOut?.[0] && <p>{tellLeftOut(t, shared.leftOut)}</p>}
          {url && url.length > CHAT_LINK_LENGTH && <p>{t.link.tooLongForChat({ length: url.length })}</p>}
          {url && IS_LOCAL && <p>{t.link.isLocal}</p>}
          {!isBroken && shared?.headline !== "unshareable" && (
            <MenuItem onChoose={save}>{t.link.downloadPage}</MenuItem>
          )}
        </div>
      </Popover>
    </>
  );
}
