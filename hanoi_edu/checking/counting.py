"""Judge a function that counts the moves."""

from collections.abc import Callable
from numbers import Real

from hanoi_edu.checking.judging import quoted, stopped, uncallable, unfilled, with_disks
from hanoi_edu.checking.mistakes import runaway
from hanoi_edu.checking.verdict import Mistake, Verdict
from hanoi_edu.locales import tr
from hanoi_edu.tracing.calling import Way, ways_to_call
from hanoi_edu.tracing.code import instructions, self_calls
from hanoi_edu.tracing.guard import watch
from hanoi_edu.tracing.run import Run
from hanoi_edu.tracing.shared import preserving
from hanoi_edu.tracing.study import PATIENCE, within
from hanoi_edu.tracing.subject import Subject, read_subject
from hanoi_edu.tracing.values import brief

UP_TO = 10


def check_count(function: Callable[..., object]) -> Verdict:
    """Check a function of n that returns how many moves n disks need.

    >>> check_count(lambda n: n * n - 1).mistake
    'squares'
    """
    return judge_count(read_subject(function))


def judge_count(subject: Subject) -> Verdict:
    if (blank := unfilled(subject)) is not None:
        return blank
    ways = [way for way in ways_to_call(subject) if way.size][:12]
    if not ways:
        return uncallable(subject.name, "n")
    first = _judge(ways[0])
    if first.verdict != "error" or first.mistake:
        return first
    others = (way for way in within(ways[1:], PATIENCE) if not way.attempt(1).run.stop)
    return next(filter(None, map(_judge, others)), first)  # perhaps it wants other pegs


def _judge(way: Way) -> Verdict:
    runs: list[Run] = []
    while len(runs) < UP_TO and not (runs and runs[-1].stop):
        runs.append(way.attempt(len(runs) + 1).run)
    results = [run.result if isinstance(run.result, Real) else None for run in runs]
    reading = tr("It was run as {call}.", call=f"{way.subject.name}({way.size})")
    for disks, (run, result) in enumerate(zip(runs, results, strict=True), start=1):
        if run.stop or result != 2**disks - 1 or isinstance(result, bool):
            mistake = _diagnose(way, runs, disks)
            what = (
                stopped(run, disks)
                if run.stop
                else tr(
                    "{with_disks}, it returns {result}, which is not the number of moves.",
                    with_disks=with_disks(disks),
                    result=brief(run.result),
                )
            )
            is_endless = run.stop is not None and run.stop.is_runaway
            code = quoted(run, mistake.at)
            return Verdict(
                "never-ends" if is_endless else "error",
                what,
                mistake.hint,
                disks,
                None,
                mistake.name,
                reading,
                code,
            )
    if _remembers(way):
        what = tr("It is right the first time, but gives another number when it is called again.")
        hint = tr("What does the counter hold when the second call begins?")
        return Verdict("error", what, hint, 1, mistake="shared-counter", reading=reading)
    what = tr("It returns the right number for every tower from 1 to {most} disks.", most=UP_TO)
    return Verdict("correct", what, reading=reading)


def _remembers(way: Way) -> bool:
    subject = way.subject
    if way.roles or way.extras:
        return False
    values = {str(way.size): 1}
    with preserving(subject.variables(), subject.namespace, subject.assigned):
        run = watch(lambda: [subject.call(values), subject.call(values)], subject.namespace)
    return run.stop is None and run.result != [1, 1]


def _diagnose(way: Way, runs: list[Run], disks: int) -> Mistake:
    run, code = runs[disks - 1], way.subject.function.__code__
    if run.stop and run.stop.is_runaway:
        sizes = [call.arguments.get(str(way.size)) for call in run.calls]
        return runaway(run, [size if type(size) is int else None for size in sizes])
    if "NoneType" in run.stop.error if run.stop else run.result is None:
        if run.printed or "print" in code.co_names:
            hint = tr(
                "print shows a number to you, but gives the caller None. What gives a value back?"
            )
            return Mistake("printing-not-returning", hint)
        return Mistake(
            "missing-return",
            tr("A call gave back None. Does every path end in a return with a value?"),
        )
    steps = instructions(code)
    counter = Mistake(
        "local-counter",
        tr("Each call has its own counter. How does what a smaller call counted reach its caller?"),
    )
    adds_up = any(step.argrepr == "+=" for step in steps) and self_calls(code) > 0
    if run.stop:
        is_unbound = run.stop.error.startswith("UnboundLocalError") and adds_up
        return counter._replace(at=run.stop.at) if is_unbound else Mistake(None, "", run.stop.at)
    counts = [run.result for run in runs if isinstance(run.result, int | float)]
    if len(counts) == UP_TO and len(set(counts[1:])) == 1 and self_calls(code) and counts[-1]:
        return counter
    if any(step.argrepr == "^" for step in steps):
        return Mistake("xor", tr("In Python, ^ is not a power. Which operator is?"))
    return _by_pattern(counts)


def _by_pattern(counts: list[float]) -> Mistake:
    """What the wrong numbers give away."""
    sizes = range(1, UP_TO + 1)

    def grows(rule: Callable[[float], float]) -> bool:
        return len(counts) == UP_TO and counts[1:] == [rule(count) for count in counts[:-1]]

    if counts in ([n * n - 1 for n in sizes], [n * n for n in sizes]):
        return Mistake(
            "squares",
            tr("Compare your best counts for 3, 4 and 5 disks. What does one more disk do?"),
        )
    if counts == [2 ** (n + 1) - 1 for n in sizes]:
        return Mistake(
            "counts-calls",
            tr("It counts one for every call. How many moves does an empty tower need?"),
        )
    if grows(lambda count: 2 * count):
        return Mistake(
            "missing-plus-one", tr("The smaller tower is counted twice. Which move is not counted?")
        )
    if grows(lambda count: 2 * count + 1):
        return Mistake(
            "base-case-value", tr("The step is right. How many moves does the smallest tower need?")
        )
    if grows(lambda count: count + 1):
        return Mistake("missing-call", tr("How many times does the smaller tower have to move?"))
    return Mistake(
        "wrong-count", tr("Think of the three steps. How many moves does each of them take?")
    )
