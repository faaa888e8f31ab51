// clang's syntax tree of a program, as `-ast-dump=json` gives it, and edits to the text that it points into.

interface Location {
  offset?: number;
  tokLen?: number;
  includedFrom?: unknown;
  isMacroArgExpansion?: boolean;
  spellingLoc?: Location;
  expansionLoc?: Location;
}

export interface Node {
  id?: string;
  kind?: string;
  name?: string;
  loc?: Location;
  range?: { begin: Location; end: Location };
  type?: { qualType: string; desugaredQualType?: string };
  valueCategory?: string;
  opcode?: string;
  castKind?: string;
  referencedDecl?: Node;
  referencedMemberDecl?: string;
  isImplicit?: boolean;
  constexpr?: boolean;
  /** A constructor's arguments are in braces. */
  list?: boolean;
  inner?: Node[];
}

export type Span = [start: number, end: number];

export interface Edit {
  span: Span;
  /** `textOf` gives a part of the span, with the edits inside it made. */
  write: (textOf: (part: Span) => string) => string;
}

const OPEN_BRACKET = 40;

export class Syntax {
  /** The program's own, each before those inside it. */
  readonly nodes: Node[];
  readonly top: Node[];
  private readonly bytes: Uint8Array;

  constructor(code: string, json: string) {
    this.bytes = new TextEncoder().encode(code);
    const isOwn = ({ loc }: Node): boolean => !(loc?.expansionLoc ?? loc)?.includedFrom;
    this.top = (JSON.parse(json) as Node).inner?.filter(isOwn) ?? [];
    this.nodes = this.top.flatMap((node) => [...within(node)]);
  }

  /** Undefined for a node that is not written out, or starts or ends inside a library's macro. */
  spanOf({ range }: Node): Span | undefined {
    const [first, last] = [range?.begin, range?.end].map((location) => this.tokenAt(location));
    return first && last && first[0] < last[1] ? [first[0], last[1]] : undefined;
  }

  text([start, end]: Span): string {
    return new TextDecoder().decode(this.bytes.subarray(start, end));
  }

  /** A template gives the same edit once for each of its uses. The first is taken. */
  edited(edits: Edit[]): string {
    const distinct = new Map(edits.toReversed().map((edit) => [String(edit.span), edit]));
    const sorted = [...distinct.values()].sort((a, b) => a.span[0] - b.span[0] || b.span[1] - a.span[1]);
    const write = ([start, end]: Span, from: number): string => {
      let [text, done] = ["", start];
      for (let at = from; sorted[at]?.span[0] < end; at++) {
        const { span, write: writeEdit } = sorted[at];
        if (span[0] < done || span[1] > end) continue;
        text += this.text([done, span[0]]) + writeEdit((part) => write(part, at + 1));
        done = span[1];
      }
      return text + this.text([done, end]);
    };
    return write([0, this.bytes.length], 0);
  }

  private tokenAt(location: Location = {}): Span | undefined {
    const { spellingLoc, expansionLoc = location } = location;
    const isArgument = expansionLoc.isMacroArgExpansion && !spellingLoc?.includedFrom;
    const { offset, tokLen = 0 } = (isArgument && spellingLoc) || expansionLoc;
    if (offset === undefined) return undefined;
    const isMacroCall = spellingLoc && !isArgument && this.bytes[offset + tokLen] === OPEN_BRACKET;
    return isMacroCall ? undefined : [offset, offset + tokLen];
  }
}

/** The node and all that is written inside it. What clang adds by itself borrows the places of other code. */
export function* within(node: Node, enters = (_: Node): boolean => true): Generator<Node> {
  if (node.kind === "CXXDefaultArgExpr" || (node.isImplicit && node.kind !== "CXXRecordDecl")) return;
  yield node;
  if (enters(node)) for (const child of node.inner ?? []) yield* within(child, enters);
}

/** What a call calls by name, if it does. */
export function calleeOf({ inner }: Node): Node | undefined {
  let callee = inner?.[0];
  while (callee?.kind === "ImplicitCastExpr") callee = callee.inner?.[0];
  return callee?.referencedMemberDecl ? { id: callee.referencedMemberDecl } : callee?.referencedDecl;
}
