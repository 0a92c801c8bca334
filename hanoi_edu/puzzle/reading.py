"""Turn what a user typed into checked values, or say what is wrong with it."""

import re
import unicodedata
from collections import Counter
from itertools import pairwise
from numbers import Real
from typing import NamedTuple

from hanoi_edu.errors import HanoiError, shown
from hanoi_edu.locales import tr
from hanoi_edu.puzzle.position import Disk, Peg, Position
from hanoi_edu.puzzle.variants import CLASSIC, VARIANTS, Variant, read_variant

MAX_DISKS = 1000
MAX_TEXT = 20_000
_NUMBER = re.compile(r"[-+]?\d{1,40}(\.\d*)?", re.ASCII)


class Puzzle(NamedTuple):
    """A task: under these rules, get from the start to any one of the goals."""

    variant: Variant
    start: Position
    goals: tuple[Position, ...]


def read_puzzle(start: object, goal: object = None, variant: object = "classic") -> Puzzle:
    """The task that `solve`, `min_moves` and `play` are given.

    The start is a number of disks or a position. The goal is a position, or a peg to bring every
    disk to, or None for the variant's own.

    >>> read_puzzle("a:3,1 b:2", "b").goals
    (<Position A: B:3,2,1 C:>,)
    """
    rules = read_variant(variant)
    first = read_position(start, rules) if _is_position(start) else rules.start(read_count(start))
    if goal is None:
        return Puzzle(rules, first, rules.goals(first.disks))
    if isinstance(goal, str) and goal in VARIANTS:
        raise HanoiError(tr('To choose a variant, write variant="{name}".', name=goal))
    if isinstance(goal, str) and len(goal.strip()) == 1:
        peg = read_peg(goal, rules)
        last = rules.lay_out(tuple((peg, colour) for colour in rules.colours), first.disks)
    else:
        last = read_position(goal, rules)
    if last.disks != first.disks:
        raise HanoiError(
            tr(
                "The start's largest disk is {start} but the goal's is {goal}. "
                "Give both the same disks.",
                start=first.disks,
                goal=last.disks,
            )
        )
    return Puzzle(rules, first, (last,))


def read_count(value: object, least: int = 0, most: int = MAX_DISKS, what: str = "") -> int:
    """A whole number within limits: a number of disks, unless `what` names another thing.

    >>> read_count(" 3 "), read_count(3.0)
    (3, 3)
    """
    number = value
    if isinstance(value, str) and _NUMBER.fullmatch(text := _tidy(value)):
        number = float(text) if "." in text else int(text)
    if isinstance(number, Real) and not isinstance(number, bool):
        outside = number < least or not number <= most
        if not outside and number % 1 == 0:
            return int(float(number))
    raise HanoiError(
        tr(
            "{what} must be a whole number from {least:,} to {most:,}, not {given}.",
            what=what or tr("The number of disks"),
            least=least,
            most=most,
            given=shown(value),
        )
    )


def read_peg(value: object, variant: Variant = CLASSIC) -> Peg:
    """A peg's letter.

    >>> read_peg("b")
    'B'
    """
    peg = _tidy(value).upper() if isinstance(value, str) else None
    if peg is not None and peg in list(variant.pegs):
        return peg
    raise HanoiError(
        tr(
            "There is no peg {given}. The pegs of the {variant} puzzle are {pegs}.",
            given=shown(value),
            variant=variant.name,
            pegs=", ".join(variant.pegs),
        )
    )


def read_position(value: object, variant: Variant = CLASSIC) -> Position:
    """A legal position, written peg by peg from the bottom up. Empty pegs may be left out.

    >>> read_position("b: 2  a: 3, 1")
    <Position A:3,1 B:2 C:>
    """
    stacks: dict[Peg, list[Disk]] = {}
    for letter, disks in _split_pegs(value):
        stack = [_read_disk(word, variant) for word in re.findall(r"[^\s,;|/]+", disks)]
        if letter == "d" and not stack:
            continue  # a four-peg board's position, in which only three pegs are in use
        peg = read_peg(letter.upper(), variant)
        if peg in stacks:
            raise HanoiError(tr("Peg {peg} is written twice. List its disks once.", peg=peg))
        stacks[peg] = stack
    _check_set([disk for stack in stacks.values() for disk in stack], variant)
    for peg, stack in stacks.items():
        _check_order(peg, stack)
    return Position.of(stacks, variant.pegs)


def _split_pegs(value: object) -> list[tuple[str, str]]:
    """Each peg's letter, with the text that follows its colon."""
    text = str(value) if isinstance(value, Position) else value
    if not isinstance(text, str) or len(text) > MAX_TEXT:
        raise _unreadable(value)
    before, *pieces = re.split(r"([a-z])\s*:", _tidy(text).lower())
    if before or not pieces:
        raise _unreadable(value)
    return list(zip(pieces[::2], pieces[1::2], strict=True))


def _is_position(value: object) -> bool:
    return isinstance(value, Position) or (isinstance(value, str) and ":" in _tidy(value))


def _tidy(text: str) -> str:
    """Full-width letters and digits, as Korean keyboards can type them, become plain ones."""
    return unicodedata.normalize("NFKC", text[: MAX_TEXT + 1]).strip()


def _unreadable(value: object) -> HanoiError:
    return HanoiError(
        tr(
            "{given} is not a position. Write each peg's disks from the bottom up, "
            'like "A:3,1 B:2 C:".',
            given=shown(value),
        )
    )


def _read_disk(word: str, variant: Variant) -> Disk:
    found = re.fullmatch(r"(\d{1,9})([rb]?)", word, re.ASCII)
    if not found or not 1 <= int(found[1]) <= MAX_DISKS:
        raise HanoiError(
            tr(
                "{given} is not a disk. Disks are numbered from 1, the smallest, "
                "to at most {most:,}.",
                given=shown(word),
                most=MAX_DISKS,
            )
        )
    size, colour = int(found[1]), found[2]
    if colour in variant.colours:
        return Disk(size, colour)
    if not colour:
        raise HanoiError(tr("Give disk {disk} a colour: write {disk}r or {disk}b.", disk=size))
    if len(variant.colours) > 1:
        return Disk(size)  # twins may be written with colours, which make no difference
    raise HanoiError(
        tr(
            "Only the two-colour variant has colours. Write {disk}, not {word}.",
            disk=size,
            word=word,
        )
    )


def _check_set(disks: list[Disk], variant: Variant) -> None:
    largest = max((disk.size for disk in disks), default=0)
    needed = Counter(Disk(size, c) for size in range(1, largest + 1) for c in variant.colours)
    if extra := Counter(disks) - needed:
        raise HanoiError(
            tr("Disk {disk} is written too many times. Take one away.", disk=str(min(extra)))
        )
    if missing := needed - Counter(disks):
        raise HanoiError(
            tr(
                "A disk {disk} is missing. Every disk from 1 to {largest} must be on a peg.",
                disk=str(min(missing)),
                largest=largest,
            )
        )


def _check_order(peg: Peg, stack: list[Disk]) -> None:
    for below, above in pairwise(stack):
        if above.size > below.size:
            raise HanoiError(
                tr(
                    "On peg {peg}, disk {above} is on top of the smaller disk {below}. "
                    "Write each peg from the bottom up, largest first.",
                    peg=peg,
                    above=above.size,
                    below=below.size,
                )
            )
