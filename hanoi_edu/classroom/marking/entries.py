"""Find where a file's program starts: the outermost function that leads to the moves."""

import re
from collections.abc import Iterator
from types import FunctionType
from typing import Any

from hanoi_edu.classroom.marking.loading import Loaded
from hanoi_edu.tracing.calling import ways_to_call
from hanoi_edu.tracing.code import has_loop, nested, plain_function, self_calls
from hanoi_edu.tracing.names import mentions_hanoi, stated_roles, words
from hanoi_edu.tracing.source import first_blank
from hanoi_edu.tracing.study import Finding, study
from hanoi_edu.tracing.subject import Subject

MAX_STUDIED = 8
_ONLOOKER = (
    r"\b(test\w*|check\w*|verify|valid\w*|count|time|timing|measure|bench\w*|simulate|replay)\b"
)


def subjects(loaded: Loaded) -> list[Subject]:
    """The file's functions and methods, in the order written."""
    found = []
    for value in list(loaded.namespace.values()):
        members = vars(value).items() if isinstance(value, type) else [("", value)]
        for name, member in members:
            function = plain_function(member)
            if function and function.__globals__ is loaded.namespace:
                found.append(_subject(loaded, function, value, name))
    unique = {subject.function: subject for subject in found}
    return [x for x in unique.values() if x.name == "__init__" or not x.name.startswith("__")]


def entry(loaded: Loaded, everything: list[Subject]) -> tuple[Subject, Finding | None] | None:
    """The function to mark. Of several that are run and move disks, a wrong one counts."""
    led_to = {
        other for x in everything for other in x.functions[1:] if not _leads(everything, other, x)
    }
    waiting = [x for x in everything if x.function not in led_to]
    studied: list[tuple[Subject, Finding | None]] = []
    passed_over: list[Subject] = []
    while waiting and len(studied) < MAX_STUDIED:
        subject = waiting.pop(0)
        finding = study(ways_to_call(subject))
        if finding is None or _only_looks_on(subject, finding):
            passed_over.append(subject)
            inner = [x for x in everything if x.function in subject.functions[1:]]
            waiting += [
                x
                for x in _outermost(inner)
                if x not in [*waiting, *passed_over, *(x for x, _ in studied)]
            ]
        if finding or subject.parameters:
            studied.append((subject, finding))
    helpers = {
        x for one, finding in studied if finding and finding.is_correct for x in one.functions[1:]
    }
    studied = [
        (x, found)
        for x, found in studied
        if x.function not in helpers or (found and found.is_correct)
    ]
    return max(studied, key=lambda x: _standing(loaded, x[0], x[1], passed_over), default=None)


def _subject(loaded: Loaded, function: FunctionType, value: Any, name: str) -> Subject:
    example = dict(loaded.examples.get(function.__code__, {}))
    if not name:
        return Subject(value, function, example=example)
    if isinstance(vars(value)[name], staticmethod | classmethod):
        return Subject(getattr(value, name), function, example=example)
    maker = plain_function(vars(value).get("__init__"))
    example |= loaded.examples.get(maker.__code__, {}) if maker else {}
    example.pop("self", None)
    return Subject(vars(value)[name], function, value, example)


def _leads(everything: list[Subject], function: FunctionType, to: Subject) -> bool:
    return any(x.function is function and to.function in x.functions for x in everything)


def _outermost(inner: list[Subject]) -> Iterator[Subject]:
    led_to = {other for x in inner for other in x.functions[1:] if not _leads(inner, other, x)}
    return (subject for subject in inner if subject.function not in led_to)


def _only_looks_on(subject: Subject, finding: Finding) -> bool:
    """Whether a function tests, times or counts another, rather than being the answer itself."""
    if finding.is_correct or len(subject.functions) == 1:
        return False
    if re.search(_ONLOOKER, words(subject.name)):
        return True
    if finding.reading:
        return False
    run = finding.attempts[-1].run
    is_sized = finding.way.size in subject.example or not re.search(
        "arg|case", str(finding.way.size)
    )
    is_asking = run.stop is not None and run.stop.reason == "input"
    return not is_sized or is_asking or isinstance(run.result, int | float)


def _standing(
    loaded: Loaded, subject: Subject, finding: Finding | None, passed_over: list[Subject]
) -> tuple[int, ...]:
    """Greater for the function that is more surely the one to be marked."""
    code = subject.function.__code__
    parts = [part for function in subject.functions for part in nested(function.__code__)]
    is_recursive = any(map(self_calls, parts))
    is_named = mentions_hanoi(subject.name) or len(stated_roles(list(subject.parameters))) > 1
    moves = max(len(outcome.claims) for outcome in finding.outcomes) if finding else 0
    has_pegs = finding is not None and bool(finding.way.roles)
    is_broken = finding is not None and finding.outcome.kind in ("never-ends", "error")
    is_shaped = finding is not None and (finding.passed > 0 or moves == 15)
    return (
        subject not in passed_over,
        (moves > 1 and is_shaped) or (is_recursive and is_named and (moves > 0 or is_broken)),
        is_named or moves > 0 or (is_broken and has_pegs) or first_blank(code) is not None,
        is_recursive or any(map(has_loop, parts)) or len(parts) > 1,
        code in loaded.examples,
        finding is not None and not finding.is_correct,
        code.co_firstlineno,
    )
