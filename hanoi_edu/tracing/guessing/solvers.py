"""Find a file's solver: the outermost function that leads to the moves."""

import ast
import re
from collections.abc import Iterator
from time import process_time
from types import FunctionType
from typing import Any, NamedTuple

from hanoi_edu.locales import tr
from hanoi_edu.running import run
from hanoi_edu.running.blanks import is_untouched
from hanoi_edu.running.functions import parameter_names, plain_function
from hanoi_edu.running.source import counted_down, nodes, self_calls
from hanoi_edu.tracing.guessing.evidence import doubt, has_a_size, lacking, signs, uncallable
from hanoi_edu.tracing.guessing.functions import concluded
from hanoi_edu.tracing.guessing.loading import Loaded
from hanoi_edu.tracing.guessing.names import mentions_hanoi, words
from hanoi_edu.tracing.guessing.parameters import Subject
from hanoi_edu.tracing.guessing.search import MAX_SEARCH, Finding, search
from hanoi_edu.tracing.guessing.ways import ways_to_call
from hanoi_edu.tracing.trial import Trial

MAX_TRIED = 8
_ONLOOKER = (
    r"\b(test\w*|check\w*|verify|valid\w*|count|time|timing|measure|bench\w*|simulate|replay)\b"
)


class Candidate(NamedTuple):
    subject: Subject
    finding: Finding | None  # None if there is no way to call it
    is_run: bool  # by the file itself

    @property
    def is_correct(self) -> bool:
        return self.finding is not None and self.finding.trial.is_correct

    @property
    def is_wrong(self) -> bool:
        return self.finding is not None and not self.is_correct and not doubt(self.finding)

    @property
    def likeness(self) -> int:
        """How many signs it shows of being meant to solve the puzzle."""
        is_blank = is_untouched(self.subject.function.__code__)
        codes = [function.__code__ for function in self.subject.functions]
        has_the_shape = any(x.co_argcount > 2 and len(self_calls(x)) > 1 for x in codes)
        if self.finding is None:
            return has_the_shape or mentions_hanoi(self.subject.name)
        return max(signs(self.finding) + is_blank, has_the_shape)


def try_solver(loaded: Loaded) -> Trial | None:
    """The trial of the function that is the file's answer; nothing if none seems to be."""
    candidates = _without_helpers(_candidates(loaded))
    solvers = [x for x in candidates if x.is_correct or _is_a_rival(x)]
    if not solvers:
        return _likeliest(candidates)
    chosen = max(solvers[::-1], key=lambda x: (x.is_run, x.is_wrong, x.is_correct, x.likeness))
    trial = concluded(chosen.subject, chosen.finding)
    doubts = trial.doubt, _disagreement(chosen, solvers), _unused(chosen, candidates)
    return trial._replace(doubt=next(filter(None, doubts), ""))


def _likeliest(candidates: list[Candidate]) -> Trial | None:
    best = max(candidates[::-1], key=lambda x: (x.likeness, x.is_run), default=None)
    return concluded(best.subject, best.finding) if best and best.likeness else None


def _unused(chosen: Candidate, candidates: list[Candidate]) -> str:
    """A wrong function that the file never runs is no answer, if another moves its disks."""
    moving = [x for x in candidates if x.is_run and x.finding and x.finding.trial.channel]
    is_unused = moving and not chosen.is_run and not chosen.is_correct
    return uncallable(moving[0].subject.name) if is_unused else ""


def _is_a_rival(candidate: Candidate) -> bool:
    """Whether a function that is not right is meant as a solver, and not as a count or a helper."""
    if candidate.finding is None or candidate.likeness < 2:
        return False
    trial = candidate.finding.trial
    return bool(trial.channel) or not isinstance(trial.attempts[-1].trace.result, int | float)


def _disagreement(chosen: Candidate, solvers: list[Candidate]) -> str:
    """A wrong one counts if the file runs it, and it is no variant that takes more moves."""
    right = [x.subject.name for x in solvers if x.is_correct]
    wrong = [x.subject.name for x in solvers if x.is_wrong]
    verdict = chosen.finding.trial.outcome.verdict if chosen.finding else ""
    if not right or not wrong or (chosen.is_run and verdict not in ("correct", "too-many-moves")):
        return ""
    return tr(
        "{right} is right and {wrong} is not, and it is not clear which is the answer.",
        right=right[0],
        wrong=wrong[0],
    )


