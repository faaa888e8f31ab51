import type { ComponentChildren, JSX } from "preact";
import { Icon } from "../controls/icon";
import { Menu } from "../controls/popover";
import { EXAMPLES } from "../examples";
import { TakeOut } from "../export/take-out";
import { fragmentsIn, openFirst } from "../link/loose-link";
import type { Text } from "../state/text";
import { newAnswer, newInput, type Session, sessionOf } from "../state/workspace";
import type { FrameProps } from "./frame";
import { Generator } from "./generator";
import { WhatIsKept } from "./keeping";
import { SwitchProblem } from "./refusal";
import { TextBox } from "./text-box";
import type { OpenFiles } from "./use-files";

interface InputPanelProps extends FrameProps {
  onFiles: OpenFiles;
  /** Why the input cannot be read, if it cannot. */
  children: ComponentChildren;
}

export function InputPanel(props: InputPanelProps): JSX.Element {
  const { problem, session, actions, reading, onFiles } = props;
  const openInput = (input: Session["input"]): void => actions.open({ problem, session: sessionOf(input) });
  const apply = (change: Partial<Session>, replacesAll: boolean): void =>
    replacesAll ? actions.replace(change) : actions.edit(change);
  const onInput = (input: Text, replacesAll: boolean): void => {
    const isKeystroke = Math.abs(input.value.length - (reading.text?.value.length ?? 0)) <= 1;
    apply({ ...newInput(input), case: isKeystroke ? session.case : undefined }, replacesAll);
  };
  const openIfLink = (pasted: string): boolean => {
    const fragments = fragmentsIn(pasted);
    if (fragments.length > 0) openFirst(fragments, problem).then(actions.open);
    return fragments.length > 0;
  };
  const [input, answer] = [reading.text?.value, session.answer.value];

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
        <FileButton label="Open a file" takesSeveral onFiles={(files) => onFiles(files, "input")} />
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
        goTo={props.goTo}
        text={reading.text}
        placeholder="Type or paste an input, or a Reroot link"
        isInvalid={reading.failure?.line !== undefined}
        onText={onInput}
        intercept={openIfLink}
      />
      <TakeOut
        labels={{ copy: "Copy input", download: "Download input" }}
        fileName={`${problem}.in`}
        text={input ? () => input : undefined}
      />
      {props.children}
      {!reading.failure && props.notes && props.notes.length > 0 && (
        <p class="note">{props.notes.join(" ")}</p>
      )}
      {!reading.failure && props.fitsOtherProblem && <SwitchProblem {...props} />}

      <div class="your-answer">
        <div class="heading">
          <label for="your-answer">Your answer</label>
          <FileButton label="Open output" onFiles={(files) => onFiles(files, "answer")} />
        </div>
        <TextBox
          id="your-answer"
          text={session.answer}
          placeholder="Paste it to find the bug"
          onText={(text, replacesAll) => apply(newAnswer(text), replacesAll)}
          intercept={openIfLink}
        />
        {answer && (
          <TakeOut
            labels={{ copy: "Copy your answer", download: "Download your answer" }}
            fileName={`${problem}.out`}
            text={() => answer}
          />
        )}
      </div>
      <WhatIsKept onForget={actions.forgetAll} />
    </div>
  );
}

interface FileButtonProps {
  label: string;
  takesSeveral?: boolean;
  onFiles: (files: File[]) => void;
}

function FileButton({ label, takesSeveral, onFiles }: FileButtonProps): JSX.Element {
  return (
    <label class="file">
      {label}
      <input
        type="file"
        multiple={takesSeveral}
        onChange={({ currentTarget: picker }) => {
          if (picker.files?.length) onFiles([...picker.files]);
          // So that picking the same file again, after a fix, counts as a change.
          picker.value = "";
        }}
      />
    </label>
  );
}
