// g++ evaluates a call's arguments from the right, and clang from the left. These edits make `add(read(), read())`
// do here what it does on a judge. `GNU_HOLD` and `GNU_TAKE` are in the prelude.
import { calleeOf, type Edit, type Node, type Span, type Syntax, within } from "./syntax";

const CHANGES = /^(operator)?(\+\+|--|([-+*/%&|^]|<<|>>)?=)$/;

export function gnuOrder(syntax: Syntax): Edit[] {
  const idsOf = (nodes: Node[]): Set<string | undefined> => new Set(nodes.map(({ id }) => id));
  const own = idsOf(syntax.nodes.filter(({ kind, constexpr }) => kind?.endsWith("Decl") && !constexpr));
  const globals = idsOf(
    syntax.top.filter(({ kind, type }) => kind === "VarDecl" && !type?.qualType.startsWith("const ")),
  );
  // A lambda's body does not run where it is written.
  const partsOf = (argument: Node): Node[] => [...within(argument, ({ kind }) => kind !== "LambdaExpr")];

  const acts = (node: Node): boolean => {
    if (!node.kind?.endsWith("CallExpr")) return CHANGES.test(node.opcode ?? "");
    const { id, name = "" } = calleeOf(node) ?? {};
    // A function of the library that takes nothing, such as `getchar`, must have a state.
    const hasState = name === "operator()" || (node.kind === "CallExpr" && node.inner?.length === 1);
    return own.has(id) || hasState || CHANGES.test(name);
  };

  return syntax.nodes.flatMap((call): Edit[] => {
    const all = argumentsOf(call);
    const acting = all.length > 1 ? all.filter((argument) => partsOf(argument).some(acts)) : [];
    if (acting.length === 0) return [];
    // In `printf("%d %d", cost, solve())`, the call may change the variable.
    const exposed = idsOf(acting.flatMap(partsOf).flatMap(({ referencedDecl }) => referencedDecl ?? []));
    const isChangeable = ({ referencedDecl: variable }: Node): boolean =>
      !!variable?.kind?.endsWith("VarDecl") && (globals.has(variable?.id) || exposed.has(variable?.id));
    const isRead = (argument: Node): boolean => argument.castKind === "LValueToRValue";
    const ordered = all.filter(
      (one) => acting.includes(one) || (isRead(one) && partsOf(one).some(isChangeable)),
    );
    const spans = ordered.map((argument) => syntax.spanOf(argument)).filter((span) => !!span);
    const areApart = spans.every((span, at) => at === 0 || spans[at - 1][1] < span[0]);
    if (spans.length < 2 || spans.length < ordered.length || !areApart) return [];
    return [reversal(spans, ordered.map(isRead))];
  });
}

function argumentsOf(call: Node): Node[] {
  const { kind, list, inner = [] } = call;
  if (kind === "CallExpr" || kind === "CXXMemberCallExpr") return inner.slice(1);
  if (kind === "CXXOperatorCallExpr") return calleeOf(call)?.name === "operator()" ? inner.slice(2) : [];
  return (kind === "CXXConstructExpr" || kind === "CXXTemporaryObjectExpr") && !list ? inner : [];
}

/** `a, b, c` becomes `(GNU_HOLD(c), GNU_HOLD(b), a), GNU_TAKE(b), GNU_TAKE(c)`. */
function reversal(spans: Span[], areCopied: boolean[]): Edit {
  return {
    span: [spans[0][0], spans[spans.length - 1][1]],
    write(textOf): string {
      const [first, ...later] = spans.map((span, at) =>
        areCopied[at] && at > 0 ? `gnu_copy(${textOf(span)})` : textOf(span),
      );
      const held = later.map((argument) => `GNU_HOLD(${argument}), `).reverse();
      const taken = later.map(
        (argument, at) =>
          `${textOf([spans[at][1], spans[at + 1][0]])}GNU_TAKE(${argument.replaceAll("\n", " ")})`,
      );
      return `(${held.join("")}${first})${taken.join("")}`;
    },
  };
}
