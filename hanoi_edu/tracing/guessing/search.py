"""Find the way that a program wants to be run, by trying each on small towers."""

from collections.abc import Iterable
from itertools import islice
from time import process_time
from typing import Any, NamedTuple, Protocol

from hanoi_edu.tracing.guessing.channels import interpret, rank
from hanoi_edu.tracing.replay import Attempt
from hanoi_edu.tracing.trial import TOWERS, Trial, attempts_on

FIRST_TOWERS = TOWERS[:4]  # with four disks, a disk's number cannot be taken for a peg's
MAX_WAYS = 120
PATIENCE = 0.5  # seconds of work, after which a runaway is not tried in yet another way
MAX_SEARCH = 3.0  # seconds of work, after which no program is


class Runner(Protocol):
    """A way to run a program: a call of a function, or a whole script."""

    @property
    def is_long_shot(self) -> bool: ...
    @property
    def family(self) -> object: ...
    @property
    def only_hands_pegs_on(self) -> bool: ...
    def attempt(self, disks: int, route: str = "ACB", **options: Any) -> Attempt: ...


class Finding(NamedTuple):
    """A way to run a program, and what it shows."""

    way: Any
    trial: Trial
    weight: int  # how surely what was read is meant as moves, from 0 to 2


def finding_of(way: Any, attempts: list[Attempt]) -> Finding:
    return Finding(way, *interpret(attempts))


def search(ways: Iterable[Runner]) -> Finding | None:
    """The first way that makes the program right, or else the one that gets it furthest."""
    best: Finding | None = None
    settled, began = [], process_time()
    for way in (x for x in islice(ways, MAX_WAYS) if x.family not in settled):
        finding = _tried(way, is_spare=best is not None and way.is_long_shot)
        if finding.trial.is_correct:
            return finding
        best = _better(finding, best)
        if way.only_hands_pegs_on and not _has_crashed(finding.trial):
            settled.append(way.family)  # other pegs would fare the same
        if process_time() - began > _allowance(finding.trial):
            break
    return best


def _tried(way: Runner, is_spare: bool) -> Finding:
    """A way that counts only if it is right is given up once one disk shows that it is not."""
    attempts = attempts_on(way.attempt, FIRST_TOWERS[:1])
    stop = attempts[0].trace.stop
    if stop and stop.reason != "exit":
        return finding_of(way, attempts)
    if is_spare and (first := finding_of(way, attempts)).trial.channel and not first.trial.passed:
        return first
    return finding_of(way, attempts + attempts_on(way.attempt, FIRST_TOWERS[1:]))


def _better(new: Finding, old: Finding | None) -> Finding:
    is_worse = old and (new.way.is_long_shot or rank(new.trial) <= rank(old.trial))
    return old if old and is_worse else new


def _has_crashed(trial: Trial) -> bool:
    stop = trial.attempts[-1].trace.stop
    return stop is not None and stop.reason == "error"


def _allowance(trial: Trial) -> float:
    """Going too deep is found out at once, but running too long is not."""
    stop = trial.attempts[-1].trace.stop
    if stop and stop.is_runaway:
        return PATIENCE * (2 if stop.reason == "depth" else 1)
    return MAX_SEARCH
