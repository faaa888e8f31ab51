import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Popover } from "../controls/popover";
import { download } from "../export/download";
import { CHAT_LINK_LENGTH } from "../link/limits";
import { savedPage } from "../link/saved-page";
import { grouped } from "../sentence";
import type { Opening } from "../state/workspace";

const IS_LOCAL =
  location.protocol === "file:" || /^(localhost|.*\.localhost|127\.[\d.]+|\[::1\])$/.test(location.hostname);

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
  const [isSaving, setSaving] = useState(false);

  // The link is made as the state changes, so this await ends within the click and Safari allows the copy.
  const copy = async (): Promise<void> => {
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
  const save = async (): Promise<void> => {
    setSaving(true);
    const page = await savedPage(opening);
    setSaving(false);
    if (page) download(`reroot-${opening.problem}.html`, page);
    else alert("This is past the limit of 256 MiB, so it cannot be saved.");
  };

  const url = shared?.url;
  return (
    <>
      <button type="button" class="save" aria-label="Save as page" aria-busy={isSaving} onClick={save}>
        Save<span class="when-wide"> as page</span>
      </button>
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
            <button
              type="button"
              onClick={() => {
                close();
                save();
              }}
            >
              Download a saved page
            </button>
          </div>
        )}
      </Popover>
    </>
  );
}
