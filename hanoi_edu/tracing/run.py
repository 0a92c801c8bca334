"""The raw record of one run, before anything in it has been read as a move."""

from dataclasses import dataclass, field
from types import CodeType
from typing import Any, Literal, NamedTuple

from hanoi_edu.locales import tr
from hanoi_edu.tracing.trace import Step

MAX_DEPTH = 200  # calls waiting on one another
MAX_STEPS = 250_000  # calls, lines and returns
MAX_SECONDS = 1.5
MAX_OUTPUT = 1_000_000  # bytes printed
MAX_VALUE = 20_000_000  # bytes in one variable
PEG_LISTS = ("peg A", "peg B", "peg C")  # the names of lists that were set up as pegs

Reason = Literal["depth", "steps", "time", "output", "memory", "input", "exit", "error"]


class Moment(NamedTuple):
    """When and where something happened."""

    time: int = 0  # how many steps came before
    call: int = 0  # an index into `Run.calls`
    line: int = 0  # as Python counts it: in the file or the cell


class Stop(NamedTuple):
    """Why a run ended other than by returning."""

    reason: Reason
    at: Moment
    error: str = ""  # such as "NameError: name 'x' is not defined"

    @property
    def is_runaway(self) -> bool:
        return self.reason not in ("input", "exit", "error")

    def __str__(self) -> str:
        match self.reason:
            case "depth":
                return tr("The calls went {most} deep, so they were stopped.", most=MAX_DEPTH)
            case "steps":
                return tr("It ran for {most:,} steps, so it was stopped.", most=MAX_STEPS)
            case "time":
                return tr("It ran for {most:g} seconds, so it was stopped.", most=MAX_SECONDS)
            case "output":
                return tr("It printed over {most:,} bytes, so it was stopped.", most=MAX_OUTPUT)
            case "memory":
                return tr("It was filling the computer's memory, so it was stopped.")
            case "input":
                return tr(
                    "It calls input(), but nobody can type while it is being run here. "
                    "Take the number of disks as a parameter."
                )
            case "exit":
                return tr("It ends the whole program with exit(). To end one call, use return.")
            case "error":
                return tr("Python stopped with this error: {error}", error=self.error)


@dataclass(slots=True)
class Invocation:
    """One call of one of the learner's functions."""

    code: CodeType
    arguments: dict[str, Any]
    parent: int | None
    depth: int
    made: Moment  # the caller's line
    ended: Moment | None = None
    result: Any = None


@dataclass(slots=True)
class History:
    """How one list changed. Each entry has its length, and its items if they might be disks."""

    path: tuple[str, ...]  # the variable's name, then keys and attributes
    items: Any
    length: int = -1
    entries: list[tuple[Moment, int, tuple[int, ...] | None]] = field(default_factory=list)


@dataclass
class Run:
    """What a program did."""

    calls: list[Invocation] = field(default_factory=list)
    steps: list[Step] = field(default_factory=list)  # kept only on request
    time: int = 0
    printed: list[tuple[Moment, bytes]] = field(default_factory=list)
    logged: list[tuple[Moment, bytes]] = field(default_factory=list)  # to standard error
    yielded: list[tuple[Moment, Any]] = field(default_factory=list)
    lists: list[History] = field(default_factory=list)
    result: Any = None
    stop: Stop | None = None
    has_read: bool = False  # from standard input
    questions: int = 0  # how often it called input()

    def stack(self, call: int | None) -> list[Invocation]:
        """A call and those that wait for it, outermost first."""
        waiting = []
        while call is not None and call < len(self.calls):
            waiting.append(self.calls[call])
            call = self.calls[call].parent
        return waiting[::-1]


class Attempt(NamedTuple):
    """A run that was meant to move a tower."""

    run: Run
    disks: int
    route: str = "ACB"  # the source, target and spare pegs
    pegs: tuple[Any, ...] = ()  # what the program was given for A, B and C
    call: str = ""  # as it would be typed
