"""Run a file one statement at a time, so that its functions outlive a faulty demonstration."""

import ast
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from functools import partial
from types import CodeType
from typing import Any

from hanoi_edu.running import run
from hanoi_edu.running.functions import passes_everything_on
from hanoi_edu.running.source import self_calls
from hanoi_edu.trace import Stop, Trace
from hanoi_edu.tracing.guessing.scripts import compiled, new_namespace, reads_arguments, run_to_exit

_DEFINITIONS = ast.FunctionDef | ast.ClassDef | ast.Import | ast.ImportFrom


@dataclass
class Loaded:
    namespace: dict[str, Any]
    reads_input: bool  # or its command line
    examples: dict[CodeType, dict[str, Any]] = field(default_factory=dict)  # of first calls
    crash: Stop | None = None  # the first fault, unless the file had ended or been cut short
    is_cut_short: bool = False
    output: str = ""
    towers: int = 0  # how many it set about moving


def load(tree: ast.Module) -> Loaded:
    """Define what a file defines, and see how it calls its own functions."""
    loaded = Loaded(new_namespace(tree, 3), reads_arguments(tree))
    for statement in _statements(tree.body):
        code = compiled(ast.Module([statement], []))
        if isinstance(statement, ast.Import | ast.ImportFrom):
            with suppress(Exception):  # a large library loads far too slowly under the guard
                exec(code, loaded.namespace)
                continue
        is_quick = isinstance(statement, _DEFINITIONS | ast.Assign)
        if is_quick or not loaded.is_cut_short:
            _run_statement(statement, code, loaded)
    return loaded


def _run_statement(statement: ast.stmt, code: CodeType, loaded: Loaded) -> None:
    space = loaded.namespace
    trace = run(partial(run_to_exit, code, space), space, typed="3\n" * 4)
    loaded.reads_input |= trace.reads > 0
    loaded.output += trace.output
    loaded.towers += towers_begun(trace)
    for call in trace.calls[1:]:
        loaded.examples.setdefault(call.code, call.given)
    if stop := trace.stop:
        # A demonstration that is merely too long is no fault, nor is what then lacks its result.
        is_fault = stop.reason == "error" or (stop.is_runaway and _only_loops(statement))
        if is_fault and not loaded.is_cut_short:
            loaded.crash = loaded.crash or stop
        loaded.is_cut_short |= stop.reason != "error"


def towers_begun(trace: Trace) -> int:
    """How many calls began a recursion of two or more calls a step."""
    solvers = {code for code in {call.code for call in trace.calls} if len(self_calls(code)) > 1}
    outer = [trace.calls[x.parent or 0].code for x in trace.calls if x.code in solvers]
    return sum(code not in solvers and not passes_everything_on(code) for code in outer) or bool(
        outer
    )


def _only_loops(statement: ast.stmt) -> bool:
    """Whether it is a `while` loop that waits for nothing, such as a key or a click."""
    calls = [node.func for node in ast.walk(statement) if isinstance(node, ast.Call)]
    return isinstance(statement, ast.While) and all(isinstance(x, ast.Name) for x in calls)


def _statements(block: list[ast.stmt]) -> Iterator[ast.stmt]:
    for statement in block:
        match statement:
            case ast.If(ast.Compare(ast.Name("__name__"), [ast.Eq()], [ast.Constant("__main__")])):
                yield from _statements(statement.body)
            case _:
                yield statement