def _candidates(loaded: Loaded) -> list[Candidate]:
    """The outermost functions; and in place of one that only looks on, those that it leads to."""
    everything = list(_subjects(loaded))
    waiting = sorted(
        _outermost(everything), key=lambda x: x.function.__code__ not in loaded.examples
    )
    found = []
    for subject in _at_most(waiting):
        finding = search(ways_to_call(subject))
        inner = [x for x in everything if x.function in subject.functions[1:]]
        if inner and (finding is None or _only_looks_on(finding)):
            waiting += [x for x in _outermost(inner) if x not in waiting]
        else:
            found.append(Candidate(subject, finding, subject.function.__code__ in loaded.examples))
    return found


def _at_most(growing: list[Subject]) -> Iterator[Subject]:
    """So many of those that take arguments, and no more once trying them has taken long."""
    tried, deadline = 0, process_time() + MAX_SEARCH
    for subject in growing:
        tried += bool(subject.parameters)
        if tried <= MAX_TRIED and process_time() < deadline:
            yield subject


def _without_helpers(candidates: list[Candidate]) -> list[Candidate]:
    helpers = {x for one in candidates if one.is_correct for x in one.subject.functions[1:]}
    return [x for x in candidates if x.is_correct or x.subject.function not in helpers]


def _only_looks_on(finding: Finding) -> bool:
    """Whether a function tests, times or shows another, rather than being the answer itself."""
    subject = finding.way.subject
    if finding.trial.is_correct or len(self_calls(subject.function.__code__)) > 1:
        return False
    is_named_so = re.search(_ONLOOKER, words(subject.name))
    return bool(is_named_so) or not has_a_size(finding) or _gives_something_else(finding)


def _gives_something_else(finding: Finding) -> bool:
    """It asks, counts or draws. One that crashes by itself, or gives nothing, is at fault."""
    trace = finding.trial.attempts[-1].trace
    if stop := trace.stop:
        is_ours = finding.way.extras or finding.way.subject.example or lacking(stop)
        return stop.reason == "input" or bool(is_ours and doubt(finding))
    is_counting = finding.trial.channel is None and isinstance(trace.result, int | float)
    return is_counting or bool(doubt(finding) and (trace.printed or trace.result is not None))


def _outermost(subjects: list[Subject]) -> list[Subject]:
    """Those that no other leads to, unless they lead back to it. Likely names come first."""

    def is_inside(one: Subject, other: Subject) -> bool:
        return one.function in other.functions[1:] and other.function not in one.functions

    found = [x for x in subjects if not any(is_inside(x, other) for other in subjects)]
    return sorted(found, key=lambda x: not any(mentions_hanoi(y.__name__) for y in x.functions))


def _subjects(loaded: Loaded) -> Iterator[Subject]:
    """The file's functions and methods, in the order written."""
    seen = set()
    for value in list(loaded.namespace.values()):
        for name, member in vars(value).items() if isinstance(value, type) else [("", value)]:
            function = plain_function(member)
            is_own = function and function.__globals__ is loaded.namespace and function not in seen
            if function and is_own and not re.fullmatch(r"__(?!init__)\w+__", name):
                seen.add(function)
                yield _subject(loaded, function, value, name)


def _subject(loaded: Loaded, function: FunctionType, value: Any, name: str) -> Subject:
    example = dict(loaded.examples.get(function.__code__, {}))
    if not name:
        return Subject(value, function, example=example)
    if isinstance(vars(value)[name], staticmethod | classmethod):
        return Subject(getattr(value, name), function, example=example)
    if pegs := _objects_as_pegs(function, value):
        return Subject(function, function, example=example or pegs)
    maker = plain_function(vars(value).get("__init__"))
    example |= loaded.examples.get(maker.__code__, {}) if maker else {}
    example.pop("self", None)
    return Subject(vars(value)[name], function, value, example)


def _objects_as_pegs(method: FunctionType, owner: type) -> dict[str, Any]:
    """Three new objects, for a method like `peg.move(n, target, spare)` that acts on its like."""
    code = method.__code__
    names = [x for x in parameter_names(code) if x not in counted_down(code)]
    if len(names) != 3 or not self_calls(code) or not _uses_members_of_others(owner):
        return {}
    maker = plain_function(vars(owner).get("__init__"))
    needed = maker.__code__.co_argcount - 1 - len(maker.__defaults__ or ()) if maker else 0
    made = run(lambda: [owner(*[at] * needed) for at in range(3)], method.__globals__).result
    return dict(zip(names, made or (), strict=False))


def _uses_members_of_others(owner: type) -> bool:
    members = [x.__code__ for x in filter(None, map(plain_function, vars(owner).values()))]
    used = {(ast.unparse(x.value), x.attr) for code in members for x in nodes(code, ast.Attribute)}
    others = {name for code in members for name in parameter_names(code)[1:]}
    return any(("self", member) in used for name, member in used if name in others)
