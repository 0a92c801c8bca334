"""Tell from one run, made with the user's own arguments, whether a function is the puzzle."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from copy import copy
from itertools import islice, permutations
from typing import Any, NamedTuple

from hanoi_edu.errors import HanoiError
from hanoi_edu.locales import tr
from hanoi_edu.running.functions import read_function, signature_of
from hanoi_edu.running.source import counted_down, self_calls
from hanoi_edu.trace import Trace
from hanoi_edu.tracing.guessing.channels import rank
from hanoi_edu.tracing.guessing.evidence import about_the_moves, signs
from hanoi_edu.tracing.guessing.lists import Lists
from hanoi_edu.tracing.guessing.parameters import Subject
from hanoi_edu.tracing.guessing.search import Finding, finding_of
from hanoi_edu.tracing.guessing.ways import Way, labels_of, ways_to_call, ways_without_a_size
from hanoi_edu.tracing.replay import LETTERS, Attempt, replay
from hanoi_edu.tracing.reports import moves_in
from hanoi_edu.tracing.roles import letter_of
from hanoi_edu.tracing.trial import Trial

MAX_TASKS = 8
MAX_SIZE = 1000  # a larger number is no number of disks
ENOUGH = 2  # signs


class Task(NamedTuple):
    """What the arguments would ask for, if they were meant in one way."""

    way: Way
    disks: int | None  # None if they do not say
    route: str
    pegs: list[Any]  # the histories of the lists that would be A, B and C


class Onlooker(Lists):
    """Observes a run. It changes nothing, and calls nothing of the learner's."""

    def __init__(
        self, function: Callable[..., object], arguments: Sequence[Any], keywords: Mapping[str, Any]
    ) -> None:
        given = signature_of(function).bind(*arguments, **keywords).arguments
        subject = Subject(function, read_function(function), example=given)
        super().__init__(subject.variables() | given)
        ways = [*islice(ways_to_call(subject), 40), *islice(ways_without_a_size(subject), 6)]
        tasks = filter(None, (self._task(way) for way in ways if way.stacking == 1))
        self.tasks = list(tasks)[:MAX_TASKS] or [Task(Way(subject, None, {}), None, "ACB", [])]

    def puzzle_in(self, trace: Trace, is_the_puzzle: bool) -> Trial | None:
        """The run as a trial, if it is known to be the puzzle or shows enough signs of it."""
        self.finish(moves_in(trace.result))
        best = _best(filter(None, (self._finding(task, trace) for task in self.tasks)))
        if best is None and is_the_puzzle:
            raise HanoiError(
                tr("A board needs a number of disks, and none of these arguments is one.")
            )
        if best is None or not (is_the_puzzle or signs(best) >= ENOUGH):
            return None
        return best.trial._replace(doubt=about_the_moves(best))

    def _task(self, way: Way) -> Task | None:
        stacks = way.stacks(way.subject.variables())
        pegs = list(filter(None, map(self.history_of, stacks))) if len(stacks) == 3 else []
        route = _route_given(way)
        return (
            Task(way, _size_given(way, stacks), route, pegs * (len(pegs) == 3)) if route else None
        )

    def _finding(self, task: Task, trace: Trace) -> Finding | None:
        lists = copy(self)
        lists.pegs = task.pegs
        attempt = Attempt(trace, 0, task.route, task.way.pegs, lists=lists)
        disks = _size_passed_on(trace) if task.disks is None else task.disks
        if disks is not None:
            return (
                _tried(task.way, attempt._replace(disks=disks)) if 0 <= disks < MAX_SIZE else None
            )
        made = len(_tried(task.way, attempt._replace(disks=1)).trial.outcome.claims)
        finding = _tried(task.way, attempt._replace(disks=made.bit_length()))
        # With nothing but the moves to go by, a short solution may be chance.
        return (
            finding if finding.trial.is_correct and made >= (1 if task.way.roles else 7) else None
        )


def _route_given(way: Way) -> str | None:
    """Nothing if the arguments that it would take for pegs are not different pegs."""
    letters = {role: letter_of(way.subject.usual(x), way.pegs) for x, role in way.roles.items()}
    if None in letters.values() or len(set(letters.values())) < len(letters):
        return None
    free = (peg for peg in "ACB" if peg not in letters.values())
    return "".join(letters.get(role) or next(free) for role in range(3))


def _size_given(way: Way, stacks: list[Any]) -> int | None:
    if way.size is None:
        return None if labels_of(way.pegs) else max(map(len, stacks))
    size = way.subject.usual(way.size)
    return len(size) if way.is_listed and isinstance(size, Sequence) else _whole(size)


def _whole(value: object) -> int | None:
    return value if type(value) is int else None


def _size_passed_on(trace: Trace) -> int | None:
    """The number that the first recursive call counts down."""
    for call in (x for x in trace.calls[:12] if len(self_calls(x.code)) > 1):
        counted = counted_down(call.code)
        return _whole(call.given.get(max(counted, key=counted.count))) if counted else None
    return None


def _tried(way: Way, attempt: Attempt) -> Finding:
    """A function that picks its own pegs may take the tower from any of them to any other."""
    finding = finding_of(way, [attempt])
    if way.roles or finding.trial.is_correct or len(finding.trial.outcome.claims) < 3:
        return finding
    for route in map("".join, permutations(LETTERS)):
        outcome = replay(attempt._replace(route=route), finding.trial.outcome.claims)
        if outcome.verdict == "correct":
            return finding._replace(trial=finding.trial._replace(outcomes=[outcome]))
    return finding


def _best(findings: Iterator[Finding]) -> Finding | None:
    usual = []
    for finding in findings:
        if finding.trial.is_correct:
            return finding
        usual += [] if finding.way.is_long_shot else [finding]
    return max(usual, key=lambda finding: rank(finding.trial), default=None)
