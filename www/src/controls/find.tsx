import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { Icon } from "./icon";
import { useKeys } from "./use-keys";

interface FindProps {
  label: string;
  placeholder: string;
  /** Returns what went wrong, if anything did. */
  onFind: (query: string) => string | undefined;
}

export function Find({ label, placeholder, onFind }: FindProps): JSX.Element {
  const field = useRef<HTMLInputElement>(null);
  useKeys({ "/": () => field.current?.select() });
  return (
    <form
      class="find"
      onSubmit={(event) => {
        event.preventDefault();
        field.current?.setCustomValidity(onFind(field.current.value.trim()) ?? "");
        if (field.current?.reportValidity()) field.current.blur();
      }}
    >
      <Icon name="search" />
      <input
        ref={field}
        type="search"
        required
        aria-label={label}
        title={label}
        placeholder={placeholder}
        onInput={(event) => event.currentTarget.setCustomValidity("")}
      />
    </form>
  );
}
