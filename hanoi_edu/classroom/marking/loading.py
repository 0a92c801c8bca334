"""Run a file one statement at a time, so that its functions outlive a faulty demonstration."""

import ast
from collections.abc import Iterator
from contextlib import suppress
from functools import partial
from types import CodeType
from typing import Any, NamedTuple

from hanoi_edu.classroom.marking.scripts import compiled, new_namespace
from hanoi_edu.tracing.guard import watch
from hanoi_edu.tracing.run import Run

_MAX_RUNAWAYS = 3


class Loaded(NamedTuple):
    namespace: dict[str, Any]
    examples: dict[CodeType, dict[str, Any]]  # the arguments of each function's first call
    failures: list[Run]  # of the statements that did not finish
    reads_input: bool


def load(tree: ast.Module, imports: str = "") -> Loaded:
    """Define what a file defines, and see how it calls its own functions."""
    space = new_namespace(tree, 3)
    _borrow(imports, tree, space)
    examples: dict[CodeType, dict[str, Any]] = {}
    failures: list[Run] = []
    reads_input = False
    for statement in _statements(tree.body):
        code = compiled(ast.Module([statement], []))
        if isinstance(statement, ast.Import | ast.ImportFrom):
            with suppress(Exception):  # a large library loads far too slowly under the guard
                exec(code, space)
                continue
        elif sum(x.stop.is_runaway for x in failures if x.stop) >= _MAX_RUNAWAYS and not (
            isinstance(statement, ast.FunctionDef | ast.ClassDef)
        ):
            continue
        run = watch(partial(exec, code, space), space, typed="3\n" * 4)
        reads_input |= run.has_read
        for call in run.calls[1:]:
            examples.setdefault(call.code, call.arguments)
        if run.stop:
            failures.append(run)
    return Loaded(space, examples, failures, reads_input)


def _statements(block: list[ast.stmt]) -> Iterator[ast.stmt]:
    for statement in block:
        if (
            isinstance(statement, ast.If)
            and ast.unparse(statement.test) == "__name__ == '__main__'"
        ):
            yield from _statements(statement.body)
        else:
            yield statement


def _borrow(imports: str, tree: ast.Module, space: dict[str, Any]) -> None:
    """Run the notebook's imports that a cell needs. The kit's own would do its work for it."""
    used = {node.id for node in ast.walk(tree) if isinstance(node, ast.Name)} if imports else set()
    for line in imports.splitlines():
        if "hanoi_edu" not in line and used & set(line.replace(",", " ").replace(".", " ").split()):
            with suppress(Exception):
                exec(line, space)
