"""The text of a learner's functions, and the blanks still left in them."""

import ast
import inspect
import linecache
import textwrap
import tokenize
from collections.abc import Collection, Iterable
from types import CodeType
from typing import NamedTuple

from hanoi_edu.tracing.code import instructions, is_learners, nested, self_calls

MAX_AROUND = 6  # lines of a cell that are listed though they belong to no function that ran


class Listing(NamedTuple):
    """Several functions, one after another."""

    lines: tuple[str, ...]
    places: dict[tuple[str, int], int]  # from a file and a line in it to a line here, from 1


class Blank(NamedTuple):
    line: int
    is_untouched: bool  # nothing around it has been filled in either


def source_of(code: CodeType) -> list[str]:
    """A function's lines, from its `co_firstlineno`; none if Python has not kept them."""
    lines = linecache.getlines(code.co_filename)[code.co_firstlineno - 1 :]
    try:
        block = inspect.getblock(lines) if lines else []
    except (tokenize.TokenError, SyntaxError):
        block = lines[:1]
    text = "".join(block).expandtabs(4)
    return textwrap.dedent(text).rstrip().split("\n") if code.co_name.strip("<>") in text else []


def calls_written(code: CodeType) -> int:
    """How often a function calls itself, counting lines that Python drops as unreachable."""
    calls = [
        node.func for node in ast.walk(_parsed(code) or ast.Pass()) if isinstance(node, ast.Call)
    ]
    return max(self_calls(code), sum(ast.unparse(x).split(".")[-1] == code.co_name for x in calls))


def size_out_of_place(code: CodeType, size: str | None) -> int | None:
    """The line of a recursive call that has `size - 1` and another parameter in swapped places."""
    names = code.co_varnames[: code.co_argcount]
    for node in ast.walk(_parsed(code) or ast.Pass()) if size in names else ():
        if isinstance(node, ast.Call) and ast.unparse(node.func) == code.co_name:
            given = dict(zip(names, map(ast.unparse, node.args), strict=False))
            if given.get(str(size)) in set(names) - {size} and f"{size} - 1" in given.values():
                return code.co_firstlineno + node.lineno - 1
    return None


def line_of(code: CodeType, number: int) -> str:
    return linecache.getline(code.co_filename, number).strip()[:200]


def listing(codes: Iterable[CodeType]) -> Listing:
    """The functions in the order written. One inside another is not listed twice."""
    lines: list[str] = []
    places: dict[tuple[str, int], int] = {}
    codes = list(dict.fromkeys(codes))
    files = [code.co_filename for code in codes]
    for code in sorted(codes, key=lambda x: (files.index(x.co_filename), x.co_firstlineno)):
        if (code.co_filename, code.co_firstlineno) not in places and (own := source_of(code)):
            lines += [""] * bool(lines)
            for number, line in enumerate(own, start=code.co_firstlineno):
                lines.append(line)
                places[code.co_filename, number] = len(lines)
    return _as_in_its_cell(places) or Listing(tuple(lines), places)


def _as_in_its_cell(places: Collection[tuple[str, int]]) -> Listing | None:
    """Functions near the top of one cell keep its line numbers, which `check` quotes."""
    file, last = max(places, default=("", 0))
    is_alone = {name for name, _ in places} == {file}
    if not is_alone or not is_learners(file) or last - len(places) > MAX_AROUND:
        return None
    lines = tuple(line.expandtabs(4).rstrip() for line in linecache.getlines(file)[:last])
    return Listing(lines, {place: place[1] for place in places})


def first_blank(code: CodeType) -> Blank | None:
    """The first `...` that stands for a value, or the body if there is nothing in it."""
    steps = [step for part in nested(code) for step in instructions(part)]
    names = {step.opname for step in steps} - {"RESUME", "NOP", "RETURN_VALUE", "NOT_TAKEN"}
    constants = [step for step in steps if "_CONST" in step.opname]
    is_empty = names <= {step.opname for step in constants if step.argval is None}
    if (is_empty and all(x.argval is None for x in constants)) or (
        code.co_names == ("NotImplementedError",)
    ):
        return Blank(code.co_firstlineno, is_untouched=True)
    blanks = [
        x for x in constants if x.argval is ... or (type(x.argval) is tuple and ... in x.argval)
    ]
    tree = _parsed(code) if blanks else None
    if not blanks or (tree and not _has_blank_value(tree)):
        return None
    line = blanks[0].positions and blanks[0].positions.lineno
    return Blank(line or code.co_firstlineno, tree is not None and not _is_begun(tree))


def _parsed(code: CodeType) -> ast.AST | None:
    try:
        return ast.parse("\n".join(source_of(code)) or "(")
    except SyntaxError:
        return None


def _is_blank(node: ast.AST) -> bool:
    return isinstance(node, ast.Constant) and node.value is ...


def _has_blank_value(node: ast.AST) -> bool:
    """The dots in `tuple[int, ...]`, or on a line of their own, do no harm."""
    if isinstance(node, ast.Expr) and _is_blank(node.value):
        return False
    if isinstance(node, ast.Subscript) and isinstance(node.slice, ast.Tuple):
        return False
    return _is_blank(node) or any(map(_has_blank_value, ast.iter_child_nodes(node)))


def _is_begun(tree: ast.AST) -> bool:
    """Whether a variable is passed to some call or returned, where a template has only blanks."""
    values: list[ast.AST] = []
    for node in ast.walk(tree):
        if isinstance(node, ast.Call):
            values += [*node.args, *node.keywords]
        elif isinstance(node, ast.Return) and not any(
            isinstance(x, ast.Call) for x in ast.walk(node)
        ):
            values.append(node)
    return any(isinstance(node, ast.Name) for value in values for node in ast.walk(value))
