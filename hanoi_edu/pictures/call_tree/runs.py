"""What the call tree and the stepper both need: a run to show, and the words that name it."""

import re
from collections.abc import Callable, Mapping
from dataclasses import replace
from numbers import Number

from hanoi_edu.locales import tr, trn
from hanoi_edu.tracing import Call, Step, Trace, record
from hanoi_edu.tracing.textbook import hanoi

LESSON_DISKS = 3


def trace_of(
    function: Callable[..., object] | object,
    arguments: tuple[object, ...],
    keywords: Mapping[str, object],
) -> Trace:
    """Record a function. A number in its place means the lesson's function with so many disks."""
    if isinstance(function, Number | str) and len(arguments) in (0, 3):  # alone, or with its pegs
        function, arguments = hanoi, (function, *arguments)
    if function is not hanoi:
        return record(function, *arguments, **keywords)  # type: ignore[arg-type]
    trace = record(hanoi, *(arguments if arguments or keywords else [LESSON_DISKS]), **keywords)
    # Learners have not met type annotations, and the lesson prints the function without them.
    return replace(trace, source=tuple(re.sub(r": \w+| -> None", "", s) for s in trace.source))


def written(call: Call) -> str:
    """A call as one would type it.

    >>> written(Call("gcd", (("a", "12"), ("b", "18")), None, 1))
    'gcd(12, 18)'
    """
    return f"{call.function}({', '.join(value for _, value in call.arguments)})"


def moves_largest(trace: Trace, step: Step) -> bool:
    """Whether a step is the middle one of some call's three steps."""
    call = trace.calls[step.call]
    return step.move is not None and (call.subgoal == "largest" or call.disks == step.move.disk)


def depth_of(trace: Trace) -> int:
    """The most calls that were under way at once."""
    return max(call.depth for call in trace.calls)


def amount(calls: int, moves: int) -> str:
    """Some calls and moves, leaving out whichever there are none of.

    >>> amount(14, 7), amount(0, 1)
    ('14 calls, 7 moves', '1 move')
    """
    counts = [trn("{n:,} call", "{n:,} calls", calls), trn("{n:,} move", "{n:,} moves", moves)]
    return ", ".join(text for text, n in zip(counts, (calls, moves), strict=True) if n)


def summary(trace: Trace) -> str:
    """The first call, and how much work it led to."""
    blanks = {
        "call": written(trace.calls[0]),
        "amount": amount(len(trace.calls), len(trace.moves)),
        "depth": depth_of(trace),
    }
    if trace.fault:
        return tr("{call}: stopped by a fault after {amount}, depth {depth}", **blanks)
    return tr("{call}: {amount}, depth {depth}", **blanks)
