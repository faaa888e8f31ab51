// On a judge `long` and `size_t` have 64 bits, and in wasm32 they have 32. ./tokens.ts has widened the program's
// own types. These edits do the rest.
import { calleeOf, type Edit, type Node, type Syntax, within } from "./syntax";
import { WIDENING } from "./tokens";

const SOURCES_OF_VALUES = /^(CallExpr|CXX(Member|Operator)CallExpr|UnaryExprOrTypeTraitExpr|BinaryOperator)$/;
/** One directive of `printf` or `scanf`: its start, its length, and its conversion. */
const DIRECTIVE = /(%[-+ #*.\d]*)(I64|hh|ll|[hlLjzt]?)(.)/g;

/** Each narrow value that the library or the language gives: a size, a `sizeof`, a difference of pointers. */
export function wideValues(syntax: Syntax): Edit[] {
  return syntax.nodes.flatMap((node): Edit[] => {
    const { kind = "", castKind, type, valueCategory } = node;
    const isValue =
      valueCategory === "prvalue" && (SOURCES_OF_VALUES.test(kind) || castKind === "LValueToRValue");
    const isNarrow = /^(unsigned )?long$/.test(type?.desugaredQualType ?? type?.qualType ?? "");
    const span = isValue && isNarrow && syntax.spanOf(node);
    return span ? [{ span, write: (textOf) => ` gnu_wide(${textOf(span)})` }] : [];
  });
}

/** A function of a `long` may have a twin for `long long`. It goes back to 32 bits, and the twin gets its calls. */
export function narrowTwins(syntax: Syntax): Edit[] {
  const functions = syntax.nodes.filter(({ kind = "" }) =>
    /^(Function|CXXMethod|CXXConstructor)Decl$/.test(kind),
  );
  const widened = ({ inner = [] }: Node): Edit[] =>
    inner
      .map((child) => child.kind === "ParmVarDecl" && syntax.spanOf(child))
      .filter((span) => !!span)
      .filter((span) => syntax.text(span).includes(WIDENING))
      .map((span) => ({ span, write: (textOf) => textOf(span).replaceAll(WIDENING, "") }));
  const overloads = Map.groupBy(functions, ({ name, type }) => `${name} ${type?.qualType}`);
  return [...overloads.values()].flatMap((twins) => {
    const edits = twins.map(widened);
    return edits.some(({ length }) => length === 0) ? edits.flat() : [];
  });
}

/** A `size_t` that must match the library's own: the `N` of an `array<T, N>`, or that of `operator new`. */
export function narrowSizes(syntax: Syntax): Edit[] {
  return syntax.nodes.flatMap((node): Edit[] => {
    const size = node.name?.startsWith("operator new")
      ? node.inner?.[0]
      : node.kind === "NonTypeTemplateParmDecl" && node;
    const span = size && syntax.spanOf(size);
    return span ? [{ span, write: (textOf) => textOf(span).replace(/\bgnu_size_t\b/, "size_t") }] : [];
  });
}

const withWideDirectives = (format: string): string =>
  format.replace(DIRECTIVE, (whole, start: string, length: string, conversion: string) => {
    if (/^(l|z|t|I64)$/.test(length) && "diouxX".includes(conversion)) return `${start}ll${conversion}`;
    return length === "ll" && "efg".includes(conversion) ? `${start}L${conversion}` : whole;
  });

/** Only in the formats that `printf`, `scanf` and their kin are given. Undefined if one of those cannot be seen. */
export function wideFormats(syntax: Syntax): Edit[] | undefined {
  const literalsIn = (nodes: Iterable<Node>): Node[] =>
    [...nodes].filter(({ kind }) => kind === "StringLiteral");
  const formats = syntax.nodes.flatMap((node) => {
    const [, prefix] =
      (node.kind === "CallExpr" && calleeOf(node)?.name?.match(/^v?(|f|s|sn)(?:printf|scanf)$/)) || [];
    const format = prefix !== undefined && node.inner?.[1 + prefix.length];
    return format ? [literalsIn(within(format))] : [];
  });
  const editsOf = (literals: Node[]): Edit[] =>
    literals
      .map((literal) => syntax.spanOf(literal))
      .filter((span) => !!span)
      .filter((span) => withWideDirectives(syntax.text(span)) !== syntax.text(span))
      .map((span) => ({ span, write: (textOf) => withWideDirectives(textOf(span)) }));
  const edits = editsOf(formats.flat());
  const mayHideOne =
    formats.some(({ length }) => length === 0) && editsOf(literalsIn(syntax.nodes)).length > edits.length;
  return mayHideOne ? undefined : edits;
}
