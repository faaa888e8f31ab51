import { type ESTree, type Plugin, parseAst } from "vite";

/** The files of a translation that follow an English one. */
const TRANSLATED = /\/src\/words\/(?!en\/)[^/]+\/(?!findings\.)[^/]+\.ts$/;

/**
 * Ships each translation as lists of messages, which `withKeys` names after the English ones.
 * The languages lie too far apart for gzip to share their keys. A test holds them to one order.
 */
export function keylessWords(): Plugin {
  return {
    name: "reroot:keyless-words",
    transform(code, id): string | undefined {
      if (!TRANSLATED.test(id)) return undefined;
      const text = code.split("");
      const exported = parseAst(code).body.flatMap((node) =>
        node.type === "ExportNamedDeclaration" && node.declaration?.type === "VariableDeclaration"
          ? node.declaration.declarations
          : [],
      );
      for (const { init } of exported) dropKeys(text, init, id.endsWith("/page.ts"));
      return `import { withKeys } from "../with-keys";${text.join("")}`;
    },
  };
}

/** Turns an object literal, and those that are its values, into array literals. */
function dropKeys(text: string[], node: ESTree.Expression | null, isWhole = false): void {
  if (node?.type !== "ObjectExpression") return;
  [text[node.start], text[node.end - 1]] = isWhole ? ["withKeys([", "])"] : ["[", "]"];
  for (const entry of node.properties) {
    if (entry.type === "SpreadElement") continue;
    text.fill("", entry.start, entry.value.start);
    dropKeys(text, entry.value);
  }
}
