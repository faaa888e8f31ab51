// The ways in: files, examples and the generator.
import type { JSX } from "preact";
import { FileButton } from "../controls/file-button";
import { MenuItem, Popover } from "../controls/popover";
import { type Session, sessionOf } from "../session/workspace";
import { useWords } from "../words/language";
import { Generator } from "./generator";
import type { FrameProps } from "./screen-props";

/** What is typed or pasted next takes the input's place. */
function startTyping(): void {
  const box = document.getElementById("input") as HTMLTextAreaElement;
  box.scrollIntoView({ block: "center" });
  box.focus();
  box.select();
}

export function OpenMenu({ problem, session, actions, files, examples, headings }: FrameProps): JSX.Element {
  const t = useWords();
  const openInput = (input: Session["input"]): void => actions.open({ problem, session: sessionOf(input) });
  return (
    <Popover label={t.input.menu} class="quiet">
      <section>
        <MenuItem onChoose={startTyping}>{t.input.type}</MenuItem>
        <FileButton label={t.input.open} takesSeveral onFiles={(chosen) => files.open(chosen, "input")} />
        <div hidden={headings !== undefined}>
          <FileButton label={t.yours.open} onFiles={(chosen) => files.open(chosen, "answer")} />
        </div>
      </section>
      <section class="gallery">
        <h2>{t.input.examples}</h2>
        {Object.entries(t[problem].examples).map(([key, name]) => (
          <MenuItem key={key} onChoose={() => openInput(examples[key])}>
            {name}
          </MenuItem>
        ))}
      </section>
      <section>
        <h2>{t.generator.open}</h2>
        <Generator problem={problem} current={session.input} onRecipe={openInput} />
      </section>
    </Popover>
  );
}
