import type { JSX } from "preact";
import type { Sentence } from "../words/sentence";

export function Sentences({ of }: { of: Sentence[] }): JSX.Element {
  return (
    <>
      {of.map((sentence, index) => (
        <p key={index}>
          {sentence.map((part, at) =>
            typeof part === "string" ? (
              part
            ) : (
              <b key={at} class={part.isName ? "name" : undefined}>
                {part.value}
              </b>
            ),
          )}
        </p>
      ))}
    </>
  );
}
