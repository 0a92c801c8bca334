"""The recursion: how moving a whole tower splits into smaller towers and single moves."""

from collections.abc import Iterator
from functools import cache, lru_cache
from itertools import permutations
from math import isqrt
from typing import NamedTuple

from hanoi_edu.puzzle.position import Move, Peg

BLOCK = 1024  # transfers of at most this many moves are listed once and then reused


class Transfer(NamedTuple):
    """Moving the tower of disks `smallest` to `largest`, in the fewest moves."""

    smallest: int
    largest: int
    source: Peg
    target: Peg
    spares: str
    routes: tuple[str, ...]

    def of(self, smallest: int, largest: int, source: Peg, target: Peg, spares: str) -> "Transfer":
        """Another transfer under the same rules."""
        return Transfer(smallest, largest, source, target, spares, self.routes)


Part = Move | Transfer


def split(transfer: Transfer) -> tuple[Part, ...]:
    """A transfer's parts, in order."""
    smallest, largest, source, target, spares, routes = transfer
    if largest < smallest:
        return ()
    if len(spares) == 2:
        # Frame and Stewart: park the small disks, and move the rest with the other three pegs.
        park, spare = spares[0], spares[1]
        parked = largest - _row(largest - smallest) - 1
        return (
            transfer.of(smallest, parked, source, park, spare + target),
            transfer.of(parked + 1, largest, source, target, spare),
            transfer.of(smallest, parked, park, target, spare + source),
        )
    if source + target in routes:
        return (
            transfer.of(smallest, largest - 1, source, spares, target),  # clear the way
            Move(largest, source, target),  # move the largest
            transfer.of(smallest, largest - 1, spares, target, source),  # stack back
        )
    # The largest disk has to stop at the spare peg, so the way is cleared twice.
    return (
        transfer.of(smallest, largest - 1, source, target, spares),
        Move(largest, source, spares),
        transfer.of(smallest, largest - 1, target, source, spares),
        Move(largest, spares, target),
        transfer.of(smallest, largest - 1, source, target, spares),
    )


def length(part: Part) -> int:
    """How many moves a part makes, without making them."""
    if isinstance(part, Move):
        return 1
    disks = part.largest - part.smallest + 1
    if len(part.spares) == 2:
        return _four_peg_length(disks)
    if len(part.routes) >= 6:
        return (1 << disks) - 1
    return _restricted_lengths(part.routes, disks.bit_length())[disks][part.source + part.target]


def blocks(parts: tuple[Part, ...]) -> Iterator[tuple[Move, ...]]:
    """The moves of some parts, a block at a time. The stack is explicit, as towers can be tall."""
    waiting = list(reversed(parts))
    while waiting:
        part = waiting.pop()
        if isinstance(part, Move):
            yield (part,)
        elif length(part) <= BLOCK:
            yield _listed(part)
        else:
            waiting += reversed(split(part))


@lru_cache(maxsize=512)
def _listed(transfer: Transfer) -> tuple[Move, ...]:
    moves: tuple[Move, ...] = ()
    for part in split(transfer):
        moves += (part,) if isinstance(part, Move) else _listed(part)
    return moves


def _row(index: int) -> int:
    """The row of 0; 1, 2; 3, 4, 5; … that holds this index."""
    return (isqrt(8 * index + 1) - 1) // 2


def _four_peg_length(disks: int) -> int:
    """Each new disk adds 2 ** (its row) moves: 1; 2, 2; 4, 4, 4; and so on. This is their sum."""
    row = _row(disks)
    return (disks - row * (row - 1) // 2 - 1) * (1 << row) + 1


@cache
def _restricted_lengths(routes: tuple[str, ...], bits: int) -> list[dict[str, int]]:
    """For towers of up to 2 ** bits disks, the moves between each two pegs. Mirrors `split`."""
    table = [{a + b: 0 for a, b in permutations("ABC", 2)}]
    for _ in range(1 << bits):
        last = table[-1]
        table.append(
            {
                a + b: last[a + c] + 1 + last[c + b]
                if a + b in routes
                else 2 * last[a + b] + 2 + last[b + a]
                for a, b, c in permutations("ABC")
            }
        )
    return table
