"""Mistakes in a function that counts the moves."""

import ast
from collections.abc import Iterator, Sequence
from numbers import Real
from types import CodeType
from typing import Any

from hanoi_edu.advice import results, slips
from hanoi_edu.advice.hint import Advice, place_of
from hanoi_edu.advice.runaways import runaway
from hanoi_edu.locales import tr
from hanoi_edu.running.source import Place, counted_down, nodes, self_calls
from hanoi_edu.trace import Call, Trace


def diagnose_count(code: CodeType, traces: Sequence[Trace], failed: Trace) -> Advice:
    """`traces` are the runs for 1 disk and upward."""
    return next(_explanations(code, traces, failed))


def _explanations(code: CodeType, traces: Sequence[Trace], failed: Trace) -> Iterator[Advice]:
    yield from slips.in_trace(failed)
    yield from results.none_used(failed)
    if stop := failed.stop:
        if stop.is_runaway:
            yield runaway(failed, {code: [*counted_down(code), *code.co_varnames, ""][0]})
        place = place_of(failed, stop.at)
        is_counter = stop.error.startswith("UnboundLocalError") and _adds_up(code)
        yield _local_counter(place) if is_counter else Advice(place=place)
    if failed.result is None:
        yield from results.none_returned(failed, must_return=True)
    yield from _in_the_code(code)
    counts = [trace.result for trace in traces if _is_number(trace.result)]
    wrong = _first_wrong_call(code, failed)
    yield from _in_the_recursion(wrong, traces, counts) if wrong else ()
    yield _by_pattern(counts, None if nodes(code, ast.For, ast.While) else wrong)


def _is_number(value: object) -> bool:
    return isinstance(value, Real) and not isinstance(value, bool)


def _adds_up(code: CodeType) -> bool:
    return bool(self_calls(code) and nodes(code, ast.AugAssign))


def _local_counter(place: Place | None) -> Advice:
    hint = tr(
        "Each call has its own counter. How does what a smaller call counted reach its caller?"
    )
    return Advice("local-counter", hint, place)


def _in_the_code(code: CodeType) -> Iterator[Advice]:
    for line in () if nodes(code, ast.Global, ast.Nonlocal) else results.unused_calls(code):
        place = Place(code, line)
        hint = tr("Line {line} asks a smaller call. Where does its answer go?", line=line)
        yield _local_counter(place) if _adds_up(code) else Advice("results-dropped", hint, place)
    for power in nodes(code, ast.BinOp):
        if isinstance(power.op, ast.BitXor):
            hint = tr("In Python, ^ is not a power. Which operator is?")
            yield Advice("xor", hint, Place(code, power.lineno))


def _size(call: Call) -> int | None:
    given = list(call.given.values())
    return given[0] if len(given) == 1 and type(given[0]) is int and given[0] >= 0 else None


def _first_wrong_call(code: CodeType, trace: Trace) -> Call | None:
    """The first to finish with a wrong count got right ones from all its own calls."""
    for call in (x for x in trace.finished() if x.code is code):
        if (size := _size(call)) is not None and not is_count(call.result, size):
            return call
    return None


def is_count(value: Any, disks: int) -> bool:
    return _is_number(value) and value == 2**disks - 1


def _in_the_recursion(wrong: Call, traces: Sequence[Trace], counts: list[Any]) -> Iterator[Advice]:
    steps = list(_steps(wrong.code, traces))
    place = Place(wrong.code, wrong.ended.line) if wrong.ended else None
    own = [inner for call, inner in steps if _size(call) == _size(wrong)]
    if steps and not own:
        yield _base_case(counts)._replace(place=place, call=wrong)
    elif steps:
        yield from (x._replace(place=x.place or place, call=wrong) for x in _step(steps))


def _steps(code: CodeType, traces: Sequence[Trace]) -> Iterator[tuple[Call, Call]]:
    """Each call that the function made of itself, after the call that made it."""
    for trace in traces[:5]:
        for call in (x for x in trace.calls if x.code is code and x.parent is not None):
            outer = trace.calls[call.made.call]
            if outer.code is code and _is_number(outer.result) and _is_number(call.result):
                yield outer, call


def _base_case(counts: list[Any]) -> Advice:
    if counts == [2 ** (n + 2) - 1 for n in range(len(counts))]:
        hint = tr("It counts one for every call. How many moves does an empty tower need?")
        return Advice("counts-calls", hint)
    return Advice("base-case-value", tr("How many moves does the smallest tower need?"))


def _step(steps: list[tuple[Call, Call]]) -> Iterator[Advice]:
    for outer, inner in steps:
        if _size(outer) != (_size(inner) or 0) + 1:
            line = inner.made.line
            hint = tr(
                "How many disks lie on top of the largest? Compare that with line {line}.",
                line=line,
            )
            yield Advice("wrong-size", hint, Place(outer.code, line))
    is_doubled = all(outer.result == 2 * inner.result for outer, inner in steps)
    if is_doubled and not _adds_up(steps[0][0].code):
        yield _missing_plus_one()
    if all(outer.result == inner.result + 1 for outer, inner in steps):
        yield Advice("missing-call", tr("How many times does the smaller tower have to move?"))


def _missing_plus_one() -> Advice:
    hint = tr("One of the three steps is a single move. Where is that move counted?")
    return Advice("missing-plus-one", hint)


def _by_pattern(counts: list[Any], wrong: Call | None) -> Advice:
    """What the wrong numbers alone give away."""
    sizes = range(1, max(len(counts), 5) + 1)
    if counts in ([n * n - 1 for n in sizes], [n * n for n in sizes]):
        hint = tr("Compare your best counts for 3, 4 and 5 disks. What does one more disk do?")
        advice = Advice("squares", hint)
    elif wrong and counts == [2 ** (n - 1) for n in sizes]:
        advice = _missing_plus_one()
    else:
        hint = tr("Compare its answers with your best counts for 1, 2 and 3 disks.")
        advice = Advice("wrong-count", hint)
    place = Place(wrong.code, wrong.ended.line) if wrong and wrong.ended else None
    return advice._replace(place=place, call=wrong)
