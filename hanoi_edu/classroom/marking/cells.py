"""Define what a notebook's cell defines, with whatever it needs from the other cells."""

import ast
import re
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from functools import partial
from typing import Any, NamedTuple

from hanoi_edu.running import run
from hanoi_edu.running.functions import plain_function
from hanoi_edu.running.source import parsed_file

_OWN_CELL = "<the exercise's cell>"
_IMPORTS = ast.Import | ast.ImportFrom
_FUNCTIONS = ast.FunctionDef | ast.ClassDef


class Statement(NamedTuple):
    cell: str
    node: ast.stmt


def define(
    cell: str, above: Sequence[str], below: Sequence[str], shares_code: bool
) -> dict[str, Callable[..., Any]]:
    """The functions of a cell, by name. Raises SyntaxError for that cell alone.

    A name that they use comes from the last cell above that sets it, or else from the first below.
    Without `shares_code`, only imports do, so that a worked example cannot earn the mark.
    """
    body = parsed_file(_OWN_CELL, _plain(cell)).body
    own = [Statement(_OWN_CELL, node) for node in body if not _only_shows(node)]
    earlier, later = _statements(above, "above"), _statements(below, "below")
    others = [x for x in earlier[::-1] + later if shares_code or _is_a_library(x.node)]
    needed, names = _needed(own, others)
    namespace: dict[str, Any] = {"__name__": "__main__"}
    for statement in filter(needed.__contains__, earlier + later + own):
        _run(statement, namespace, names)
    return {name: value for name, value in namespace.items() if _is_the_cells(value)}


def _is_the_cells(value: object) -> bool:
    function = plain_function(value)
    return function is not None and function.__code__.co_filename == _OWN_CELL


def as_one_file(cells: Sequence[str]) -> str:
    """A scrap that Python cannot read stops no other cell of a notebook, so it is left out."""
    kept = [x for x in map(_plain, cells) if _can_be_read(x) or re.search(r"\bdef\b", x)]
    return "\n".join(cell.rstrip("\n") for cell in kept)


def _plain(cell: str) -> str:
    """A cell without IPython's own commands, such as %%time and !ls."""
    magic = r"(?m)^([ \t]*)((\w+ *= *)?[%!?].*|[\w.]+\?+ *)$"
    return cell if _can_be_read(cell) else re.sub(magic, r"\1pass", cell)


def _can_be_read(cell: str) -> bool:
    try:
        ast.parse(cell)
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        return False
    return True


def _statements(cells: Sequence[str], side: str) -> list[Statement]:
    found = []
    for number, cell in enumerate(cells):
        name = f"<cell {number} {side}>"
        with suppress(SyntaxError):
            found += [Statement(name, node) for node in parsed_file(name, _plain(cell)).body]
    return found


def _only_shows(node: ast.stmt) -> bool:
    """A bare call of a function, such as `check(hanoi)` or `hanoi(64, ...)`, defines nothing."""
    match node:
        case ast.Expr(ast.Call(ast.Name())):
            return True
    return False


def _is_a_library(node: ast.stmt) -> bool:
    return isinstance(node, _IMPORTS) and "hanoi_edu" not in ast.unparse(node)


def _needed(own: list[Statement], others: list[Statement]) -> tuple[list[Statement], set[str]]:
    """The other statements that a cell depends on, and every name that they all use."""
    needed, names = list(own), set()
    known = {name for statement in own for name in _set_by(statement.node)}
    for statement in needed:
        names |= _used_by(statement.node)
        for name in sorted(names - known):
            needed += _making(name, others)
        known |= names
    stars = [x for x in others if "*" in _set_by(x.node) and _is_a_library(x.node)]
    return needed + stars, names


def _making(name: str, others: list[Statement]) -> list[Statement]:
    setter = next((x for x in others if name in _set_by(x.node)), None)
    return [setter, *(x for x in others if _fills(x, name, setter))] if setter else []


def _fills(statement: Statement, name: str, setter: Statement) -> bool:
    """Whether it may add to a value that its own cell has just made, as a loop does to a table."""
    node = statement.node
    is_after = statement.cell == setter.cell and node.lineno > setter.node.lineno
    is_action = not any(_set_by(node)) and not _only_shows(node)
    return isinstance(setter.node, ast.Assign) and is_after and is_action and name in _used_by(node)


def _set_by(node: ast.stmt) -> Iterator[str]:
    if isinstance(node, _FUNCTIONS):
        yield node.name
    elif isinstance(node, _IMPORTS):
        yield from ((alias.asname or alias.name).split(".")[0] for alias in node.names)
    elif isinstance(node, ast.Assign | ast.AnnAssign):
        names = (x for x in ast.walk(node) if isinstance(x, ast.Name))
        yield from (name.id for name in names if isinstance(name.ctx, ast.Store))


def _used_by(node: ast.stmt) -> set[str]:
    """The names that it may look up in the notebook: not its own parameters."""
    parts = list(ast.walk(node))
    parameters = {x.arg for x in parts if isinstance(x, ast.arg)}
    return {x.id for x in parts if isinstance(x, ast.Name) and type(x.ctx) is ast.Load} - parameters


def _run(statement: Statement, namespace: dict[str, Any], names: set[str]) -> None:
    """A statement that fails leaves its name undefined, as it would in the notebook."""
    node = statement.node
    if isinstance(node, ast.ImportFrom) and node.module == "hanoi_edu":
        node.names = [x for x in node.names if (x.asname or x.name) in {*names, "*"}]
        if not node.names:  # its widgets are slow to load
            return
    code = compile(ast.Module([node], []), statement.cell, "exec")
    if isinstance(node, _IMPORTS):
        with suppress(Exception):  # a large library loads far too slowly under the guard
            exec(code, namespace)
    else:
        run(partial(exec, code, namespace), namespace, "output")
