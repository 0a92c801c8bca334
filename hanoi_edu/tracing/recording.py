"""Record a run of a function as a trace."""

import contextlib
import inspect
import io
import re
import reprlib
import sys
from collections.abc import Callable
from typing import Any

from hanoi_edu.puzzle import IllegalMove, Move, make_move, tower
from hanoi_edu.tracing.trace import Call, Fault, Roles, Step, Trace


class _Stop(BaseException):
    pass


def record(function: Callable[..., object], *arguments: object, **keywords: object) -> Trace:
    """Run a function of the form hanoi(n, source, target, spare), or an ordinary one."""
    code = function.__code__
    board = code.co_argcount == 4
    given: Any = (*arguments, *"ACB") if board and len(arguments) == 1 else arguments
    position = start = tower(given[0], given[1]) if board else None
    try:
        lines, first = inspect.getsourcelines(function)
    except OSError:
        lines, first = [], 0
    calls: list[Call] = []
    steps: list[Step] = []
    stack: list[int] = []
    faults: list[Fault] = []
    out = io.StringIO()

    def watch(frame: Any, event: str, result: object) -> Any:
        nonlocal position
        if frame.f_code is not code:
            return None
        line = frame.f_lineno - first + 1 if lines else 0
        values = tuple((k, reprlib.repr(v)) for k, v in frame.f_locals.items())
        pegs = re.findall(r"\b[ABC]\b", out.getvalue())
        out.truncate(out.seek(0))
        if position and len(pegs) == 2:
            move = Move(position.top(pegs[0]) or 0, *pegs)
            try:
                position = make_move(position, *pegs)
            except IllegalMove as error:
                faults.append(Fault("illegal-move", str(error), steps[-1].line, move))
                raise _Stop from None
            steps.append(steps[-1]._replace(kind="move", move=move))
        if event == "call":
            if len(stack) >= 12 + 100 * (not board):
                faults.append(Fault("never-ends", "The calls never stop.", steps[-1].line))
                raise _Stop
            parent = stack[-1] if stack else None
            call = Call(code.co_name, values, parent, len(stack) + 1)
            if board:
                n, *roles = list(frame.f_locals.values())[:4]
                later = parent is not None and parent != len(calls) - 1
                subgoal: Any = None if parent is None else "stack" if later else "clear"
                call = call._replace(disks=n, roles=Roles(*roles), subgoal=subgoal)
            stack.append(len(calls))
            calls.append(call)
        if event != "exception":
            shown = reprlib.repr(result) if event == "return" else None
            steps.append(Step(event, stack[-1], line, values, None, shown))  # type: ignore[arg-type]
        if event == "return":
            stack.pop()
        return watch

    before = sys.gettrace()
    with contextlib.redirect_stdout(out), contextlib.suppress(_Stop):
        sys.settrace(watch)
        try:
            function(*given, **keywords)
        finally:
            sys.settrace(before)
    source = tuple(line.rstrip() for line in lines)
    reading = f"{code.co_name}{tuple(given)}"
    return Trace(source, tuple(calls), tuple(steps), start, reading, faults[0] if faults else None)
