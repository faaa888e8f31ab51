import type { JSX } from "preact";
import { Failed } from "../controls/busy";
import { closePanelOf } from "../controls/popover";
import { useTask } from "../controls/use-task";
import { RECIPE_NUMBERS, type Recipe, readRecipe, SHAPES } from "../session/recipe";
import { isText } from "../session/text";
import type { Problem, Session } from "../session/workspace";
import { useWords } from "../words/language";
import { run } from "../worker/queue";

const FIELDS = {
  nodes: { least: 1, start: 20 },
  ballots: { least: 1, start: 12 },
  cases: { least: 1, start: 1 },
  seed: { least: 0, start: 1 },
};

interface GeneratorProps {
  problem: Problem;
  current: Session["input"];
  onRecipe: (recipe: Recipe) => void;
}

export function Generator({ problem, current, onRecipe }: GeneratorProps): JSX.Element {
  const t = useWords();
  const known: Partial<Record<string, string | number>> = isText(current) ? {} : current;
  const [start, checking] = useTask();
  return (
    <form
      class="generator"
      noValidate
      key={isText(current) ? undefined : current}
      onInput={checking.cancel}
      onSubmit={(event) => {
        event.preventDefault();
        const form = event.currentTarget;
        const recipe = readRecipe(problem, new FormData(form));
        start(async ({ signal }) => {
          const { fault } = await run("checkRecipe", recipe);
          if (fault || signal.aborted) return fault;
          closePanelOf(form);
          onRecipe(recipe);
        });
      }}
    >
      <label>
        {t.generator.shape}
        <select name="shape">
          {SHAPES[problem].map((shape) => (
            <option key={shape} value={shape} selected={shape === known.shape}>
              {t.generator.shapes[shape]}
            </option>
          ))}
        </select>
      </label>
      {RECIPE_NUMBERS[problem].map((name) => (
        <label key={name}>
          {t.generator[name]}
          <input
            type="number"
            required
            name={name}
            min={FIELDS[name].least}
            defaultValue={known[name] ?? FIELDS[name].start}
          />
        </label>
      ))}
      <Failed progress={checking} />
      <button type="submit">{t.generator.make}</button>
    </form>
  );
}
