"""Run a function in order to show it: what the call tree and the stepper both start from."""

import re
from collections.abc import Callable
from dataclasses import replace
from numbers import Number
from typing import Any

from hanoi_edu.errors import HanoiError, shown
from hanoi_edu.locales import tr
from hanoi_edu.pictures.call_tree import CallTree
from hanoi_edu.puzzle import read_count
from hanoi_edu.trace import Trace
from hanoi_edu.tracing.recording import MAX_DISKS, USUAL_DISKS, record
from hanoi_edu.tracing.textbook import hanoi


def call_tree(
    function: Callable[..., object] | int = hanoi,
    *arguments: object,
    show_board: bool | None = None,
    **keywords: object,
) -> CallTree:
    """Run a function and draw its calls, numbered in order, with each move in its place.

    call_tree(3)               the lesson's own function, with 3 disks
    call_tree(my_hanoi, 3)     your function, with 3 disks
    call_tree(fib, 5)          any other function, with its arguments

    show_board=True or False   do, or do not, take the function for the puzzle

    >>> call_tree(3)
    <Call tree of hanoi(3, 'A', 'C', 'B'): 15 calls, 7 moves, depth 4>
    """
    trace = trace_of(function, arguments, keywords | {"show_board": show_board})
    return CallTree(trace, note=_about_a_value(function) if _is_a_size(function, arguments) else "")


def trace_of(function: Any, arguments: tuple[object, ...], keywords: dict[str, Any]) -> Trace:
    """Record a function. A number in its place means the lesson's function with so many disks."""
    if not _is_a_size(function, arguments):
        return _recorded(function, arguments, keywords)
    try:
        trace = _recorded(hanoi, (function, *arguments), keywords)
    except HanoiError as error:
        raise HanoiError(f"{error} {_about_a_value(function)}") from None
    return replace(trace, reading=_about_a_value(function))


def _is_a_size(function: object, arguments: tuple[object, ...]) -> bool:
    return isinstance(function, Number | str) and len(arguments) in (0, 3)  # alone, or with pegs


def _about_a_value(value: object) -> str:
    """`step_through(fact(3))` is the same to Python as `step_through(6)`."""
    return tr(
        "It was passed {given}, not a function. A number there shows the lesson's hanoi with that "
        "many disks. To see your own function, pass its name and then its arguments: "
        "f, 3 and not f(3).",
        given=shown(value),
    )


def _recorded(function: Any, arguments: tuple[object, ...], keywords: dict[str, Any]) -> Trace:
    if function is not hanoi:
        return record(function, *arguments, **keywords)
    if len(arguments) + len(keywords) <= 2 and keywords.keys() <= {"show_board", "disks", "n"}:
        given = [*arguments, *(keywords.pop(name) for name in keywords.keys() - {"show_board"})]
        arguments = (given[0] if given else USUAL_DISKS, "A", "C", "B")
    if arguments:
        arguments = (read_count(arguments[0], most=MAX_DISKS), *arguments[1:])
    trace = record(hanoi, *arguments, **keywords)
    # Learners have not met type annotations, and the lesson prints the function without them.
    return replace(trace, source=tuple(re.sub(r": \w+| -> None", "", s) for s in trace.source))
