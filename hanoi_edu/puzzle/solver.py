"""Shortest solutions: by formula where there is one, else by search."""

from hanoi_edu.errors import HanoiError
from hanoi_edu.locales import tr
from hanoi_edu.puzzle.position import Move, Peg, Position, spare_peg
from hanoi_edu.puzzle.reading import Puzzle, read_puzzle
from hanoi_edu.puzzle.search import search
from hanoi_edu.puzzle.solution import Solution
from hanoi_edu.puzzle.transfers import Part, Transfer, length
from hanoi_edu.puzzle.variants import CLASSIC


def solve(
    start: int | str | Position, goal: str | Position | None = None, *, variant: str = "classic"
) -> Solution:
    """A shortest solution, from a tower of so many disks or from any position.

    The goal is a position or a peg; without one, it is the variant's own.

    >>> solve(2)
    <3 moves: A→B A→C B→C>
    >>> solve("A:3 B:2,1", "A:2,1 B:3")
    <5 moves: A→C B→C B→A C→A C→B>
    >>> solve(64)[2**63 - 1]
    Move(disk=64, source='A', target='C')
    """
    return shortest(read_puzzle(start, goal, variant))


def min_moves(
    start: int | str | Position, goal: str | Position | None = None, *, variant: str = "classic"
) -> int:
    """How many moves a shortest solution makes. The arguments are those of `solve`.

    >>> min_moves(10), min_moves(64, variant="four-pegs")
    (1023, 18433)
    """
    return solve(start, goal, variant=variant).length


def shortest(puzzle: Puzzle) -> Solution:
    """A shortest solution of a task that has been read already."""
    variant, start, goals = puzzle
    if start in goals:
        return Solution(start, [])
    if variant.search_limit is None:
        return Solution(start, _classic(start.homes(), goals[0].homes()))
    sources, targets = set(start.homes()), set(goals[0].homes())
    if len(variant.colours) == len(sources) == len(targets) == 1:
        source, target = sources.pop(), targets.pop()
        spares = variant.pegs.replace(source, "").replace(target, "")
        return Solution(start, [Transfer(1, start.disks, source, target, spares, variant.routes)])
    if start.disks > variant.search_limit:
        raise HanoiError(
            tr(
                "This {variant} task has to be solved by search, which reaches size {most}. "
                "Size {disks} would take too long, so try fewer disks.",
                variant=variant.name,
                most=variant.search_limit,
                disks=start.disks,
            )
        )
    return Solution(start, search(puzzle))


def _classic(start: list[Peg], goal: list[Peg]) -> list[Part]:
    """The largest disk that is out of place moves once or twice: take the shorter way."""
    disk = max(d for d in range(1, len(start) + 1) if start[d - 1] != goal[d - 1])
    source, target = start[disk - 1], goal[disk - 1]
    spare = spare_peg(source, target)
    before, after = start[: disk - 1], goal[: disk - 1]
    once = [*_gather(before, spare), Move(disk, source, target), *_scatter(spare, after)]
    twice = [
        *_gather(before, target),
        Move(disk, source, spare),
        Transfer(1, disk - 1, target, source, spare, CLASSIC.routes),
        Move(disk, spare, target),
        *_scatter(source, after),
    ]
    return min(once, twice, key=lambda parts: sum(map(length, parts)))


def _gather(homes: list[Peg], peg: Peg) -> list[Part]:
    """Bring scattered disks into one tower, planning backward from the largest."""
    parts: list[Part] = []
    for disk in range(len(homes), 0, -1):
        if (home := homes[disk - 1]) != peg:
            spare = spare_peg(home, peg)
            parts += [
                Transfer(1, disk - 1, spare, peg, home, CLASSIC.routes),
                Move(disk, home, peg),
            ]
            peg = spare
    return parts[::-1]


def _scatter(peg: Peg, homes: list[Peg]) -> list[Part]:
    """Deal a tower out to its places: gathering, played backward."""
    return [p._replace(source=p.target, target=p.source) for p in reversed(_gather(homes, peg))]
