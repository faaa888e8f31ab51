import type { JSX } from "preact";
import { Icon } from "../controls/icon";
import { Menu } from "../controls/popover";
import { useWords } from "../words/language";
import { downloadPng, downloadSvg } from "./picture";

interface ExportMenuProps {
  /** The files' name, without an ending. */
  name: string;
  picture: () => JSX.Element;
  /** What is shown belongs to an earlier input. */
  isOff: boolean;
  more?: [label: string, save: () => void][];
}

export function ExportMenu({ name, picture, isOff, more = [] }: ExportMenuProps): JSX.Element {
  const t = useWords();
  return (
    <Menu
      label={t.exports.menu}
      class="square"
      isOff={isOff}
      button={<Icon name="download" />}
      items={[
        [t.exports.svg, () => downloadSvg(picture(), name)],
        [t.exports.png, () => downloadPng(picture(), name)],
        ...more,
      ]}
    />
  );
}
