"""Follow a program's lists as it runs: any of them may be a peg, or may collect the moves."""

from collections.abc import Hashable, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import combinations
from types import FrameType
from typing import Any

from hanoi_edu.running.values import Path, attributes, lists_in
from hanoi_edu.trace import Moment
from hanoi_edu.tracing.guessing.names import in_a_row

MAX_LISTS = 24
Stack = tuple[Hashable, ...]


@dataclass(slots=True, eq=False)
class History:
    """How one list changed. Each entry has its length, and its items if they might be disks."""

    path: Path  # the variable's name, then keys and attributes
    items: Any
    length: int = -1
    entries: list[tuple[Moment, int, Stack | None]] = field(default_factory=list)

    @property
    def has_grown(self) -> bool:
        """Whether it had something in it already, and was added to."""
        return 0 < self.entries[0][1] < self.length

    @property
    def outlives_the_run(self) -> bool:
        return self.entries[0][0].time == 0 or "self" in self.path


class Lists:
    """Observes a run. It follows the lists in some variables, and finds local ones on the way."""

    def __init__(self, variables: Mapping[str, object], pegs: Sequence[Any] = ()) -> None:
        self.histories: list[History] = []
        self.returned: History | None = None  # the one that the run gave back
        self._seen: set[tuple[int, int]] = set()
        self._find(dict(zip("ABC", pegs, strict=False)), Moment())
        self.pegs = list(self.histories) if len(pegs) == 3 else []  # set up as A, B and C
        self._find(variables, Moment())

    def __call__(self, at: Moment, frame: FrameType | None) -> None:
        self._note(at)
        if frame and (place := (id(frame.f_code), frame.f_lineno)) not in self._seen:
            self._seen.add(place)
            self._find(frame.f_locals, at)

    def history_of(self, items: object) -> History | None:
        return next((history for history in self.histories if history.items is items), None)

    def finish(self, result: object) -> None:
        """Copy the lists, as the shared ones may be about to be put back."""
        self.returned = self.history_of(result)
        for history in self.histories:
            history.items = list(history.items)

    def _find(self, variables: Mapping[str, object], at: Moment) -> None:
        for path, items in lists_in(variables):
            if len(self.histories) < MAX_LISTS and not self.history_of(items):
                self.histories.append(History(path, items))
        self._note(at)

    def _note(self, at: Moment) -> None:
        for history in self.histories:
            if (length := len(history.items)) != history.length:
                history.length = length
                history.entries.append((at, length, _as_disks(history.items)))


def _as_disks(items: Any) -> Stack | None:
    """A list's items, if they might be the disks on a peg: numbers, names or objects."""
    if len(items) > 24 or not all(type(x) in (int, str) or attributes(x) for x in items):
        return None
    return tuple(x if type(x) in (int, str) else f"object {id(x)}" for x in items)


def telling_names(paths: Sequence[Path]) -> list[str]:
    """The parts of some paths that tell them apart.

    >>> telling_names([("self", "a", "items"), ("self", "b", "items")])
    ['a', 'b']
    """
    for parts in zip(*paths, strict=False):
        if len(set(parts)) == len(paths):
            return list(parts)
    return [".".join(path) for path in paths]


def shared_pegs(variables: Mapping[str, Any]) -> list[Any]:
    """Three lists that hold one tower's disks between them, from first peg to last."""
    lists = [(path, x) for path, x in lists_in(variables) if _are_numbers(x)][:12]
    for three in combinations(lists, 3):
        paths, stacks = zip(*three, strict=True)
        names = telling_names(paths)
        if _hold_a_tower(stacks) and (row := in_a_row(names) or (_are_siblings(paths) and names)):
            return [stacks[names.index(name)] for name in row]
    return []


def _are_numbers(items: Any) -> bool:
    return len(items) <= 24 and all(type(item) is int for item in items)


def _hold_a_tower(stacks: Sequence[Any]) -> bool:
    disks = sorted(disk for stack in stacks for disk in stack)
    return bool(disks) and disks == list(range(disks[0], disks[0] + len(disks)))


def _are_siblings(paths: Sequence[Path]) -> bool:
    return len({path[:-1] for path in paths}) == 1 and len(paths[0]) > 1
