// What the page says of the work that it keeps.

import type { JSX } from "preact";
import { IconButton } from "../controls/icon";
import { MenuItem } from "../controls/popover";
import type { StorageWarning } from "../storage/entries";
import { KEPT_DAYS, KEPT_GIB } from "../storage/store";
import { useWords } from "../words/language";

export function StorageNotice({
  warning,
  onClose,
}: {
  warning?: StorageWarning;
  onClose: () => void;
}): JSX.Element {
  const t = useWords();
  return (
    <div class="notice" role="status">
      {warning && (
        <>
          <p>{t.kept[warning]}</p>
          <IconButton icon="close" class="quiet small" label={t.kept.closeNotice} onClick={onClose} />
        </>
      )}
    </div>
  );
}

export function WhatIsKept({ onForget }: { onForget: () => void }): JSX.Element {
  const t = useWords();
  return (
    <section>
      <h2>{t.kept.title}</h2>
      <p class="note">
        {t.kept.rule({ days: KEPT_DAYS, gib: KEPT_GIB })}
        {t.gap}
        {t.kept.addresses}
      </p>
      <MenuItem onChoose={() => confirm(t.kept.reallyForget) && onForget()}>{t.kept.forget}</MenuItem>
    </section>
  );
}
