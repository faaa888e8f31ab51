import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Icon } from "./icon";
import { useKeys } from "./use-keys";

interface FindProps {
  label: string;
  placeholder: string;
  /** What is searched. A miss says nothing of the next one. */
  subject: unknown;
  /** Gives what went wrong, if anything did. */
  onFind: (query: string) => Promise<string | undefined>;
}

export function Find({ label, placeholder, subject, onFind }: FindProps): JSX.Element {
  const field = useRef<HTMLInputElement>(null);
  useKeys({ "/": () => field.current?.select() });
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
