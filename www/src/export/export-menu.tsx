import type { JSX } from "preact";
import { Icon } from "../controls/icon";
import { Menu } from "../controls/popover";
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
  return (
    <Menu
      label="Export"
      class="square"
      isOff={isOff}
      button={<Icon name="download" />}
      items={[
        ["Picture as SVG", () => downloadSvg(picture(), name)],
        ["Picture as PNG", () => downloadPng(picture(), name)],
        ...more,
      ]}
    />
  );
}
