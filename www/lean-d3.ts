import type { Plugin } from "vite";

/** The methods that the picture and d3 itself call, by the package whose prototype has them. */
const USED: Record<string, string[]> = {
  "d3-selection": ["call", "datum", "each", "filter", "node", "on", "property", "selection", "style"],
  "d3-transition": ["call", "duration", "each", "node", "on", "selection", "tween"],
};

/** Takes the other methods off, so that the bundler can drop them, and with them d3's colours. */
export function leanD3(): Plugin {
  return {
    name: "reroot:lean-d3",
    transform(code, id): string | undefined {
      // Its functions are made by calls, which the bundler would keep in case they do more.
      if (id.includes("/node_modules/d3-interpolate/"))
        return code.replace(/^var \w+ = (?=\(function|\w+\()/gm, "$&/* @__PURE__ */ ");
      const name = Object.keys(USED).find((name) => id.includes(`/node_modules/${name}/`));
      if (!name) return undefined;
      const isUsed = (method: string): boolean => method === "constructor" || USED[name].includes(method);
      return code.replace(/^(Selection|Transition)\.prototype = .*?^};/ms, (prototype) =>
        prototype.replace(/^ {2}(\w+): .*\n/gm, (line, method) => (isUsed(method) ? line : "")),
      );
    },
  };
}
