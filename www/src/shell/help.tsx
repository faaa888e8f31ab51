import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { IconButton } from "../controls/icon";
import { useKeys } from "../controls/use-keys";
import type { Problem } from "../session/workspace";
import type { Words } from "../words/catalogue";
import { useWords } from "../words/language";

type KeyList = [keys: string[], effect: keyof Words["keys"]][];

const STEP_KEYS: KeyList = [
  [["←", "→"], "step"],
  [["Home", "End"], "ends"],
  [["Space"], "play"],
];

const OWN_KEYS: Record<Problem, KeyList> = {
  tree: [
    [["Shift ←", "Shift →"], "nextNode"],
    [["Shift ↑"], "parent"],
    [["/"], "findNode"],
    [["r", "f"], "whatIf"],
    [["a", "Delete"], "leaves"],
    [["m", "s"], "moves"],
    [["Ctrl z"], "undo"],
    [["+", "-", "0"], "zoom"],
  ],
  vote: [
    [["[", "]"], "nextCase"],
    [["Shift ↑", "Shift ↓"], "nextLogo"],
    [["/"], "findLogo"],
  ],
};

export function useHelp(problem: Problem): [dialog: JSX.Element, toggle: () => void] {
  const t = useWords();
  const dialog = useRef<HTMLDialogElement>(null);
  const toggle = (): void => (dialog.current?.open ? dialog.current.close() : dialog.current?.showModal());
  useKeys({ "?": toggle });
  const keys: KeyList = [...STEP_KEYS, ...OWN_KEYS[problem], [["Esc"], "clear"], [["?"], "help"]];
  const list = (
    <dialog ref={dialog} aria-labelledby="keys-heading">
      <div class="heading">
        <h2 id="keys-heading">{t.keys.title}</h2>
        <IconButton icon="close" class="quiet" label={t.common.close} onClick={toggle} />
      </div>
      <dl>
        {keys.map(([names, effect]) => (
          <div key={effect}>
            <dt>
              {names.map((name) => (
                <kbd key={name} dir="ltr">
                  {name}
                </kbd>
              ))}
            </dt>
            <dd>{t.keys[effect]}</dd>
          </div>
        ))}
      </dl>
    </dialog>
  );
  return [list, toggle];
}
