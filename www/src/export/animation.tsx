// The steps of a tree or a count as a GIF.
import type { JSX } from "preact";
import { FaultError } from "../base/fault";
import { MAX_ANIMATED_STEPS } from "../base/limits";
import { range, remainingAt } from "../base/numbers";
import type { Words } from "../words/catalogue";
import type { Sentence } from "../words/sentence";
import { Gif } from "./gif";
import { imageOf } from "./picture";
import { linesOf, SLIDE, Slide } from "./slide";

const [WIDTH, HEIGHT] = [(SLIDE.width * 4) / 3, (SLIDE.height * 4) / 3];
const GLIDE = { frames: 8, frameMs: 50 };
/** A step stays for its words to be read. */
const STAY = { ms: 600, lineMs: 1800 };

export interface AnimatedStep {
  heading: string;
  sentences: Sentence[];
  /** With this share of the way from the step before still to go. */
  picture: (remaining: number) => JSX.Element;
  glides: boolean;
}

export interface Animation {
  /** The file's, without an ending. */
  name: string;
  count: number;
  steps: () => Iterable<AnimatedStep> | AsyncIterable<AnimatedStep>;
}

export async function gifOf(
  t: Words,
  { count, steps }: Animation,
  report: (share: number) => void,
): Promise<Blob> {
  if (count > MAX_ANIMATED_STEPS)
    throw new FaultError({ kind: "tooManySteps", count, most: MAX_ANIMATED_STEPS });
  const canvas = new OffscreenCanvas(WIDTH, HEIGHT).getContext("2d", {
    willReadFrequently: true,
  }) as OffscreenCanvasRenderingContext2D;
  const gif = new Gif();
  let done = 0;
  for await (const { heading, sentences, picture, glides } of steps()) {
    const words = {
      heading,
      position: t.steps.position({ step: done + 1, count }),
      lines: linesOf(sentences, t.gap),
    };
    const add = async (remaining: number, ms: number): Promise<void> => {
      canvas.drawImage(await imageOf(<Slide {...words}>{picture(remaining)}</Slide>), 0, 0, WIDTH, HEIGHT);
      gif.add(canvas.getImageData(0, 0, WIDTH, HEIGHT), ms);
      report(done / count);
    };
    for (const frame of range(1, glides ? GLIDE.frames : 0))
      await add(remainingAt(frame / GLIDE.frames), GLIDE.frameMs);
    done++;
    await add(0, STAY.ms + STAY.lineMs * (words.lines.length + Number(done === count)));
  }
  return gif.finish();
}
