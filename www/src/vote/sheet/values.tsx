// Every distinct value of a sheet, and what it counts as.
import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import type { PageValues } from "../../base/core";
import { PLACES } from "../../base/limits";
import { LateSelect } from "../../controls/late-select";
import { Pager } from "../../controls/pager";
import { useWords } from "../../words/language";
import { grouped } from "../../words/sentence";
import { searchKey } from "../find";
import { shortened } from "../replay";
import type { SheetEditor } from "./editor";
import { LAYOUT_ROLES } from "./roles";

const PAGE_ROWS = 30;
/** Any other name can be typed. */
const MOST_TARGETS = 40;
const MOST_NOTES = 20;

interface Value {
  index: number;
  name: string;
  uses: number;
  meaning: number;
}

/** By index, and those that are in use, commonest first. */
function useValues(listed: PageValues | undefined): [all: Value[], used: Value[]] {
  return useMemo(() => {
    const { uses = [], meanings = [] } = listed ?? {};
    const all =
      listed?.names
        .split("\n")
        .map((name, index) => ({ index, name, uses: uses[index], meaning: meanings[index] })) ?? [];
    return [all, all.filter(({ index, uses }) => index > 0 && uses > 0).sort((a, b) => b.uses - a.uses)];
  }, [listed]);
}

interface ValueListProps {
  heading: string;
  values: Value[];
  control: (value: Value, row: number) => JSX.Element;
}

function ValueList({ heading, values, control }: ValueListProps): JSX.Element {
  const t = useWords().sheet;
  const [{ query, page }, setView] = useState({ query: "", page: 0 });
  const found = useMemo(
    () => (query ? values.filter(({ name }) => searchKey(name).includes(searchKey(query))) : values),
    [values, query],
  );
  const from = page * PAGE_ROWS < found.length ? page * PAGE_ROWS : 0;
  const shown = found.slice(from, from + PAGE_ROWS);
  return (
    <section class="values">
      <h3>{heading}</h3>
      {values.length > PAGE_ROWS && (
        <input
          aria-label={t.findValue}
          placeholder={t.findValue}
          value={query}
          onInput={({ currentTarget }) => setView({ query: currentTarget.value, page: 0 })}
        />
      )}
      <ul>
        {shown.map((value, row) => (
          <li key={value.index}>
            <bdi>{shortened(value.name)}</bdi> <span class="note">{grouped(value.uses)}</span>{" "}
            {control(value, row)}
          </li>
        ))}
      </ul>
      <Pager
        rows={{ from: from + 1, to: from + shown.length, count: found.length }}
        onTurn={(pages) => setView({ query, page: from / PAGE_ROWS + pages })}
      />
    </section>
  );
}

export function Names({ editor }: { editor: SheetEditor }): JSX.Element | null {
  const t = useWords().sheet;
  const [all, used] = useValues(editor.form.count?.values);
  const [typing, setTyping] = useState<Value>();
  const common = used.slice(0, MOST_TARGETS).map(({ meaning }) => meaning);
  const control = (value: Value, row: number): JSX.Element => {
    const { index, name, meaning } = value;
    const label = t.meaningOf({ name: shortened(name) });
    const finish = (into: string): void => {
      setTyping(undefined);
      if (into.trim()) editor.setValue(name, into);
    };
    if (typing === value)
      return (
        <input
          aria-label={label}
          placeholder={t.spelling}
          ref={(box) => box?.focus()}
          onBlur={({ currentTarget }) => finish(currentTarget.value)}
          onKeyDown={({ key, currentTarget }) => {
            if (key === "Escape") currentTarget.value = "";
            if (key === "Enter" || key === "Escape") currentTarget.blur();
          }}
        />
      );
    const wordsFor = (target: number): string =>
      target === index
        ? t.roles.candidate
        : target > 0
          ? t.sameAs({ name: shortened(all[target].name) })
          : target === 0
            ? t.noVote
            : t.otherSpelling;
    const options = (): JSX.Element[] =>
      Array.from(new Set([index, 0, meaning, ...common, -1]), (target) => (
        <option key={target} value={target}>
          {wordsFor(target)}
        </option>
      ));
    return (
      <LateSelect
        index={row}
        label={label}
        value={meaning}
        chosen={wordsFor(meaning)}
        options={options}
        onChoose={(chosen) => {
          const target = all[Number(chosen)];
          if (target) editor.setValue(name, target.index ? target.name : undefined);
          else setTyping(value);
        }}
      />
    );
  };
  return used.length > 0 ? <ValueList heading={t.values} values={used} control={control} /> : null;
}

/** The cells of a layout in which they say places. */
export function Places({ editor }: { editor: SheetEditor }): JSX.Element | null {
  const t = useWords().sheet;
  const { layout, places = [] } = editor.reading;
  const [, used] = useValues(editor.form.count?.places);
  const control = ({ name, meaning }: Value): JSX.Element => (
    <select
      aria-label={t.meaningOf({ name: shortened(name) })}
      value={meaning}
      onChange={({ currentTarget }) =>
        editor.change({
          places: [...places.filter(([cell]) => cell !== name), [name, Number(currentTarget.value)]],
        })
      }
    >
      {meaning > PLACES && <option value={meaning}>?</option>}
      {LAYOUT_ROLES.choices.map((role, place) => (
        <option key={role} value={place + 1}>
          {t.roles[role]}
        </option>
      ))}
      <option value={0}>{t.noPoints}</option>
    </select>
  );
  const saysPlaces = layout === "candidates" || layout === "rows";
  return saysPlaces && used.length > 0 ? (
    <ValueList heading={t.places} values={used} control={control} />
  ) : null;
}

/** What is suggested of the values, and what has been said of them, each one press from its opposite. */
export function ValueNotes({ editor }: { editor: SheetEditor }): JSX.Element {
  const t = useWords().sheet;
  const [all, used] = useValues(editor.form.count?.values);
  const said = used.filter(({ index, meaning }) => meaning !== index).slice(0, MOST_NOTES);
  const note = (value: string, into: string | undefined, isSaid: boolean): JSX.Element => {
    const names = { name: shortened(value), into: shortened(into ?? "") };
    const [asked, told, agree] = into ? [t.near, t.merged, t.merge] : [t.mayBeNoVote, t.isNoVote, t.noVote];
    return (
      <p key={value} class={isSaid ? "merge" : "merge is-suggested"}>
        <span>{(isSaid ? told : asked)(names)}</span>{" "}
        <button type="button" onClick={() => editor.setValue(value, isSaid ? value : into)}>
          {isSaid ? t.undo : agree}
        </button>
      </p>
    );
  };
  // One list, so that a button keeps the focus when its note turns into the other kind.
  const notes = [
    ...said.map(({ name, meaning }) => note(name, all[meaning].name || undefined, true)),
    ...editor.form.suggestions.map(({ value, into }) => note(value, into, false)),
  ];
  return <>{notes}</>;
}
