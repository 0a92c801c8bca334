"""The blanks that are still left in an exercise."""

import ast
from types import CodeType

from hanoi_edu.running.source import definition, nodes


def is_empty(code: CodeType) -> bool:
    """Whether a function's body only holds the place for one: `pass`, `...` or the like."""
    tree = definition(code)
    if tree is None or isinstance(tree, ast.Lambda):
        return False
    return all(map(_does_nothing, tree.body))


def first_blank(code: CodeType) -> int | None:
    """The line of the first `...` that stands for a value."""
    tree = definition(code)
    return min(_blanks(tree), default=None) if tree else None


def is_untouched(code: CodeType) -> bool:
    """Whether it is empty, or has only blanks where an answer would pass or return a variable."""
    if first_blank(code) is None:
        return is_empty(code)
    values: list[ast.AST] = [x for call in nodes(code, ast.Call) for x in call.args + call.keywords]
    values += [x for x in nodes(code, ast.Return) if not _holds(x, ast.Call)]
    return not any(_holds(value, ast.Name) for value in values)


def is_dots(node: ast.AST) -> bool:
    return isinstance(node, ast.Constant) and node.value is ...


def _blanks(node: ast.AST) -> list[int]:
    """The dots in `tuple[int, ...]`, or on a line of their own, do no harm."""
    if isinstance(node, ast.Constant):
        return [node.lineno] if is_dots(node) else []
    is_type = isinstance(node, ast.Subscript) and isinstance(node.slice, ast.Tuple)
    if is_type or _does_nothing(node):
        return []
    return [line for child in ast.iter_child_nodes(node) for line in _blanks(child)]


def _does_nothing(node: ast.AST) -> bool:
    match node:
        case ast.Pass() | ast.Expr(ast.Constant()) | ast.Return(None | ast.Constant(None)):
            return True
        case ast.Raise(ast.Name("NotImplementedError") | ast.Call(ast.Name("NotImplementedError"))):
            return True
    return False


def _holds(node: ast.AST, kind: type) -> bool:
    return any(isinstance(part, kind) for part in ast.walk(node))
