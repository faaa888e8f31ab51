// `&v[v.size()]` works on a judge, so an index is not checked where only its address is taken.
import { calleeOf, type Edit, type Syntax } from "./syntax";

export function uncheckedAddresses(syntax: Syntax): Edit[] {
  return syntax.nodes.flatMap((node): Edit[] => {
    let operand = node.kind === "UnaryOperator" && node.opcode === "&" ? node.inner?.[0] : undefined;
    while (operand?.kind === "ParenExpr") operand = operand.inner?.[0];
    const span = operand && calleeOf(operand)?.name === "operator[]" && syntax.spanOf(node);
    return span ? [{ span, write: (textOf) => ` gnu_address(gnu_addressing(), ${textOf(span)})` }] : [];
  });
}
