"""Scrambled starts that come out the same on every computer, in Python and in JavaScript."""

import datetime
from collections.abc import Iterator

from hanoi_edu.errors import HanoiError, as_text, shown
from hanoi_edu.locales import tr
from hanoi_edu.puzzle.position import Disk, Peg, Position
from hanoi_edu.puzzle.reading import read_count
from hanoi_edu.puzzle.variants import read_variant

DAILY_DISKS = 5


def scramble(disks: int, seed: int | str, *, variant: str = "classic") -> Position:
    """A legal position that depends only on the seed. A largest disk always has to move.

    >>> scramble(4, seed=7) == scramble(4, seed="7")
    True
    """
    rules, draws = read_variant(variant), _draws(as_text(seed))
    goal_pegs = {peg for layout in rules.goal_layouts for peg, _ in layout}
    choices = [peg for peg in rules.pegs if peg not in goal_pegs]
    stacks: dict[Peg, list[Disk]] = {peg: [] for peg in rules.pegs}
    for size in range(read_count(disks, least=1), 0, -1):
        for colour in rules.colours[:: 1 if next(draws) % 2 else -1]:
            stacks[choices[next(draws) % len(choices)]].append(Disk(size, colour))
            choices = list(rules.pegs)
    return Position.of(stacks, rules.pegs)


def daily_challenge(day: datetime.date | str | None = None) -> Position:
    """The position of the day, which changes at midnight UTC."""
    if day is None:
        day = datetime.datetime.now(datetime.UTC)
    if isinstance(day, datetime.datetime):
        day = (day.astimezone(datetime.UTC) if day.tzinfo else day).date()
    try:
        date = datetime.date.fromisoformat(str(day).strip())
    except ValueError:
        raise HanoiError(
            tr('{given} is not a date. Write one like "2030-01-31".', given=shown(day))
        ) from None
    return scramble(DAILY_DISKS, f"daily {date}")


def _draws(seed: str) -> Iterator[int]:
    """32-bit numbers: a counter from the seed's FNV-1a hash, with MurmurHash3's mixing."""
    mask = 0xFFFFFFFF
    counter = 0x811C9DC5
    for byte in seed.encode(errors="replace"):
        counter = (counter ^ byte) * 0x01000193 & mask
    while True:
        mixed = counter = counter + 0x9E3779B9 & mask
        mixed = (mixed ^ mixed >> 16) * 0x85EBCA6B & mask
        mixed = (mixed ^ mixed >> 13) * 0xC2B2AE35 & mask
        yield mixed ^ mixed >> 16
