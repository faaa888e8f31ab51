// Turns an SVG on the page into files that need neither the page nor its style sheet.
import { download } from "./download";

const PNG_SCALE = 3;
/** Every browser can make a canvas with sides this long. */
const MAX_PNG_SIDE = 16_000;
const STYLES = [
  ["fill", "fill-opacity", "stroke", "stroke-width", "stroke-dasharray", "stroke-linecap", "stroke-linejoin"],
  ["font-family", "font-size", "font-weight", "text-anchor", "dominant-baseline"],
].flat();

function standalone(svg: SVGSVGElement): Blob {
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
  }
  return new Blob([new XMLSerializer().serializeToString(copy)], { type: "image/svg+xml" });
}

export function downloadSvg(svg: SVGSVGElement, name: string): void {
  download(`${name}.svg`, standalone(svg));
}

export async function downloadPng(svg: SVGSVGElement, name: string): Promise<void> {
  const image = new Image();
  image.src = URL.createObjectURL(standalone(svg));
  await image.decode();
  const scale = Math.min(PNG_SCALE, MAX_PNG_SIDE / Math.max(image.width, image.height));
  const canvas = new OffscreenCanvas(image.width * scale, image.height * scale);
  canvas.getContext("2d")?.drawImage(image, 0, 0, canvas.width, canvas.height);
  URL.revokeObjectURL(image.src);
  download(`${name}.png`, await canvas.convertToBlob());
}
