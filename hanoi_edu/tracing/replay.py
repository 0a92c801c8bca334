"""Play the moves that a program claims on a real board, and see what comes of them."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from hanoi_edu.locales import tr
from hanoi_edu.puzzle import IllegalMove, Move, Position, make_move
from hanoi_edu.trace import Moment, Trace

NOWHERE = "?"  # a peg that the board does not have
LETTERS = ("A", "B", "C")
SOURCE, TARGET, SPARE = range(3)  # their places in a route such as "ACB"


class Attempt(NamedTuple):
    """A run, and the tower that it was meant to move."""

    trace: Trace
    disks: int
    route: str = "ACB"  # the source, target and spare pegs
    pegs: tuple[Any, ...] = ()  # what the program was given for A, B and C
    account: str = ""  # how it was run, if that was a guess
    lists: Any = None  # how its lists changed, if they were followed


class Claim(NamedTuple):
    """A move as a program gave it, in the board's letters."""

    source: str | None  # None where only the disk and its target are given
    target: str
    disk: int | None
    at: Moment
    text: str = ""  # empty for a move made on lists

    @property
    def is_on_board(self) -> bool:
        return NOWHERE not in (self.source, self.target)


class Outcome(NamedTuple):
    """How one attempt went."""

    verdict: str
    attempt: Attempt
    claims: Sequence[Claim]
    moves: list[Move]  # the claims up to the first illegal one
    position: Position  # after those moves
    wrong_count: str | None = None  # a printed number of moves that is not so

    @property
    def illegal(self) -> Claim | None:
        return self.claims[len(self.moves)] if len(self.moves) < len(self.claims) else None

    def illegal_move(self) -> Move | None:
        """The illegal claim, if it can be drawn on the board."""
        claim = self.illegal
        if claim is None or claim.source is None or not claim.is_on_board:
            return None
        is_here = claim.disk in self.position[claim.source]
        disk = claim.disk if is_here else self.position.top(claim.source)
        return Move(disk or 0, claim.source, claim.target)

    def broken_rule(self) -> str:
        """Why the illegal claim is illegal."""
        claim = self.illegal
        assert claim is not None
        if not claim.text and claim.target == NOWHERE:
            return tr("The lists changed in a way that moving one top disk cannot explain.")
        if claim.disk not in (None, *range(1, self.attempt.disks + 1)):
            return tr("This tower has no disk {disk}.", disk=claim.disk)
        if not claim.is_on_board:
            return tr(
                '"{text}" names a peg that is not one of the three.', text=claim.text.strip()[:80]
            )
        source = claim.source or self.position.homes()[(claim.disk or 1) - 1]
        try:
            make_move(self.position, source, claim.target, disk=claim.disk)
        except IllegalMove as error:
            return str(error)
        raise AssertionError(claim)


def replay(attempt: Attempt, claims: Sequence[Claim], count: str | None = None) -> Outcome:
    """Judge an attempt by its claims, and by the number of moves that it printed, if any."""
    stacks: dict[str, list[int]] = {peg: [] for peg in LETTERS}
    stacks[attempt.route[SOURCE]] += range(attempt.disks, 0, -1)
    moves = _play(stacks, claims)
    verdict = _verdict(attempt, stacks, len(moves), len(claims))
    if verdict == "correct" and count not in (None, str(len(moves))):
        return Outcome("error", attempt, claims, moves, Position.of(stacks), count)
    return Outcome(verdict, attempt, claims, moves, Position.of(stacks))


def _verdict(attempt: Attempt, stacks: dict[str, list[int]], legal: int, claimed: int) -> str:
    disks, route, stop = attempt.disks, attempt.route, attempt.trace.stop
    is_done = len(stacks[route[TARGET]]) == disks
    if stop and stop.is_runaway:
        return "error" if stop.reason == "memory" else "never-ends"
    if legal < claimed:
        return "illegal-move"
    if stop and (stop.reason, is_done) != ("exit", True):
        return "error"
    if not is_done:
        return "wrong-peg" if len(stacks[route[SPARE]]) == disks else "unfinished"
    return "too-many-moves" if legal > 2**disks - 1 else "correct"


def _play(stacks: dict[str, list[int]], claims: Sequence[Claim]) -> list[Move]:
    """Plain lists are quicker than positions, and a list of moves can be a million long."""
    moves = []
    for source, target, disk, _, _ in claims:
        source = source or _peg_with(disk, stacks)
        if source == target or not stacks.get(source) or target not in stacks:
            break
        top = stacks[source][-1]
        if disk not in (None, top) or (stacks[target] and stacks[target][-1] < top):
            break
        stacks[target].append(stacks[source].pop())
        moves.append(Move(top, source, target))
    return moves


def _peg_with(disk: int | None, stacks: dict[str, list[int]]) -> str:
    return next((peg for peg in stacks if disk in stacks[peg]), NOWHERE)
