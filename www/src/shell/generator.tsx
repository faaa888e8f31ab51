import type { JSX } from "preact";
import { Failed } from "../controls/busy";
import { Popover } from "../controls/popover";
import { useTask } from "../controls/use-task";
import { RECIPE_NUMBERS, type Recipe, readRecipe, SHAPE_NAMES } from "../state/recipe";
import { isText } from "../state/text";
import type { Problem, Session } from "../state/workspace";
import { run } from "../worker/queue";

const FIELDS = {
  nodes: { label: "Nodes", least: 1, start: 20 },
  ballots: { label: "Ballots", least: 1, start: 12 },
  cases: { label: "Cases", least: 1, start: 1 },
  seed: { label: "Seed", least: 0, start: 1 },
};

interface GeneratorProps {
  problem: Problem;
  current: Session["input"];
  onRecipe: (recipe: Recipe) => void;
}

export function Generator({ problem, current, onRecipe }: GeneratorProps): JSX.Element {
  const known: Partial<Record<string, string | number>> = isText(current) ? {} : current;
  const [start, checking] = useTask();
  return (
    <Popover button="Generate">
      {(close) => (
        <form
          class="generator"
          key={isText(current) ? undefined : current}
          onInput={checking.cancel}
          onSubmit={(event) => {
            event.preventDefault();
            const recipe = readRecipe(problem, new FormData(event.currentTarget));
            start(async ({ signal }) => {
              const { failure } = await run("checkRecipe", recipe);
              if (failure || signal.aborted) return failure;
              close();
              onRecipe(recipe);
            });
          }}
        >
          <label>
            Shape
            <select name="shape">
              {Object.entries(SHAPE_NAMES[problem]).map(([shape, name]) => (
                <option key={shape} value={shape} selected={shape === known.shape}>
                  {name}
                </option>
              ))}
            </select>
          </label>
          {RECIPE_NUMBERS[problem].map((name) => (
            <label key={name}>
              {FIELDS[name].label}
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
          <button type="submit" class="primary">
            Make it
          </button>
        </form>
      )}
    </Popover>
  );
}
