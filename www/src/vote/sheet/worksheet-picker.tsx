import type { JSX } from "preact";
import { Segments } from "../../controls/segments";
import type { Actions } from "../../session/actions";
import type { Text } from "../../session/text";
import { worksheetsBeside } from "../../session/worksheets";

interface WorksheetPickerProps {
  text: Text;
  actions: Actions;
}

export function WorksheetPicker({ text, actions }: WorksheetPickerProps): JSX.Element | null {
  const { own, all = [] } = worksheetsBeside.get(text) ?? {};
  if (!own || all.length < 2) return null;
  return (
    <Segments
      labels={all.map(({ name }) => name)}
      chosen={all.indexOf(own)}
      onChoose={(index) => {
        if (all[index] !== own) actions.open({ problem: "vote", session: all[index].session });
      }}
    />
  );
}
