import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Icon } from "./icon";
import { MENU_SLOT, MenuItem } from "./popover";
import { useKeys } from "./use-keys";

interface FindProps {
  label: string;
  placeholder: string;
  /** What is searched. A miss says nothing of the next one. */
  subject: unknown;
  /** Otherwise it shows only once it is asked for, by its key or in the menu. */
  isNeeded: boolean;
  /** Gives what went wrong, if anything did. */
  onFind: (query: string) => Promise<string | undefined>;
}

export function Find({ label, placeholder, subject, isNeeded, onFind }: FindProps): JSX.Element {
  const field = useRef<HTMLInputElement>(null);
  const [requests, setRequests] = useState(0);
  const ask = (): void => setRequests(requests + 1);
  useKeys({ "/": ask });
  useLayoutEffect(() => void (requests > 0 && field.current?.select()), [requests]);
  useLayoutEffect(() => field.current?.setCustomValidity(""), [subject, label]);

  const find = async (box: HTMLInputElement): Promise<void> => {
    // At once, so that the next key is a shortcut again.
    box.blur();
    box.setCustomValidity((await onFind(box.value.normalize("NFKC").trim())) ?? "");
    box.reportValidity();
  };
  return (
    <form
      class="find"
      hidden={!isNeeded && requests === 0}
      noValidate
      onSubmit={(event) => {
        event.preventDefault();
        if (field.current) find(field.current);
      }}
    >
      <MENU_SLOT.Fill>
        <MenuItem onChoose={ask}>{label}</MenuItem>
      </MENU_SLOT.Fill>
      <Icon name="search" />
      <input
        ref={field}
        type="search"
        aria-label={label}
        title={label}
        placeholder={placeholder}
        onInput={(event) => event.currentTarget.setCustomValidity("")}
      />
    </form>
  );
}
