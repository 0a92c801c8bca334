"""Record a run of a function as a trace."""

import inspect
from collections import defaultdict
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from typing import Any

from hanoi_edu.errors import HanoiError
from hanoi_edu.locales import tr
from hanoi_edu.puzzle import Position, read_count, tower
from hanoi_edu.tracing.calling import LETTERS, Way, labels_of, ways_to_call
from hanoi_edu.tracing.guard import watch
from hanoi_edu.tracing.names import mentions_hanoi, stated_roles
from hanoi_edu.tracing.replay import Outcome
from hanoi_edu.tracing.roles import Task, tasks
from hanoi_edu.tracing.run import Moment, Run, Stop
from hanoi_edu.tracing.shared import preserving
from hanoi_edu.tracing.source import first_blank, listing
from hanoi_edu.tracing.study import Finding, interpret, study
from hanoi_edu.tracing.subject import Subject, read_subject
from hanoi_edu.tracing.trace import Call, Fault, Step, Trace
from hanoi_edu.tracing.values import brief

MAX_DISKS = 10
MAX_KEPT = 100_000  # steps in a trace
_RUNAWAY_STEPS = 200  # how much of an endless run is worth stepping through


def record(function: Callable[..., object], /, *arguments: Any, **keywords: Any) -> Trace:
    """Run a function and keep every step. One that moves disks needs only their number.

    >>> from hanoi_edu.tracing.textbook import hanoi
    >>> record(hanoi, 1).moves, record(hanoi, 1, "B", "A", "C").moves
    ([Move(disk=1, source='A', target='C')], [Move(disk=1, source='B', target='A')])
    """
    subject = read_subject(function)
    if "disks" in keywords and "disks" not in subject.parameters:
        arguments = (keywords.pop("disks"), *arguments)
    takes_any = subject.function.__code__.co_flags & inspect.CO_VARKEYWORDS
    if not takes_any and (unknown := sorted(keywords.keys() - subject.parameters.keys())):
        raise HanoiError(
            tr("{name} has no parameter called {given}.", name=subject.name, given=unknown[0])
        )
    given = [*arguments, *keywords.values()]
    try:
        example = dict(inspect.signature(function).bind(*arguments, **keywords).arguments)
    except TypeError:
        example = None
    if len(given) <= 1:
        finding = study(ways_to_call(subject))
        if finding and _moves_disks(finding, is_only_way=example is None):
            return _with_board(finding, given[0] if given else 3, "ACB")
    elif example and (finding := study(ways_to_call(replace(subject, example=example)))):
        task = _task_given(finding.way, example)
        if task and _moves_disks(finding, is_only_way=False):
            return _with_board(finding, *task)
    if example is None:
        raise HanoiError(
            tr(
                "{call} needs a value for each parameter. Give them after the function's name.",
                call=f"{subject.name}({', '.join(subject.parameters)})",
            )
        )
    return _without_board(subject, arguments, keywords)


def _moves_disks(finding: Finding, is_only_way: bool) -> bool:
    """Whether this is a Hanoi function, right or wrong, rather than factorial or the like."""
    way, reading = finding.way, finding.reading
    is_named = mentions_hanoi(way.subject.name)
    if way.roles and (is_only_way or is_named or len(stated_roles(list(way.roles))) == 3):
        return True
    if reading is None:
        return False
    has_letters = reading.labels == LETTERS and any(x.weight for x in reading.forms.values())
    made = [len(outcome.claims) for outcome in finding.outcomes]
    return (
        is_named or has_letters or made[:3] == [1, 3, 7] or bool(finding.passed and max(made) > 1)
    )


def _task_given(way: Way, example: Mapping[str, Any]) -> tuple[Any, str] | None:
    """The size and the route of a call that the user spelled out, if it has pegs."""
    if not labels_of(way.pegs):
        stacks = [value for value in example.values() if isinstance(value, list)]
        return example.get(way.size or "", max(map(len, stacks), default=0)), "ACB"
    pegs = {}
    for name, role in way.roles.items():
        value = example.get(name, way.subject.parameters[name].default)
        if not labels_of((value,)) or value not in way.pegs:
            return None
        pegs[role] = LETTERS[way.pegs.index(value)]
    free = (peg for peg in LETTERS if peg not in pegs.values())
    route = "".join(pegs.get(role) or next(free) for role in range(3))
    if not way.size or way.size not in example:
        return None
    return len(example[way.size]) if way.is_listed else example[way.size], route


