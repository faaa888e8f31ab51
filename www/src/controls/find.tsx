import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Icon } from "./icon";
import { useKeys } from "./use-keys";

interface FindProps {
  label: string;
  placeholder: string;
  /** What is searched. A miss says nothing of the next one. */
  subject: unknown;
  /** Otherwise it shows only once its key is pressed. */
  isNeeded: boolean;
  /** Gives what went wrong, if anything did. */
  onFind: (query: string) => Promise<string | undefined>;
}

export function Find({ label, placeholder, subject, isNeeded, onFind }: FindProps): JSX.Element {
  const field = useRef<HTMLInputElement>(null);
  const [keyPresses, setKeyPresses] = useState(0);
  useKeys({ "/": () => setKeyPresses(keyPresses + 1) });
  useLayoutEffect(() => void (keyPresses > 0 && field.current?.select()), [keyPresses]);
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
      hidden={!isNeeded && keyPresses === 0}
      noValidate
      onSubmit={(event) => {
        event.preventDefault();
        if (field.current) find(field.current);
      }}
    >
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
