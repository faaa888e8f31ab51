import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { Busy, Failed } from "../controls/busy";
import { Popover } from "../controls/popover";
import { useTask } from "../controls/use-task";
import { download } from "../export/download";
import { CHAT_LINK_LENGTH, MAX_SAVED_BYTES, MIB } from "../link/limits";
import { savedPage } from "../link/saved-page";
import { grouped } from "../sentence";
import { isText } from "../state/text";
import type { Opening } from "../state/workspace";
import { useJob } from "../worker/use-job";

const IS_LOCAL =
  location.protocol === "file:" || /^(localhost|.*\.localhost|127\.[\d.]+|\[::1\])$/.test(location.hostname);

const NOTHING_TO_SHARE = "There is nothing to share, because no input is open.";

interface ShareProps {
  opening: Opening;
  link: () => Promise<string | undefined>;
}

interface Shared {
  headline: string;
  url?: string;
}

export function Share({ opening, link }: ShareProps): JSX.Element {
  const [shared, setShared] = useState<Shared>();
  const [startSaving, saving] = useTask();
  const { input, missing } = opening.session;
  const recipeCheck = useJob("checkRecipe", isText(input) ? undefined : [input]);
  const isBroken = missing !== undefined || recipeCheck.failure !== undefined;
  useLayoutEffect(() => void (saving.failure && saving.cancel()), [input]);

  // The link is made as the state changes, so this await ends within the click and Safari allows the copy.
  const copy = async (): Promise<void> => {
    if (isBroken) return setShared({ headline: NOTHING_TO_SHARE });
    setShared({ headline: "Making the link…" });
    const fragment = await link();
    if (!fragment)
      return setShared({ headline: "This is too large for a link. A saved page holds all of it." });
    const url = new URL(`#${fragment}`, location.href).href;
    try {
      await navigator.clipboard.writeText(url);
      setShared({ headline: "Link copied.", url });
    } catch {
      setShared({ headline: "The browser did not allow copying. Copy the link from here:", url });
    }
  };
  const save = (): void =>
    startSaving(async ({ report }) => {
      const page = await savedPage(opening, report);
      if (!page)
        return { message: `This is past the limit of ${MAX_SAVED_BYTES / MIB} MiB, so it cannot be saved.` };
      download(`reroot-${opening.problem}.html`, page);
    });

  const url = shared?.url;
  return (
    <>
      <button
        type="button"
        class="save"
        aria-label="Save as page"
        aria-disabled={isBroken}
        onClick={isBroken ? undefined : save}
      >
        Save<span class="when-wide"> as page</span>
      </button>
      <div class="saving">
        <Busy progress={saving} activity="Saving" />
        <Failed progress={saving} />
      </div>
      <Popover button="Copy link" class="primary" onOpen={copy}>
        {(close) => (
          <div class="share" role="status">
            <p>
              <b>{shared?.headline}</b>
            </p>
            {url && (
              <input
                readOnly
                aria-label="Link"
                value={url}
                onFocus={(event) => event.currentTarget.select()}
              />
            )}
            {url && url.length > CHAT_LINK_LENGTH && (
              <p>
                At {grouped(url.length)} characters it is too long for most chat apps, which will cut it. Send
                a saved page instead.
              </p>
            )}
            {url && IS_LOCAL && (
              <p>
                This address is on your own machine, so it will not open for others. Send a saved page, or
                have them paste the link into the input box of any copy of Reroot.
              </p>
            )}
            {!isBroken && (
              <button
                type="button"
                onClick={() => {
                  close();
                  save();
                }}
              >
                Download a saved page
              </button>
            )}
          </div>
        )}
      </Popover>
    </>
  );
}