def _with_board(finding: Finding, size: object, route: str) -> Trace:
    disks, way = read_count(size, most=MAX_DISKS), finding.way
    stop = way.attempt(disks, route).run.stop
    attempt = way.attempt(disks, route, **_options(stop, depth=disks + 5))
    finding = interpret(way, [*finding.attempts, attempt])
    outcome = finding.outcomes[-1]
    start, reading = tower(disks, route[0]), finding.describe(outcome)
    trace = _trace(attempt.run, stop, start, reading, outcome, tasks(finding, outcome))
    labels = finding.reading.labels if finding.reading else ()
    return trace if labels == LETTERS else replace(trace, labels=labels)


def _without_board(
    subject: Subject, arguments: Sequence[Any], keywords: Mapping[str, Any]
) -> Trace:
    def run(**options: Any) -> Run:
        variables = (
            subject.variables() | {str(at): x for at, x in enumerate(arguments)} | dict(keywords)
        )
        with preserving(variables, subject.namespace, subject.assigned):
            return watch(
                lambda: subject.target(*arguments, **keywords), subject.namespace, **options
            )

    typed = [*map(brief, arguments), *(f"{name}={brief(x)}" for name, x in keywords.items())]
    reading = tr("It was run as {call}.", call=f"{subject.name}({', '.join(typed)})")
    stop = run().stop
    kept = run(**_options(stop, depth=12))
    return _trace(kept, stop, None, reading, None, [Task()] * len(kept.calls))


def _options(stop: Stop | None, depth: int) -> dict[str, Any]:
    """How to run again, keeping the steps, something that a quick run saw end in this way."""
    if stop is None or not stop.is_runaway:
        return {"keep_steps": True, "max_steps": MAX_KEPT}
    steps = _RUNAWAY_STEPS * (10 if stop.reason == "depth" else 1)
    return {"keep_steps": True, "max_steps": steps, "max_depth": depth}


def _trace(
    run: Run,
    stop: Stop | None,
    start: Position | None,
    reading: str,
    outcome: Outcome | None,
    asked: list[Task],
) -> Trace:
    if run.stop and run.stop.is_runaway and not (stop and stop.is_runaway):
        raise HanoiError(
            tr(
                "That is more than {most:,} steps, too many to show. Try a smaller number.",
                most=MAX_KEPT,
            )
        )
    if not run.calls:
        raise HanoiError(str(stop) if stop else tr("None of the function's own lines ran."))
    source = listing(call.code for call in run.calls)

    def line(call: int, number: int) -> int:
        return source.places.get((run.calls[call].code.co_filename, number), 0)

    end, fault = _fault(run, stop, outcome)
    moves = defaultdict(list)
    for claim, move in zip(outcome.claims, outcome.moves, strict=False) if outcome else ():
        moves[claim.at.time].append((claim.at, move))
    steps, latest = [], {}
    for time, step in enumerate(run.steps[: end.time], start=1):
        steps.append(step._replace(line=line(step.call, step.line)))
        latest[step.call] = step.values
        for at, move in moves[time]:
            steps.append(Step("move", at.call, line(at.call, at.line), latest[at.call], move))
    if fault:
        fault = fault._replace(line=line(end.call, end.line))
        if steps[-1].call != end.call:  # the fault comes on the caller's line, after a return
            steps.append(Step("line", end.call, fault.line, latest[end.call]))
    first = {step.call: dict(step.values) for step in steps if step.kind == "call"}
    calls = [
        Call(
            call.code.co_name,
            tuple((name, first[index][name]) for name in call.arguments),
            call.parent,
            call.depth,
            *asked[index],
        )
        for index, call in enumerate(run.calls[: len(first)])
    ]
    return Trace(source.lines, tuple(calls), tuple(steps), start, reading, fault)


def _fault(run: Run, stop: Stop | None, outcome: Outcome | None) -> tuple[Moment, Fault | None]:
    """The first thing that goes wrong and its moment; else the run's end."""
    faults: list[tuple[Moment, Fault]] = []
    codes = {call.code for call in run.calls}
    blanks = {code: blank.line for code in codes if (blank := first_blank(code))}
    for time, step in enumerate(run.steps if blanks else (), start=1):
        code = run.calls[step.call].code
        if step.kind == "line" and blanks.get(code) in (step.line, code.co_firstlineno):
            message = tr("There is a blank to fill in here first.")
            faults.append((Moment(time, step.call, step.line), Fault("error", message, 0)))
            break
    if outcome and outcome.illegal:
        fault = Fault("illegal-move", outcome.broken_rule(), 0, outcome.illegal_move())
        faults.append((outcome.illegal.at, fault))
    if run.stop:
        kind: Any = "never-ends" if run.stop.is_runaway else "error"
        message = str(stop or run.stop)
        if outcome is None and kind == "never-ends":
            message += " " + tr("If it is only a long job, try a smaller number.")
        faults.append((run.stop.at, Fault(kind, message, 0)))
    at, first = min(faults, key=lambda x: x[0].time, default=(Moment(run.time), None))
    return at._replace(time=max(at.time, 1)), first
