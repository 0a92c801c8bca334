"""A run is a trace: an immutable record of its calls, lines, moves and returns."""

from dataclasses import dataclass
from typing import Literal, NamedTuple

from hanoi_edu.locales import phrase
from hanoi_edu.puzzle import Move, Peg, Position

Subgoal = Literal["clear", "largest", "stack"]
SUBGOALS: dict[Subgoal, str] = {
    "clear": phrase("clear the way"),
    "largest": phrase("move the largest"),
    "stack": phrase("stack back"),
}
Values = tuple[tuple[str, str], ...]  # (name, a short repr) of each variable


class Roles(NamedTuple):
    """What each peg of the board is, to one call."""

    source: Peg
    target: Peg
    spare: Peg


class Call(NamedTuple):
    """One call of one of the learner's functions. `Trace.calls` has them in the order made."""

    function: str
    arguments: Values
    parent: int | None  # the caller's index in `Trace.calls`
    depth: int  # 1 for the first call
    disks: int | None = None  # the size of the tower that it was asked to move, where known
    roles: Roles | None = None
    subgoal: Subgoal | None = None  # which of its caller's three steps it is


class Step(NamedTuple):
    """One thing that happened.

    call     a call begins; `line` is its `def`
    line     `line` is about to run
    move     `line` has just made `move`
    return   the call ends on `line`, giving back `result` (None if it ends by an error)
    yield    a generator pauses on `line`, handing over `result`
    resume   a generator goes on
    """

    kind: Literal["call", "line", "move", "return", "yield", "resume"]
    call: int  # its index in `Trace.calls`
    line: int  # counts from 1 in `Trace.source`; 0 where the source is not known
    values: Values  # the call's own variables at that moment
    move: Move | None = None
    result: str | None = None


class Fault(NamedTuple):
    """Why a run stops short. It belongs to the last step; an illegal move is not a step."""

    kind: Literal["illegal-move", "never-ends", "error"]
    message: str
    line: int
    move: Move | None = None  # the illegal move; its disk is 0 if it took from an empty peg


@dataclass(frozen=True)
class Trace:
    """Everything that the stepper, the call tree, the checker and the worksheets show of a run."""

    source: tuple[str, ...]  # the lines of the functions that ran
    calls: tuple[Call, ...]
    steps: tuple[Step, ...]
    start: Position | None  # None for a function that moves no disks, such as factorial
    reading: str  # a sentence that says how the function was called and its moves were read
    fault: Fault | None = None
    labels: tuple[str, ...] = ()  # the program's own names for A, B and C, where they differ

    @property
    def moves(self) -> list[Move]:
        """The legal moves, in order."""
        return [step.move for step in self.steps if step.move]
