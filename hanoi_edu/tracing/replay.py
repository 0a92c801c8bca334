"""Play the moves that a program claims on a real board, and see what comes of them."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from hanoi_edu.locales import tr
from hanoi_edu.puzzle import IllegalMove, Move, Position, make_move
from hanoi_edu.tracing.run import Attempt, Moment

NOWHERE = "?"  # a peg that the board does not have
Kind = Literal[
    "correct",
    "too-many-moves",
    "wrong-peg",
    "illegal-move",
    "unfinished",
    "never-ends",
    "error",
    "no-moves",
    "unclear",
]


class Claim(NamedTuple):
    """A move as a program gave it, in the board's letters."""

    source: str | None  # None where only the disk and its target are given
    target: str
    disk: int | None
    at: Moment
    text: str = ""  # empty for a move made on lists


class Outcome(NamedTuple):
    """How one attempt went."""

    kind: Kind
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
        if claim is None or claim.source is None or NOWHERE in (claim.source, claim.target):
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
        if claim.disk is not None and not 1 <= claim.disk <= self.attempt.disks:
            return tr("This tower has no disk {disk}.", disk=claim.disk)
        if NOWHERE in (claim.source, claim.target):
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
    disks, (source, target, spare), stop = attempt.disks, list(attempt.route), attempt.run.stop
    stacks: dict[str, list[int]] = {"A": [], "B": [], "C": []}
    stacks[source] += range(disks, 0, -1)
    moves = _play(stacks, claims)
    is_done = len(stacks[target]) == disks
    wrong_count = None
    kind: Kind
    if stop and stop.is_runaway:
        kind = "error" if stop.reason == "memory" else "never-ends"
    elif len(moves) < len(claims):
        kind = "illegal-move"
    elif stop and not (stop.reason == "exit" and is_done):
        kind = "error"
    elif not is_done:
        kind = "wrong-peg" if len(stacks.get(spare, ())) == disks else "unfinished"
    elif len(moves) > 2**disks - 1:
        kind = "too-many-moves"
    elif count not in (None, str(len(moves))):
        kind, wrong_count = "error", count
    else:
        kind = "correct"
    return Outcome(kind, attempt, claims, moves, Position.of(stacks), wrong_count)


def _play(stacks: dict[str, list[int]], claims: Sequence[Claim]) -> list[Move]:
    """Plain lists are quicker than positions, and a list of moves can be a million long."""
    moves = []
    for source, target, disk, *_ in claims:
        source = source or next((peg for peg in stacks if disk in stacks[peg]), NOWHERE)
        if source == target or not stacks.get(source) or target not in stacks:
            break
        top = stacks[source][-1]
        if disk not in (None, top) or (stacks[target] and stacks[target][-1] < top):
            break
        stacks[target].append(stacks[source].pop())
        moves.append(Move(top, source, target))
    return moves
