"""Moves that are made on three lists of disks."""

from collections.abc import Iterator
from itertools import groupby

from hanoi_edu.trace import Moment
from hanoi_edu.tracing.guessing.lists import History, Lists, Stack, telling_names
from hanoi_edu.tracing.guessing.names import in_a_row
from hanoi_edu.tracing.replay import NOWHERE, Attempt, Claim

Stacks = list[Stack]


def moves_on_lists(attempt: Attempt, is_swapped: bool, is_upturned: bool) -> list[Claim]:
    """The moves, if the run had pegs.

    is_swapped    take the last two pegs in the other order, where their names give none
    is_upturned   take the other end of each list as its top
    """
    states = _from_the_full_tower(list(_states(_peg_lists(attempt, is_swapped))), attempt.disks)
    if not states:
        return []
    direction = _direction(states) * (-1 if is_upturned else 1)
    (_, settled), *later = [(at, [x[::direction] for x in stacks]) for at, stacks in states]
    tower = max(settled, key=len)[::-1]
    claims = []
    for at, stacks in later:
        if stacks != settled and _hold(stacks, tower):
            claims.append(_claim(settled, stacks, tower, at))
            settled = stacks
    if later[-1][1] != settled and not attempt.trace.stop:
        claims.append(Claim(NOWHERE, NOWHERE, None, later[-1][0]))
    return claims


def _hold(stacks: Stacks, tower: Stack) -> bool:
    """Whether every disk is on a peg, and none in the air."""
    disks = [disk for stack in stacks for disk in stack]
    return len(disks) == len(tower) and set(disks) == set(tower)


def _from_the_full_tower(
    states: list[tuple[Moment, Stacks]], disks: int
) -> list[tuple[Moment, Stacks]]:
    """The states from the last one before a disk is touched. A taller tower will do."""
    heights = [_height(stacks) for _, stacks in states]
    for at, height in enumerate(heights[:-1]):
        if height >= max(disks, heights[at + 1], 1) and states[at][1] != states[at + 1][1]:
            return states[at:]
    return []


def _height(stacks: Stacks) -> int:
    """How tall the tower is, if it stands alone on one peg; 0 if it does not."""
    tallest = max(stacks, key=len)
    return len(tallest) if len(set(tallest)) == sum(map(len, stacks)) else 0


def _direction(states: list[tuple[Moment, Stacks]]) -> int:
    """1 if lists run from the bottom up: as falling numbers say, or else the first move."""
    tower = max(states[0][1], key=len)
    home = states[0][1].index(tower)
    after = next((stacks[home] for _, stacks in states if stacks[home] != tower), None)
    numbers = [disk for disk in tower if isinstance(disk, int)]
    is_falling = bool(numbers) and numbers == sorted(numbers, reverse=True)
    return -1 if not is_falling and after == tower[1:] else 1


def _claim(before: Stacks, after: Stacks, tower: Stack, at: Moment) -> Claim:
    """The one move between two states; a move to nowhere if no one move explains them."""
    for source, stack in enumerate(before):
        for disk in stack:
            for target in range(3):
                moved = [tuple(other for other in old if other != disk) for old in before]
                moved[target] += (disk,)
                if moved == after:
                    return Claim("ABC"[source], "ABC"[target], tower.index(disk) + 1, at)
    return Claim(NOWHERE, NOWHERE, None, at)


def _states(pegs: list[History]) -> Iterator[tuple[Moment, Stacks]]:
    """What the three lists held after each change."""
    changes = [
        (at, turn, peg, disks or ())
        for peg, history in enumerate(pegs)
        for turn, (at, _, disks) in enumerate(history.entries)
    ]
    stacks: Stacks = [(), (), ()]
    for at, together in groupby(sorted(changes), key=lambda change: change[0]):
        for _, _, peg, disks in together:
            stacks[peg] = disks
        yield at, list(stacks)


def _peg_lists(attempt: Attempt, is_swapped: bool) -> list[History]:
    """The lists that were set up as pegs, if it used them; else the one that gives up a tower."""
    lists: Lists = attempt.lists
    if any(len(peg.entries) > 1 for peg in lists.pegs):
        return lists.pegs
    own = list({x.path: x for x in lists.histories if _may_be_peg(x, lists)}.values())
    home = next((x for x in own if _gives_up_a_tower(x, attempt.disks)), None)
    others = _neighbours(home, own) if home else []
    return _in_order([home, *others], is_swapped) if home and others else []


def _may_be_peg(history: History, lists: Lists) -> bool:
    return history not in lists.pegs and all(disks is not None for *_, disks in history.entries)


def _gives_up_a_tower(history: History, disks: int) -> bool:
    """Whether a list fills with the whole tower, or starts with it, and then shrinks."""
    lengths = [length for _, length, _ in history.entries]
    full = lengths.index(max(lengths))
    is_filled = lengths[: full + 1] == sorted(lengths[: full + 1])
    return is_filled and disks <= lengths[full] and full + 1 < len(lengths)


def _disks_seen(history: History) -> set[object]:
    return {disk for _, _, disks in history.entries for disk in disks or ()}


def _neighbours(home: History, lists: list[History]) -> list[History]:
    """The two lists that are likeliest to be the other pegs, in the order found."""

    def unlikeness(other: History) -> tuple[bool, ...]:
        is_apart = other.path[:-1] != home.path[:-1]
        return len(other.entries) < 2, is_apart, lists.index(other) < lists.index(home)

    others = [x for x in lists if x is not home and _disks_seen(x) <= _disks_seen(home)]
    others = sorted((x for x in others if x.entries[1:] or not x.entries[0][1]), key=unlikeness)
    is_used = len(others) > 1 and len(others[0].entries) > 1
    return sorted(others[:2], key=lists.index) if is_used else []


def _in_order(pegs: list[History], is_swapped: bool) -> list[History]:
    names = telling_names([peg.path for peg in pegs])
    row = in_a_row(names)
    is_reversed = row.index(names[1]) > row.index(names[2]) if row else is_swapped
    return [pegs[0], pegs[2], pegs[1]] if is_reversed else pegs
