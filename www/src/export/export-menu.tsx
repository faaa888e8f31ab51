import type { JSX } from "preact";
import { Icon } from "../controls/icon";
import { Menu } from "../controls/popover";
import { downloadPng, downloadSvg } from "./picture";

interface ExportMenuProps {
  /** The files' name, without an ending. */
  name: string;
  /** Calls `save` with the picture, which must be in the document for that long. */
  withPicture: (save: (svg: SVGSVGElement) => void) => void;
  more?: [label: string, save: () => void][];
}

export function ExportMenu({ name, withPicture, more = [] }: ExportMenuProps): JSX.Element {
  return (
    <Menu
      label="Export"
      class="square"
      button={<Icon name="download" />}
      items={[
        ["Picture as SVG", () => withPicture((svg) => downloadSvg(svg, name))],
        ["Picture as PNG", () => withPicture((svg) => downloadPng(svg, name))],
        ...more,
      ]}
    />
  );
}
