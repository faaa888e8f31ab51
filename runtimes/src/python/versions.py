"""Judges have Python 3.8 to 3.13, and this is 3.14. These make up for the difference."""

import ast
import functools
import heapq
import io
import itertools
import math
import operator
import tokenize

# Later syntax may be refused, and so is not called right.
USUAL_VERSION = (3, 11)
ONLY_IN_3_14 = {
    heapq: "heapify_max heappush_max heappop_max heapreplace_max heappushpop_max",
    functools: "Placeholder",
    operator: "is_none is_not_none",
}
SINCE_3_12 = {itertools: "batched", math: "sumprod fma"}


def remove_what_is_new():
    for module, names in ONLY_IN_3_14.items():
        for name in names.split():
            delattr(module, name)
            module.__all__ = [other for other in module.__all__ if other != name]


def compile_as_on_a_judge(source, name):
    """Returns the code, and any line that needs a later Python than is usual."""
    tree = ast.parse(source, name, feature_version=(3, 13))
    futures = [alias.name for node in tree.body if getattr(node, "module", "") == "__future__" for alias in node.names]
    newer_line = next(newer_lines(source, tree), None)
    if "annotations" not in futures:
        tree = ast.fix_missing_locations(EagerAnnotations().visit(tree))
    return compile(tree, name, "exec", dont_inherit=True), newer_line


class EagerAnnotations(ast.NodeTransformer):
    """Before 3.14, an annotation is evaluated where it stands, unless it is that of a local variable."""

    is_in_function = False

    def visit_FunctionDef(self, node):
        parameters = [child for child in ast.iter_child_nodes(node.args) if isinstance(child, ast.arg)]
        annotations = [] if node.type_params else [*(parameter.annotation for parameter in parameters), node.returns]
        return [*self.evaluations(annotations), self.enter(node, is_function=True)]

    def visit_ClassDef(self, node):
        return self.enter(node, is_function=False)

    def visit_AnnAssign(self, node):
        return node if self.is_in_function else [node, *self.evaluations([node.annotation])]

    def enter(self, node, is_function):
        outer, self.is_in_function = self.is_in_function, is_function
        self.generic_visit(node)
        self.is_in_function = outer
        return node

    def evaluations(self, annotations):
        return [ast.copy_location(ast.Expr(one), one) for one in annotations if one and not isinstance(one, ast.Starred)]


def newer_lines(source, tree):
    try:
        ast.parse(source, feature_version=USUAL_VERSION)
    except SyntaxError as error:
        yield error.lineno
    # The parser lets this pass for any version: an f-string's own kind of quote inside its braces.
    quotes = []
    for token in tokenize.generate_tokens(io.StringIO(source).readline):
        if token.type in (tokenize.STRING, tokenize.FSTRING_START) and any(quote in token.string for quote in quotes):
            yield token.start[0]
        if token.type == tokenize.FSTRING_START:
            quotes.append(token.string.lstrip("rRfF"))
        elif token.type == tokenize.FSTRING_END:
            quotes.pop()
    defined = {getattr(node, "name", None) for node in ast.walk(tree) if not isinstance(node, ast.alias)}
    defined |= {node.id for node in ast.walk(tree) if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store)}
    newer = set(" ".join(SINCE_3_12.values()).split()) - defined
    for node in ast.walk(tree):
        if isinstance(node, ast.Call) and getattr(node.func, "attr", getattr(node.func, "id", None)) in newer:
            yield node.lineno
