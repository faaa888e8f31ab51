// Turns an SVG into files that need neither the page nor its style sheet.
import { type JSX, render } from "preact";
import { download } from "./download";

const PNG_SCALE = 3;
/** Every browser can make a canvas this large. */
const MAX_PNG = { side: 16_000, area: 16_000_000 };
const STYLES = [
  ["fill", "fill-opacity", "stroke", "stroke-width", "stroke-dasharray", "stroke-linecap", "stroke-linejoin"],
  ["font-family", "font-size", "font-weight", "text-anchor"],
].flat();

/** The picture is in the document for a moment, since that is where it gets its styles. */
function standalone(picture: JSX.Element): Blob {
  const host = document.body.appendChild(document.createElement("div"));
  host.dir = "ltr";
  render(picture, host);
  const svg = host.firstElementChild as SVGSVGElement;
  const copy = svg.cloneNode(true) as SVGSVGElement;
  const copies = [copy, ...copy.querySelectorAll("*")];
  for (const [index, element] of [svg, ...svg.querySelectorAll("*")].entries()) {
    const style = getComputedStyle(element);
    const inherited =
      index > 0 && element.parentElement ? getComputedStyle(element.parentElement) : undefined;
    for (const name of STYLES) {
      const value = style.getPropertyValue(name);
      if (value !== inherited?.getPropertyValue(name)) copies[index].setAttribute(name, value);
    }
    copies[index].removeAttribute("class");
    // Centres the text in viewers that know no `dominant-baseline`.
    if (element.matches("text")) copies[index].setAttribute("dy", "0.35em");
  }
  // Chinese and Korean draw some characters differently.
  copy.setAttribute("xml:lang", document.documentElement.lang);
  render(null, host);
  host.remove();
  return new Blob([new XMLSerializer().serializeToString(copy)], { type: "image/svg+xml" });
}

export function downloadSvg(picture: JSX.Element, name: string): void {
  download(`${name}.svg`, standalone(picture));
}

export async function downloadPng(picture: JSX.Element, name: string): Promise<void> {
  const image = new Image();
  image.src = URL.createObjectURL(standalone(picture));
  await image.decode();
  const { width, height } = image;
  const scale = Math.min(
    PNG_SCALE,
    MAX_PNG.side / Math.max(width, height),
    Math.sqrt(MAX_PNG.area / (width * height)),
  );
  const canvas = new OffscreenCanvas(width * scale, height * scale);
  canvas.getContext("2d")?.drawImage(image, 0, 0, canvas.width, canvas.height);
  URL.revokeObjectURL(image.src);
  download(`${name}.png`, await canvas.convertToBlob());
}
