"""A program tried on towers of several sizes: all that a judge needs to know of it."""

from collections.abc import Callable, Mapping, Sequence
from contextvars import ContextVar
from typing import Literal, NamedTuple

from hanoi_edu.locales import tr
from hanoi_edu.trace import Stop
from hanoi_edu.tracing.replay import Attempt, Outcome, replay

Towers = list[tuple[int, str]]  # each one's number of disks, and its route
TOWERS = [(disks, "ACB") for disks in range(1, 7)]
# A function that is handed its pegs has to follow them.
OTHER_TOWERS = [(disks, "BAC") for disks in range(1, 4)]
Channel = Literal["printed", "returned", "yielded", "collected", "lists"]
# Is told each size before it is tried, so that the size is known even if the process is killed.
size_listener: ContextVar[Callable[[int], object] | None] = ContextVar("listener", default=None)


class Trial(NamedTuple):
    outcomes: Sequence[Outcome] = ()  # one for each attempt; none if it could not be tried
    channel: Channel | None = None  # where its moves were found
    labels: tuple[str, ...] = ()  # its own names for A, B and C
    roles: Mapping[str, int] = {}  # the parameters whose role is known, whichever function's
    function: Callable[..., object] | None = None  # the one that was tried
    account: str = ""  # how its moves were read, if that was a guess
    doubt: str = ""  # why no verdict can be given, and how to make it clear
    crash: Stop | None = None  # of the file around it
    fails_on_zero: bool = False

    @property
    def outcome(self) -> Outcome:
        """The first failure, or else the last success."""
        return self.outcomes[min(self.passed, len(self.outcomes) - 1)]

    @property
    def passed(self) -> int:
        """How many attempts succeed before the first failure."""
        return [*(x.verdict == "correct" for x in self.outcomes), False].index(False)

    @property
    def is_correct(self) -> bool:
        return 0 < self.passed == len(self.outcomes)

    @property
    def attempts(self) -> list[Attempt]:
        return [outcome.attempt for outcome in self.outcomes]

    def describe(self, outcome: Outcome) -> str:
        """What was guessed about how to run it and read it."""
        return f"{outcome.attempt.account} {self.account}".strip()


def attempts_on(attempt: Callable[[int, str], Attempt], towers: Towers) -> list[Attempt]:
    """Try each tower, up to the first that has to be stopped."""
    attempts = []
    for disks, route in towers:
        if listener := size_listener.get():
            listener(disks)
        attempts.append(attempt(disks, route))
        if (stop := attempts[-1].trace.stop) and stop.reason != "exit":
            break
    return attempts


def unreadable() -> str:
    return tr(
        "Nothing that it gives says clearly which peg each move is from and to. "
        'To be clear, print each move like print(source, "->", target).'
    )


def without_moves(attempts: Sequence[Attempt]) -> Trial:
    """The trial of a program in which no move was found."""
    outcomes = [replay(attempt, []) for attempt in attempts]
    return Trial(
        [x._replace(verdict="no-moves") if x.verdict == "unfinished" else x for x in outcomes]
    )
