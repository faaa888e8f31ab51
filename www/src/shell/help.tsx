import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { IconButton } from "../controls/icon";
import { useKeys } from "../controls/use-keys";
import type { Problem } from "../state/workspace";

type KeyList = [keys: string[], effect: string][];

const STEP_KEYS: KeyList = [
  [["←", "→"], "Previous and next step"],
  [["Home", "End"], "First step and result"],
  [["Space"], "Play or pause"],
];

const OWN_KEYS: Record<Problem, KeyList> = {
  tree: [
    [["Shift ←", "Shift →"], "Select the previous or next node"],
    [["Shift ↑"], "Select the parent"],
    [["/"], "Find a node by id, or by #rank"],
    [["r", "f"], "Hang from the selected node, or flip it"],
    [["+", "-", "0"], "Zoom in, zoom out and fit"],
  ],
  vote: [
    [["[", "]"], "Previous and next case"],
    [["↑", "↓"], "Move within the leaderboard"],
    [["/"], "Find a logo"],
  ],
};

export function Help({ problem }: { problem: Problem }): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  const toggle = (): void => (dialog.current?.open ? dialog.current.close() : dialog.current?.showModal());
  useKeys({ "?": toggle });
  const keys: KeyList = [
    ...STEP_KEYS,
    ...OWN_KEYS[problem],
    [["Esc"], "Clear the selection"],
    [["?"], "This list"],
  ];
  return (
    <>
      <IconButton icon="help" class="quiet with-keyboard" label="Keyboard shortcuts" onClick={toggle} />
      <dialog ref={dialog} aria-labelledby="keys-heading">
        <div class="heading">
          <h2 id="keys-heading">Keyboard shortcuts</h2>
          <IconButton icon="close" class="quiet" label="Close" onClick={toggle} />
        </div>
        <dl>
          {keys.map(([names, effect]) => (
            <div key={effect}>
              <dt>
                {names.map((name) => (
                  <kbd key={name}>{name}</kbd>
                ))}
              </dt>
              <dd>{effect}</dd>
            </div>
          ))}
        </dl>
      </dialog>
    </>
  );
}
