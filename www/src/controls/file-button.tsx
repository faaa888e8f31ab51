import type { JSX } from "preact";
import { closePanelOf } from "./popover";

interface FileButtonProps {
  label: string;
  takesSeveral?: boolean;
  onFiles: (files: File[]) => void;
}

export function FileButton({ label, takesSeveral, onFiles }: FileButtonProps): JSX.Element {
  return (
    <label class="file">
      {label}
      <input
        type="file"
        multiple={takesSeveral}
        onChange={({ currentTarget: picker }) => {
          closePanelOf(picker);
          if (picker.files?.length) onFiles([...picker.files]);
          // So that picking the same file again, after a fix, counts as a change.
          picker.value = "";
        }}
      />
    </label>
  );
}
