import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import { TextExports } from "../export/menu";
import { fragmentsIn, openFirst } from "../link/loose-link";
import { looksLikeProgram } from "../search/language";
import { afterEdit } from "../session/sheet";
import { NO_TEXT, type Text, textOf } from "../session/text";
import { keepWorksheets } from "../session/worksheets";
import { newAnswer, newInput, type Session } from "../session/workspace";
import { useWords } from "../words/language";
import { Notes } from "./cards";
import { SwitchProblem } from "./refusal";
import type { FrameProps } from "./screen-props";
import { TextBox } from "./text-box";

interface InputPanelProps extends FrameProps {
  /** Open, where there is no intro to hold it. */
  menu: ComponentChildren;
  /** Why the input cannot be read, if it cannot. */
  children: ComponentChildren;
}

export function InputPanel(props: InputPanelProps): JSX.Element {
  const t = useWords();
  const { problem, session, actions, reading } = props;
  const apply = (change: Partial<Session>, replacesAll: boolean): void =>
    replacesAll ? actions.replace(change) : actions.edit(change);
  const onInput = (input: Text, replacesAll: boolean): void => {
    const before = reading.text?.value ?? "";
    const isKeystroke = Math.abs(input.value.length - before.length) <= 1;
    const sheet = afterEdit(session.sheet, props.headings, before, input.value);
    if ((isKeystroke || sheet?.isSheet) && !replacesAll) keepWorksheets(reading.text, input);
    apply({ ...newInput(input), case: isKeystroke ? session.case : undefined, sheet }, replacesAll);
  };
  const [code, setCode] = useState<{ box: string; source: string }>();
  const divert = (box: string, pasted: string): boolean => {
    const isCode = looksLikeProgram(pasted);
    setCode(isCode ? { box, source: pasted } : undefined);
    if (isCode) return true;
    const fragments = fragmentsIn(pasted);
    if (fragments.length > 0) openFirst(fragments, problem).then(actions.open);
    return fragments.length > 0;
  };
  const offer = (box: string): JSX.Element | false =>
    code?.box === box && (
      <div class="card offer" role="status">
        <p>{t.program.looksLikeCode}</p>
        <button
          type="button"
          onClick={() => {
            actions.replaceProgram(textOf(code.source));
            setCode(undefined);
          }}
        >
          {t.program.takeIt}
        </button>
      </div>
    );
  const [input, answer] = [reading.text?.value, session.answer.value];

  return (
    <div class="inputs">
      <div class="heading">
        <label for="input">{t.input.label}</label>
        {props.menu}
      </div>
      <TextBox
        id="input"
        goTo={props.goTo}
        text={reading.text ?? (reading.isPending ? undefined : NO_TEXT)}
        placeholder={problem === "vote" ? t.sheet.placeholder : t.input.placeholder}
        isInvalid={reading.fault?.kind === "refused"}
        onText={onInput}
        intercept={(pasted) => divert("input", pasted)}
      />
      <TextExports
        labels={t.input}
        fileName={props.headings ? "ballots.csv" : `${problem}.in`}
        text={input ? () => input : undefined}
      />
      {offer("input")}
      {props.children}
      {!reading.fault && props.notes && <Notes notes={props.notes} />}
      {!reading.fault && props.fitsOtherProblem && <SwitchProblem {...props} />}

      <div class="your-answer" hidden={props.headings !== undefined}>
        <label for="your-answer">{t.yours.label}</label>
        <TextBox
          id="your-answer"
          text={session.answer}
          placeholder={t.yours.placeholder}
          onText={(text, replacesAll) => apply(newAnswer(text), replacesAll)}
          intercept={(pasted) => divert("answer", pasted)}
        />
        {offer("answer")}
        {answer && <TextExports labels={t.yours} fileName={`${problem}.out`} text={() => answer} />}
      </div>
      <details>
        <summary>{t.input.statement}</summary>
        <p>{t[problem].task}</p>
        <p>{t[problem].format}</p>
        <p class="judges">
          {t.input.judges}
          {Object.entries(props.judges).map(([name, url]) => (
            <a key={name} href={url} target="_blank" rel="noreferrer">
              {name}
            </a>
          ))}
        </p>
      </details>
    </div>
  );
}
