// What the page says of the work that it keeps.

import type { JSX } from "preact";
import { IconButton } from "../controls/icon";
import { KEPT_DAYS, KEPT_GIB } from "../session/store";
import type { Trouble } from "../session/workspace";
import { useWords } from "../words/language";

export function TroubleNotice({ trouble, onClose }: { trouble?: Trouble; onClose: () => void }): JSX.Element {
  const t = useWords();
  return (
    <div class="notice" role="status">
      {trouble && (
        <>
          <p>{t.kept[trouble]}</p>
          <IconButton icon="close" class="quiet small" label={t.kept.closeNotice} onClick={onClose} />
        </>
      )}
    </div>
  );
}

export function WhatIsKept({ onForget }: { onForget: () => void }): JSX.Element {
  const t = useWords();
  return (
    <details class="kept">
      <summary>{t.kept.title}</summary>
      <p>{t.kept.rule({ days: KEPT_DAYS, gib: KEPT_GIB })}</p>
      <p>{t.kept.addresses}</p>
      <button type="button" onClick={() => confirm(t.kept.reallyForget) && onForget()}>
        {t.kept.forget}
      </button>
    </details>
  );
}
