import type { ComponentChildren, JSX } from "preact";
import { Icon } from "../controls/icon";
import { Menu } from "../controls/popover";
import { EXAMPLES } from "../examples";
import { openLink, pastedFragment } from "../link/link";
import { newAnswer, type Session, sessionOf } from "../state/workspace";
import type { FrameProps } from "./frame";
import { Generator } from "./generator";
import { SwitchProblem } from "./refusal";
import { fitsInBox, TextBox } from "./text-box";
import type { OpenFile } from "./use-files";

interface InputPanelProps extends FrameProps {
  onFile: OpenFile;
  /** Why the input cannot be read, if it cannot. */
  children: ComponentChildren;
}

export function InputPanel(props: InputPanelProps): JSX.Element {
  const { problem, session, actions, reading, onFile } = props;
  const openInput = (input: Session["input"]): void => actions.open({ problem, session: sessionOf(input) });
  const pasteOf = (text: string): Partial<Session> => (fitsInBox(text) ? {} : { hasLongPaste: true });
  const onText = (input: string, replacesAll: boolean): void => {
    const isKeystroke = Math.abs(input.length - (reading.text ?? "").length) <= 1;
    const change = {
      input,
      step: undefined,
      case: isKeystroke ? session.case : undefined,
      whatIf: undefined,
      missing: undefined,
      ...pasteOf(input),
    };
    if (replacesAll) actions.open({ problem, session: { ...session, ...change } });
    else actions.edit(change);
  };
  const openIfLink = (pasted: string): boolean => {
    const fragment = pastedFragment(pasted);
    if (fragment) openLink(fragment, problem).then(actions.open);
    return fragment !== undefined;
  };

  return (
    <div class="inputs">
      <details>
        <summary>The problem</summary>
        {props.statement.map((paragraph) => (
          <p key={paragraph}>{paragraph}</p>
        ))}
      </details>
      <div class="heading">
        <label for="input">Input</label>
        <FileButton label="Open a file" onFile={(file) => onFile(file, "input")} />
      </div>
      <div class="sources">
        <Menu
          button={
            <>
              Examples <Icon name="down" />
            </>
          }
          items={EXAMPLES[problem].map(({ name, input }) => [name, () => openInput(input)])}
        />
        <Generator problem={problem} current={session.input} onRecipe={openInput} />
      </div>
      <TextBox
        id="input"
        box={props.inputBox}
        text={reading.text}
        placeholder="Type or paste an input, or a Reroot link"
        isInvalid={reading.failure?.line !== undefined}
        onText={onText}
        intercept={openIfLink}
      />
      {props.children}
      {!reading.failure && props.notes && props.notes.length > 0 && (
        <p class="note">{props.notes.join(" ")}</p>
      )}
      {!reading.failure && props.fitsOtherProblem && <SwitchProblem {...props} />}

      <div class="your-answer">
        <div class="heading">
          <label for="your-answer">Your answer</label>
          <FileButton label="Open output" onFile={(file) => onFile(file, "answer")} />
        </div>
        <TextBox
          id="your-answer"
          text={session.answer}
          placeholder="Paste it to find the bug"
          onText={(answer) => actions.edit({ ...newAnswer(answer), ...pasteOf(answer) })}
        />
      </div>
    </div>
  );
}

function FileButton({ label, onFile }: { label: string; onFile: (file: File) => void }): JSX.Element {
  return (
    <label class="file">
      {label}
      <input
        type="file"
        onChange={({ currentTarget: picker }) => {
          if (picker.files?.[0]) onFile(picker.files[0]);
          // So that picking the same file again, after a fix, counts as a change.
          picker.value = "";
        }}
      />
    </label>
  );
}
