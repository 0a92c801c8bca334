"""Run a file from the top, as its author would, for any number of disks."""

import __future__

import ast
import atexit
import io
import sys
from collections.abc import Iterator
from contextlib import ExitStack
from dataclasses import dataclass
from functools import cache
from types import CodeType
from typing import Any

from hanoi_edu.locales import tr
from hanoi_edu.tracing.guard import watch
from hanoi_edu.tracing.run import Attempt

FILENAME = "homework.py"
# Cells and files often show their work with these. They are not part of the program.
_SHOWING = {"check", "check_count", "step_through", "call_tree", "play", "plot_growth"}
_SHOWING |= {"set_language", "display", "get_ipython"}


@dataclass(frozen=True)
class Script:
    """A file that reads its size from standard input, or has it in the number `size`."""

    tree: ast.Module
    size: ast.Constant | None = None
    is_long_shot = False

    @property
    def family(self) -> object:
        return self.size

    def attempt(self, disks: int, route: str = "ACB", **options: Any) -> Attempt:
        if self.size:
            before, self.size.value = self.size.value, disks
        code = compiled(self.tree)
        if self.size:
            self.size.value = before
        space = new_namespace(self.tree, disks)
        run = watch(lambda: _run_to_exit(code, space), space, typed=f"{disks}\n\n\n", **options)
        return Attempt(run, disks, route)

    def describe(self, attempt: Attempt) -> str:
        if self.size is None:
            return tr("The whole file was run, with the number of disks as its input.")
        line = self.size.lineno
        return tr("The whole file was run, with the number on line {line} as the size.", line=line)


def compiled(tree: ast.Module) -> CodeType:
    """Annotations are left unevaluated: code from an online judge often uses List unimported."""
    code: CodeType = compile(tree, FILENAME, "exec", __future__.annotations.compiler_flag)
    return code


def new_namespace(tree: ast.Module, disks: int) -> dict[str, Any]:
    """A fresh `__main__`, with the size on its command line if it looks there."""
    main = sys.modules["__main__"] = type(sys)("__main__")
    vars(main).update(__file__=FILENAME, open=_open)
    sys.argv[:] = [FILENAME, str(disks)] if _reads_arguments(tree) else [FILENAME]
    return vars(main)


def parse(text: str) -> ast.Module:
    """The program, without its pauses ("Press Enter") and its calls of the kit."""
    tree = ast.parse(text, FILENAME)
    compile(tree, FILENAME, "exec")  # some syntax errors, such as a stray return, show only now
    nodes = list(ast.walk(tree))
    own = {node.name for node in nodes if isinstance(node, ast.FunctionDef | ast.ClassDef)}
    for node in nodes:
        for block in (getattr(node, "body", None), getattr(node, "orelse", None)):
            for at, statement in enumerate(block if isinstance(block, list) else ()):
                if _is_for_show(statement, _SHOWING - own):
                    block[at] = ast.copy_location(ast.Pass(), statement)  # type: ignore[index]
    return tree


def sizes_written_in(tree: ast.Module) -> Iterator[Script]:
    """The file as a script, once for each number in it that may be the number of disks."""
    outside = [x for x in tree.body if not isinstance(x, ast.FunctionDef | ast.ClassDef)]
    mains = [x for x in tree.body if isinstance(x, ast.FunctionDef) and not x.args.args]
    values = []
    for node in (node for statement in outside + mains for node in ast.walk(statement)):
        if isinstance(node, ast.Assign | ast.AnnAssign):
            values.append(node.value)
        elif isinstance(node, ast.Call):
            values += [*node.args, *(keyword.value for keyword in node.keywords)]
    numbers = [x for x in values if isinstance(x, ast.Constant) and type(x.value) is int]
    yield from [Script(tree, x) for x in numbers if x.value in range(2, 65)][:4]


def _run_to_exit(code: CodeType, space: dict[str, Any]) -> None:
    """Programs for online judges may hold their output back until Python exits."""
    with ExitStack() as at_exit:
        at_exit.callback(setattr, atexit, "register", atexit.register)
        atexit.register = at_exit.callback
        exec(code, space)


@cache
def _reads_arguments(tree: ast.Module) -> bool:
    names = {getattr(node, "attr", None) or getattr(node, "id", None) for node in ast.walk(tree)}
    return bool(names & {"argv", "parse_args"})


def _is_for_show(statement: ast.stmt, showing: set[str]) -> bool:
    if isinstance(statement, ast.ImportFrom) and statement.module == "hanoi_edu":
        return {alias.name for alias in statement.names} <= _SHOWING | {"*"}
    if not isinstance(statement, ast.Expr | ast.Assign | ast.Assert):
        return False
    called = [node.func for node in ast.walk(statement) if isinstance(node, ast.Call)]
    names = [ast.unparse(function).removeprefix("hanoi_edu.") for function in called]
    return (isinstance(statement, ast.Expr) and names == ["input"]) or bool(showing & set(names))


def _open(file: Any, mode: str = "r", *more: Any, **options: Any) -> Any:
    """Online judges' programs often read with open(0), and some write with open(1)."""
    if file in (0, "/dev/stdin", 1, "/dev/stdout"):
        stream = sys.stdin if file in (0, "/dev/stdin") else sys.stdout
        return stream.buffer if "b" in mode else stream
    return io.open(file, mode, *more, **options)  # noqa: UP020
