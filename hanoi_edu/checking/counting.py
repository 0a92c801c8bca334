"""Judge a function that counts the moves."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from hanoi_edu.advice.counts import diagnose_count, is_count
from hanoi_edu.checking.result import Result
from hanoi_edu.checking.towers import advised, stopped, with_disks
from hanoi_edu.locales import tr
from hanoi_edu.running import Detail, run
from hanoi_edu.running.functions import read_function
from hanoi_edu.running.state import preserving, variables_of
from hanoi_edu.running.values import brief
from hanoi_edu.trace import Trace

SIZES = range(1, 11)
Caller = Callable[[int], object]


def judge_count(
    function: Callable[..., object], callers: Sequence[Caller], is_declared: bool = False
) -> Result:
    """`callers` are the ways to call it with a size. The first that does not crash is judged."""
    call = next((x for x in callers if not _crashes(function, x)), callers[0])
    wrong = "wrong-result" if is_declared else "error"
    if _remembers(function, call):
        what = tr("Called twice for the same tower, it gives two different answers.")
        hint = tr("What does the counter hold when the second call begins?")
        return Result(wrong, what, hint, 1, mistake="shared-counter")
    if _first_failure(_runs(function, call, "output")) is None:
        most = SIZES[-1]
        what = tr("It returns the right number for every tower from 1 to {most} disks.", most=most)
        return _with_reading(Result("correct", what), function, is_declared)
    result = _failure(function, _runs(function, call, "calls"), wrong)
    if is_declared and result.mistake == "printing-not-returning":
        return replace(result, verdict="off-task")
    return _with_reading(result, function, is_declared)


def _with_reading(result: Result, function: Callable[..., object], is_declared: bool) -> Result:
    account = tr("It was run as {call}.", call=f"{read_function(function).__name__}(n)")
    return result if is_declared else replace(result, reading=account)


def _run(function: Callable[..., object], work: Callable[[], object], detail: Detail) -> Trace:
    variables, namespace = variables_of(function)
    with preserving(variables, namespace):
        return run(work, namespace, detail)


def _crashes(function: Callable[..., object], call: Caller) -> bool:
    stop = _run(function, partial(call, 2), "output").stop
    return stop is not None and stop.reason == "error"


def _remembers(function: Callable[..., object], call: Caller) -> bool:
    twice = _run(function, lambda: (call(1), call(1)), "output").result
    return twice is not None and brief(twice[0]) != brief(twice[1])


def _runs(function: Callable[..., object], call: Caller, detail: Detail) -> list[Trace]:
    """One for each size, up to the first that has to be stopped."""
    traces: list[Trace] = []
    for disks in SIZES:
        traces.append(_run(function, partial(call, disks), detail))
        if traces[-1].stop:
            break
    return traces


def _first_failure(traces: list[Trace]) -> int | None:
    sizes = (n for n, x in enumerate(traces, start=1) if x.stop or not is_count(x.result, n))
    return next(sizes, None)


def _failure(function: Callable[..., object], traces: list[Trace], wrong: str) -> Result:
    disks = _first_failure(traces) or 1
    failed = traces[disks - 1]
    advice = diagnose_count(read_function(function).__code__, traces, failed)
    if stop := failed.stop:
        verdict = "never-ends" if stop.is_runaway else "error"
        return advised(verdict, stopped(stop, with_disks(disks)), advice, disks)
    what = tr(
        "{with_disks}, it returns {result}, which is not the number of moves.",
        with_disks=with_disks(disks),
        result=brief(failed.result),
    )
    return advised(wrong, what, advice, disks)
