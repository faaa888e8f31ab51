const ruler = document.createElement("canvas").getContext("2d") as CanvasRenderingContext2D;

/** By language. Asking for it makes the browser work out styles, which is too slow for every frame. */
const families: Partial<Record<string, string>> = {};

/** In pixels, for the page's font at a size and in semibold. */
export function textWidth(text: string, size: number): number {
  const { lang } = document.documentElement;
  families[lang] ??= getComputedStyle(document.body).fontFamily;
  ruler.font = `600 ${size}px ${families[lang]}`;
  return ruler.measureText(text).width;
}
