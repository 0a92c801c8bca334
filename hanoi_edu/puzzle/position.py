"""The nouns of the puzzle: pegs, moves and positions."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import NamedTuple

from hanoi_edu.errors import HanoiError
from hanoi_edu.locales import tr

Peg = str
PEGS = "ABCD"


class Move(NamedTuple):
    """One disk going from one peg to another. Disks are numbered from 1, the smallest."""

    disk: int
    source: Peg
    target: Peg


class Disk(NamedTuple):
    """A disk's size and, in the two-colour puzzle only, its colour: "r" or "b"."""

    size: int
    colour: str = ""

    def __str__(self) -> str:
        return f"{self.size}{self.colour}"


@dataclass(frozen=True, repr=False)
class Position:
    """Where every disk is: one stack for each peg, from the bottom up.

    >>> position = Position.of({"A": [3, 1], "B": [2]})
    >>> print(position)
    A:3,1 B:2 C:
    >>> position["A"], position.top("B"), position.top("C")
    ((3, 1), 2, None)
    """

    stacks: tuple[tuple[Disk, ...], ...]

    @classmethod
    def of(cls, stacks: Mapping[Peg, Iterable[int | Disk]], pegs: str = "ABC") -> "Position":
        """The position with these stacks, unchecked. `read_position` checks a user's."""
        return cls(
            tuple(
                tuple(d if isinstance(d, Disk) else Disk(d) for d in stacks.get(peg, ()))
                for peg in pegs
            )
        )

    @property
    def pegs(self) -> str:
        """The pegs' letters."""
        return PEGS[: len(self.stacks)]

    @property
    def disks(self) -> int:
        """The largest disk's number, which is also how many sizes there are."""
        return max((stack[0].size for stack in self.stacks if stack), default=0)

    def stack(self, peg: Peg) -> tuple[Disk, ...]:
        """The disks on a peg, with their colours."""
        index = PEGS.find(peg.upper()) if isinstance(peg, str) and len(peg) == 1 else -1
        if not 0 <= index < len(self.stacks):
            raise HanoiError(tr("Name a peg by its letter: {pegs}.", pegs=", ".join(self.pegs)))
        return self.stacks[index]

    def __getitem__(self, peg: Peg) -> tuple[int, ...]:
        return tuple(disk.size for disk in self.stack(peg))

    def top(self, peg: Peg) -> int | None:
        """The disk on top of a peg, or None if the peg is empty."""
        stack = self.stack(peg)
        return stack[-1].size if stack else None

    def homes(self) -> list[Peg]:
        """The peg of disk 1, of disk 2, and so on, for a position with one disk of each size.

        >>> Position.of({"A": [3, 1], "B": [2]}).homes()
        ['A', 'B', 'A']
        """
        homes = [""] * self.disks
        for peg, stack in zip(self.pegs, self.stacks, strict=True):
            for disk in stack:
                homes[disk.size - 1] = peg
        return homes

    def shifted(self, source: Peg, target: Peg) -> "Position":
        """The position with the top disk of source put on target, whatever the rules say."""
        stacks = list(self.stacks)
        start, end = PEGS.index(source), PEGS.index(target)
        disk, stacks[start] = stacks[start][-1], stacks[start][:-1]
        stacks[end] += (disk,)
        return Position(tuple(stacks))

    def __str__(self) -> str:
        return " ".join(f"{peg}:{','.join(map(str, self.stack(peg)))}" for peg in self.pegs)

    def __repr__(self) -> str:
        return f"<Position {self}>"


def from_homes(homes: Iterable[Peg], pegs: str = "ABC") -> Position:
    """The position with disk 1 on the first peg given, disk 2 on the second, and so on.

    >>> from_homes("ABA")
    <Position A:3,1 B:2 C:>
    """
    stacks: dict[Peg, list[int]] = {peg: [] for peg in pegs}
    for disk, peg in reversed(list(enumerate(homes, start=1))):
        stacks[peg].append(disk)
    return Position.of(stacks, pegs)


def tower(disks: int, peg: Peg = "A", pegs: str = "ABC") -> Position:
    """The position with every disk on one peg.

    >>> tower(3, "B")
    <Position A: B:3,2,1 C:>
    """
    return from_homes(peg * disks, pegs)


def spare_peg(source: Peg, target: Peg) -> Peg:
    """Of A, B and C, the peg that is neither source nor target.

    >>> spare_peg("C", "B")
    'A'
    """
    return next(peg for peg in "ABC" if peg not in (source, target))
