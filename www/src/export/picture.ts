// Turns an SVG into files that need neither the page nor its style sheet.
import { type JSX, render } from "preact";
import { standalone } from "../picture/looks";
import { download } from "./download";

const PNG_SCALE = 3;
/** Every browser can make a canvas this large. */
const MAX_PNG = { side: 16_000, area: 16_000_000 };

/** As `rgb(…)`, in the theme that the page has now. */
export function themeColour(variable: string): string {
  const probe = document.head.appendChild(document.createElement("meta"));
  probe.style.color = `var(${variable})`;
  const { color } = getComputedStyle(probe);
  probe.remove();
  return color;
}

function svgFile(picture: JSX.Element): Blob {
  const host = document.createElement("div");
  render(picture, host);
  const svg = host.firstElementChild as SVGSVGElement;
  svg.setAttribute("font-family", getComputedStyle(document.body).fontFamily);
  // Chinese and Korean draw some characters differently.
  svg.setAttribute("xml:lang", document.documentElement.lang);
  const markup = standalone(new XMLSerializer().serializeToString(svg), themeColour);
  render(null, host);
  return new Blob([markup], { type: "image/svg+xml" });
}

export async function imageOf(picture: JSX.Element): Promise<HTMLImageElement> {
  const image = new Image();
  image.src = URL.createObjectURL(svgFile(picture));
  await image.decode();
  URL.revokeObjectURL(image.src);
  return image;
}

export function downloadSvg(picture: JSX.Element, name: string): void {
  download(`${name}.svg`, svgFile(picture));
}

export async function downloadPng(picture: JSX.Element, name: string): Promise<void> {
  const image = await imageOf(picture);
  const { width, height } = image;
  const scale = Math.min(
    PNG_SCALE,
    MAX_PNG.side / Math.max(width, height),
    Math.sqrt(MAX_PNG.area / (width * height)),
  );
  const canvas = new OffscreenCanvas(width * scale, height * scale);
  canvas.getContext("2d")?.drawImage(image, 0, 0, canvas.width, canvas.height);
  download(`${name}.png`, await canvas.convertToBlob());
}
