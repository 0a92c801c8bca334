"""A solution that works out its moves only when they are asked for."""

import operator
import sys
from collections.abc import Iterator, Sequence
from itertools import chain, islice
from typing import overload

from hanoi_edu.errors import HanoiError, shown
from hanoi_edu.locales import tr, trn
from hanoi_edu.puzzle.position import Move, Position, from_homes
from hanoi_edu.puzzle.transfers import Part, blocks, length, split

MAX_SLICE = 2**20
_SHOWN = 15


class TooLong(HanoiError, OverflowError):
    """More moves than Python can count with `len`, or hold in a list."""


class NoSuchMove(HanoiError, IndexError):
    """An index past the end of a solution."""


class Solution(Sequence[Move]):
    """The moves from `start` to the goal: use it like a list that is never written out.

    `length` is the number of moves. Unlike `len`, it works past 63 disks.
    """

    def __init__(self, start: Position, parts: Sequence[Part]) -> None:
        self.start = start
        self._parts = tuple(parts)
        self.length = sum(map(length, self._parts))

    def __iter__(self) -> Iterator[Move]:
        return chain.from_iterable(blocks(self._parts))

    def __reversed__(self) -> Iterator[Move]:
        return (self[index] for index in reversed(range(self.length)))

    def __len__(self) -> int:
        if self.length > sys.maxsize:
            raise TooLong(
                tr(
                    "This solution has too many moves for len() or list(). "
                    "Use .length to count them, or [:10] to see the first ten."
                )
            )
        return self.length

    def __bool__(self) -> bool:
        return self.length > 0

    @overload
    def __getitem__(self, index: int) -> Move: ...
    @overload
    def __getitem__(self, index: slice) -> list[Move]: ...
    def __getitem__(self, index: int | slice) -> Move | list[Move]:
        if isinstance(index, slice):
            return self._slice(range(self.length)[index])
        _, (move, *_) = self._cut(self._counted(index, self.length))
        assert isinstance(move, Move)
        return move

    def position_after(self, moves: int) -> Position:
        """The position once this many moves are made: 0 gives the start, and -1 the end."""
        done, _ = self._cut(self._counted(moves, self.length + 1))
        if sum(map(len, self.start.stacks)) > self.start.disks:
            # Sizes repeat, so a move's disk is known only from the position. Such parts are moves.
            position = self.start
            for part in done:
                position = position.shifted(part.source, part.target)
            return position
        homes = self.start.homes()
        for part in done:
            low, high = (part.disk, part.disk) if isinstance(part, Move) else part[:2]
            homes[low - 1 : high] = part.target * (high - low + 1)
        return from_homes(homes, self.start.pegs)

    def _cut(self, moves: int) -> tuple[list[Part], list[Part]]:
        """The parts before and after a point. Only the parts that hold the point are split."""
        done: list[Part] = []
        waiting = list(reversed(self._parts))
        while waiting and (moves or not isinstance(waiting[-1], Move)):
            part = waiting.pop()
            if (size := length(part)) <= moves:
                done.append(part)
                moves -= size
            else:
                assert not isinstance(part, Move)
                waiting += reversed(split(part))
        return done, waiting[::-1]

    def _slice(self, indexes: range) -> list[Move]:
        if indexes[MAX_SLICE:]:
            raise TooLong(
                tr("That is too many moves to list. Take at most {most:,} at once.", most=MAX_SLICE)
            )
        if indexes.step != 1:
            return [self[index] for index in indexes]
        _, rest = self._cut(indexes.start)
        return list(islice(chain.from_iterable(blocks(tuple(rest))), len(indexes)))

    def _counted(self, index: int, count: int) -> int:
        """An index from the front, given one from either end."""
        if hasattr(index, "__index__") and -count <= operator.index(index) < count:
            return operator.index(index) % count
        raise NoSuchMove(
            tr(
                "{given} is not a place in this solution. Use a whole number from 0 to {last:,}.",
                given=shown(index),
                last=max(count - 1, 0),
            )
        )

    def __eq__(self, other: object) -> bool:
        if isinstance(other, Solution):
            if self._parts == other._parts or self.length != other.length:
                return self.length == other.length
        elif not isinstance(other, list | tuple):
            return NotImplemented
        elif self.length != len(other):
            return False
        return all(map(operator.eq, self, other))

    def __repr__(self) -> str:
        moves = [f"{move.source}→{move.target}" for move in islice(self, _SHOWN)]
        words = [trn("{n:,} move", "{n:,} moves", self.length) + ":" * bool(moves), *moves]
        return "<" + " ".join(words) + " …" * (self.length > _SHOWN) + ">"
