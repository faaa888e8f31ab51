// What the page says of the work that it keeps.
import type { JSX } from "preact";
import { IconButton } from "../controls/icon";
import { KEPT_DAYS, KEPT_GIB } from "../state/store";
import type { Trouble } from "../state/workspace";

const TROUBLES: Record<Trouble, string> = {
  storeFull: "This browser's storage is full, so a reload may lose a long text. Download it if you need it.",
  storeRefused:
    "This browser does not let the page use its storage, so a reload may lose a long text. Download it if you need it.",
  historyFull:
    "This tab's history is full, so Back and reload may lose your work. Download it, or go on in a new tab.",
  answerGone: "This browser no longer has your answer. Open or paste it again.",
};

export function TroubleNotice({ trouble, onClose }: { trouble?: Trouble; onClose: () => void }): JSX.Element {
  return (
    <div class="notice" role="status">
      {trouble && (
        <>
          <p>{TROUBLES[trouble]}</p>
          <IconButton icon="close" class="quiet small" label="Close this notice" onClick={onClose} />
        </>
      )}
    </div>
  );
}

export function WhatIsKept({ onForget }: { onForget: () => void }): JSX.Element {
  return (
    <details class="kept">
      <summary>What is kept</summary>
      <p>
        Inputs and answers stay in this browser, for reload, Back and Forward. Other pages cannot read them. A
        long one is removed {KEPT_DAYS} days after it was last opened, or sooner when newer ones fill{" "}
        {KEPT_GIB} GiB.
      </p>
      <p>An address holds a small input too. Only your browser can clear the addresses that you visited.</p>
      <button type="button" onClick={onForget}>
        Forget everything
      </button>
    </details>
  );
}
