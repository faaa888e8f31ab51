// The module's `draw_tree`: the page's exported picture, drawn with no page. `www/vite.parts.ts` builds it.
import { renderToString } from "preact-render-to-string";
import { min_inorder_with_root, PageTreeInput } from "../../pkg/reroot.js";
import { indexTree } from "./hanging/hanging";
import { ExportedTree } from "./picture/exported-tree";
import { standalone } from "./picture/looks";
import theme from "./styles/theme.css?raw";
import { stepCaption, stepFigure } from "./tree/figures";
import { stepAt, stepCount } from "./tree/story";
import { page as t } from "./words/en/page";

const LIGHT = new Map(
  Array.from(theme.matchAll(/(--[\w-]+): light-dark\((#\w+)/g), ([, name, light]) => [name, light]),
);

function read(input: string): PageTreeInput {
  try {
    return new PageTreeInput(new TextEncoder().encode(input));
  } catch (error) {
    // It throws the module's form of the same refusal.
    min_inorder_with_root(input);
    throw error;
  }
}

export function draw_tree(input: string, step?: number): string {
  const core = read(input);
  const tree = indexTree(core.solve());
  core.free();
  const count = stepCount(tree);
  const number = step ?? count;
  if (!Number.isInteger(number) || number < 1 || number > count)
    throw new Error(`step must be a whole number from 1 to ${count}`);
  const figures = [stepFigure(t.picture, tree, stepAt(tree, number))];
  const markup = renderToString(
    <ExportedTree t={t} figures={figures} caption={stepCaption(t, tree, number)} />,
  );
  return standalone(markup, (variable) => LIGHT.get(variable) as string).replace(
    "<svg",
    '<svg xmlns="http://www.w3.org/2000/svg" font-family="system-ui, sans-serif"',
  );
}
