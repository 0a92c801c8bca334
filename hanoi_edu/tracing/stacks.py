"""Moves that are made on three lists of disks."""

from collections.abc import Iterator
from itertools import groupby

from hanoi_edu.tracing.names import in_a_row
from hanoi_edu.tracing.replay import NOWHERE, Claim
from hanoi_edu.tracing.run import PEG_LISTS, Attempt, History, Moment
from hanoi_edu.tracing.shared import telling_names

Stacks = list[tuple[int, ...]]


def moves_on_lists(attempt: Attempt, is_swapped: bool = False) -> list[Claim]:
    """The moves, if the run had pegs. `is_swapped` tries the other order where names give none."""
    pegs = _peg_lists(attempt, is_swapped)
    if not pegs:
        return []
    claims: list[Claim] = []
    settled: Stacks = []
    tower: list[int] = []
    at, stacks, direction = Moment(), settled, 1
    for at, stacks in _states(pegs):
        disks = sorted(disk for stack in stacks for disk in stack)
        if not settled and len(set(disks)) == attempt.disks == max(map(len, stacks)):
            settled, tower = stacks, disks
            direction = -1 if tuple(disks) in stacks else 1
        elif settled and disks == tower and stacks != settled:
            before, after = ([stack[::direction] for stack in x] for x in (settled, stacks))
            claims.append(_claim(before, after, tower, at))
            settled = stacks
    if settled and stacks != settled and not attempt.run.stop:
        claims.append(Claim(NOWHERE, NOWHERE, None, at))
    return claims


def _claim(before: Stacks, after: Stacks, tower: list[int], at: Moment) -> Claim:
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
    lists = attempt.run.lists
    if tuple(x.path[0] for x in lists[:3]) == PEG_LISTS:
        if any(len(x.entries) > 1 for x in lists[:3]):
            return lists[:3]
        lists = lists[3:]
    latest = {x.path: x for x in lists if all(disks is not None for _, _, disks in x.entries)}
    home = next((x for x in latest.values() if _gives_up_a_tower(x, attempt.disks)), None)
    if home is None:
        return []
    tower = {disk for _, _, disks in home.entries for disk in disks or ()}
    others = [
        x
        for x in latest.values()
        if x is not home and all(set(disks or ()) <= tower for _, _, disks in x.entries)
        if x.entries[0][1] == 0 or len(x.entries) > 1
    ]
    place = {id(x): at for at, x in enumerate(lists)}
    others.sort(
        key=lambda x: (
            len(x.entries) < 2,
            x.path[:-1] != home.path[:-1],
            place[id(x)] < place[id(home)],
        )
    )
    if len(others) < 2 or len(others[0].entries) < 2:
        return []
    others = sorted(others[:2], key=lambda x: place[id(x)])
    names = telling_names([x.path for x in (home, *others)])
    row = in_a_row(names)
    is_reversed = row.index(names[1]) > row.index(names[2]) if row else is_swapped
    return [home, *(others[::-1] if is_reversed else others)]


def _gives_up_a_tower(history: History, disks: int) -> bool:
    """Whether a list fills with the whole tower, or starts with it, and then shrinks."""
    lengths = [length for _, length, _ in history.entries]
    if disks not in lengths[:-1]:
        return False
    full = lengths.index(disks)
    return lengths[: full + 1] == sorted(lengths[: full + 1]) and lengths[full + 1] < disks
