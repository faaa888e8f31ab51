// Freeing `vector<int> g[1000005]` at the end would be most of each small run, and changes nothing that shows.
import type { Edit, Syntax } from "./syntax";

/** Only where the program has no destructor of its own, which might print. */
export function undestroyedArrays(syntax: Syntax): Edit[] {
  if (syntax.nodes.some(({ kind }) => kind === "CXXDestructorDecl")) return [];
  return syntax.top.flatMap((node): Edit[] => {
    const isArrayOfObjects = node.kind === "VarDecl" && node.inner?.[0]?.kind === "CXXConstructExpr";
    const span = isArrayOfObjects && !node.type?.qualType.includes("stream") && syntax.spanOf(node);
    if (!span || !syntax.text(span).endsWith("]")) return [];
    return [{ span: [span[1] - 1, span[1]], write: () => "] __attribute__((no_destroy))" }];
  });
}
