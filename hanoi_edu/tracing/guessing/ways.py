"""The ways in which a function might expect to be called, likeliest first."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from enum import Enum
from itertools import permutations, product
from typing import Any

from hanoi_edu.locales import tr
from hanoi_edu.running import run
from hanoi_edu.running.functions import nested, parameter_names
from hanoi_edu.running.state import preserving
from hanoi_edu.running.values import brief, copied, lists_in, refill
from hanoi_edu.tracing.guessing.lists import Lists, shared_pegs
from hanoi_edu.tracing.guessing.names import (
    in_a_row,
    is_extra,
    role_of,
    stated_roles,
)
from hanoi_edu.tracing.guessing.parameters import Subject
from hanoi_edu.tracing.replay import LETTERS, SOURCE, SPARE, TARGET, Attempt
from hanoi_edu.tracing.reports import moves_in
from hanoi_edu.tracing.roles import size_out_of_place

Pegs = tuple[Any, ...]  # what stands for A, B and C: labels, or things that hold a list
Extra = Callable[[Pegs, list[int]], Any]  # makes an argument, given the pegs and the tower
FROM_ONE, FROM_ZERO = (1, 2, 3), (0, 1, 2)

_EXTRAS: tuple[Extra, ...] = (
    lambda pegs, tower: [],
    lambda pegs, tower: 0,
    lambda pegs, tower: [0],
    lambda pegs, tower: dict(zip(labels_of(pegs) or LETTERS, (tower, [], []), strict=True)),
    lambda pegs, tower: [tower, [], []],
    lambda pegs, tower: list(LETTERS),
    lambda pegs, tower: print,
    lambda pegs, tower: {},
)


@dataclass(frozen=True)
class Way:
    """One way to call a function for any number of disks."""

    subject: Subject
    size: str | None
    roles: Mapping[str, int]  # each peg parameter's place in the route
    pegs: Pegs = ()
    extras: Mapping[str, Extra] = field(default_factory=dict)
    stacking: int = 1  # lists run from the bottom up (1) or the top down (-1), or start empty (0)
    is_listed: bool = False  # the size is given as a list of the disks

    @property
    def is_long_shot(self) -> bool:
        """Whether it is so unusual that only a right program can be thought to mean it."""
        first = next(iter(self.roles), "")
        is_named = role_of(first) is not None or SOURCE in map(role_of, self.roles)
        is_upside_down = self.stacking < 0 and not self.is_listed
        return is_upside_down or (self.roles.get(first, SOURCE) != SOURCE and not is_named)

    @property
    def family(self) -> object:
        """The same for ways that differ only in what stands for the pegs."""
        return self.size, self.roles, self.extras, self.is_listed

    @property
    def only_hands_pegs_on(self) -> bool:
        """Whether it was given letters, and its code never works on them."""
        helpers = [x for f in self.subject.functions[1:] for x in parameter_names(f.__code__)]
        suspects = {*self.roles, *helpers} - {self.size}
        return self.pegs == LETTERS and not suspects & self.subject.worked_on

    def attempt(self, disks: int, route: str = "ACB", **options: Any) -> Attempt:
        """Run it. What earlier calls left in a shared list or counter must not count."""
        attempt, stale = self._attempt(disks, route, [], options)
        afresh = self._attempt(disks, route, stale, options)[0] if stale else attempt
        return attempt if afresh.trace.stop else afresh  # then it was there on purpose

    def call(self, disks: int) -> Any:
        return self.subject.call(self._arguments(disks, "ACB", self.stacks({})))

    def stacks(self, shared: Mapping[str, Any]) -> list[Any]:
        """The lists that are to be A, B and C, if it has such."""
        held = [items for peg in self.pegs for _, items in list(lists_in({"": peg}))[:1]]
        return held or shared_pegs(shared)

    def _attempt(
        self, disks: int, route: str, stale: list[Any], options: dict[str, Any]
    ) -> tuple[Attempt, list[Any]]:
        space, shared = self.subject.function.__globals__, self.subject.variables()
        with preserving(shared, space):
            for leftover in stale:
                space.update({leftover: 0}) if isinstance(leftover, str) else leftover.clear()
            stacks = self.stacks(shared)
            values = self._arguments(disks, route, stacks)
            account, lists = self._account(values), Lists(shared | values, stacks)
            trace = run(lambda: self.subject.call(values), space, observer=lists, **options)
            stale = [] if trace.stop else _leftovers(shared, space, lists)
            lists.finish(moves_in(trace.result))
            trace = replace(trace, result=copied(trace.result))
        return Attempt(trace, disks, route, self.pegs, account, lists), stale

    def _arguments(self, disks: int, route: str, stacks: list[Any]) -> dict[str, Any]:
        """The arguments, once the tower has been put on its list."""
        tower = list(range(disks, 0, -1))[:: self.stacking or 1]
        for letter, items in zip(LETTERS, stacks, strict=False):
            refill(items, tower if letter == route[SOURCE] and self.stacking else ())
        values = {name: make(self.pegs, tower) for name, make in self.extras.items()}
        values |= {name: self.pegs[LETTERS.index(route[role])] for name, role in self.roles.items()}
        return values | ({self.size: tower if self.is_listed else disks} if self.size else {})

    def _account(self, values: Mapping[str, Any]) -> str:
        given = [f"{x}={brief(values[x])}" for x in self.subject.parameters if x in values]
        return tr("It was run as {call}.", call=f"{self.subject.name}({', '.join(given)})")


def _leftovers(shared: Mapping[str, Any], space: dict[str, Any], lists: Lists) -> list[Any]:
    """The counters and the shared lists that had something in them already, and were added to."""
    counters = [x for x in shared.keys() & space.keys() if type(shared[x]) is int and shared[x]]
    followed = filter(None, (lists.history_of(items) for _, items in lists_in(shared)))
    grown = [x.items for x in followed if x.has_grown and x not in lists.pegs]
    return [*filter(lambda name: space[name] is not shared[name], counters), *grown]


def labels_of(pegs: Pegs) -> Pegs:
    """The pegs if they are labels; nothing if they hold disks."""
    return pegs if all(isinstance(peg, int | str | Enum) for peg in pegs) else ()


def ways_to_call(subject: Subject) -> Iterator[Way]:
    """Clear names fix a parameter's role. Where names say nothing, every role is tried."""
    kinds = [_with_a_number, _with_three_lists, _with_a_list]
    if subject.sliced() or not subject.has_a_size():
        kinds.reverse()
    for kind in kinds:
        yield from kind(subject)


def _with_a_number(subject: Subject) -> Iterator[Way]:
    has_board = bool(shared_pegs(subject.variables()))
    for size in subject.sizes():
        names = subject.pegs(size)
        others = [x for x in subject.parameters if x != size and x not in names]
        for extras, roles in product(_extras(subject, others), _roles(names)):
            for pegs in _pegs(subject, roles, size):
                stackings = (1, -1) if pegs != labels_of(pegs) else (1, -1, 0)[: 1 + 2 * has_board]
                yield from (Way(subject, size, roles, pegs, extras, x) for x in stackings)


def _with_three_lists(subject: Subject) -> Iterator[Way]:
    """The task is then from the first to the last, unless names say otherwise."""
    if len(subject.pegs(None)) == len(subject.parameters) == 3:
        for roles in _roles(subject.pegs(None))[:1]:
            holders = [pegs for pegs in _pegs(subject, roles, None) if not labels_of(pegs)]
            for pegs, stacking in product(holders, (1, -1)):
                yield Way(subject, None, roles, pegs, {}, stacking)


def _with_a_list(subject: Subject) -> Iterator[Way]:
    for size in subject.towers():
        for roles, stacking in product(_roles(subject.pegs(size)), (1, -1)):
            for pegs in filter(labels_of, _pegs(subject, roles, None)):
                yield Way(subject, size, roles, pegs, {}, stacking, is_listed=True)


def ways_without_a_size(subject: Subject) -> Iterator[Way]:
    """For a function such as `three_disks(source, target, spare)`, which knows its own."""
    if len(subject.pegs(None)) == len(subject.parameters) and not subject.has_a_size():
        for roles in _roles(subject.pegs(None)) if subject.parameters else ():
            for pegs in filter(labels_of, _pegs(subject, roles, None)):
                yield Way(subject, None, roles, pegs)


def _roles(names: list[str]) -> list[dict[str, int]]:
    stated = stated_roles(names)
    orders = [(SOURCE, SPARE, TARGET), *permutations(range(3))]
    if len(names) == 2:
        orders = [(SOURCE, TARGET), (TARGET, SOURCE)]
        stated = {name: role for name, role in stated.items() if role != SPARE}
    ways = [dict(zip(names, order, strict=False)) for order in dict.fromkeys(orders)]
    return [roles for roles in ways if stated.items() <= roles.items()] if names else [{}]


def _pegs(subject: Subject, roles: Mapping[str, int], size: str | None) -> list[Pegs]:
    """The learner's own pegs where a call or the defaults show them; else each usual kind."""
    if not roles:
        return [()]
    by_peg = sorted(roles, key=lambda name: (SOURCE, SPARE, TARGET).index(roles[name]))
    own = tuple(map(subject.usual, by_peg))
    if len(own) == 3 and all(map(_is_an_object, own)):
        return [own]
    usual = list(dict.fromkeys([LETTERS, FROM_ONE, FROM_ZERO, *_mentioned(subject)]))
    if fitting := _fitting([peg for peg in own if type(peg) in (int, str)], usual):
        return fitting
    if size_out_of_place(subject.function.__code__, size):
        return [LETTERS]  # a numbered peg would pass for the size, and hide the mistake
    return usual + _holders() * (len(roles) == 3)


def _is_an_object(peg: Any) -> bool:
    return isinstance(peg, Enum) or any(lists_in({"": peg}))


def _holders() -> list[Pegs]:
    return [([], [], []), tuple(([], letter) for letter in LETTERS)]


def _fitting(labels: list[Any], usual: list[Pegs]) -> list[Pegs]:
    """The threes of labels that have these among them."""
    fitting = [pegs for pegs in usual if labels and set(labels) <= set(pegs)]
    if len(set(labels)) < 3:
        return fitting
    row = in_a_row([str(label) for label in labels])
    own = tuple(sorted(labels, key=lambda x: row.index(str(x)) if row else 0))
    return list(dict.fromkeys((fitting or [own]) + [LETTERS] * isinstance(labels[0], str)))


def _mentioned(subject: Subject) -> list[Pegs]:
    """Threes of labels that the program spells out, such as ("left", "middle", "right")."""
    values = [*_constants(subject), *subject.variables().values()]
    texts = list(dict.fromkeys(x for x in values if isinstance(x, str) and x.isalnum()))
    found = [in_a_row(texts) if len(texts) == 3 else None, *map(_three_labels, values)]
    return [pegs for pegs in found if pegs and all(x.strip()[:1].isalnum() for x in pegs)][:3]


def _constants(subject: Subject) -> list[Any]:
    """Python keeps the names of keyword arguments among them, which are left out."""
    codes = [code for function in subject.functions for code in nested(function.__code__)]
    keywords = {name for code in codes for name in code.co_varnames}
    constants = [constant for code in codes for constant in code.co_consts]
    return [x for x in constants if not (isinstance(x, tuple) and set(x) <= keywords)]


def _three_labels(group: Any) -> Pegs | None:
    is_group = isinstance(group, str | tuple | list | set | frozenset | dict)
    if not is_group or len(group) != 3 or not all(isinstance(x, str) for x in group):
        return None
    listed = sorted(group) if isinstance(group, set | frozenset) else list(group)
    is_loose = not isinstance(group, str) and len(set(listed)) == 3
    return in_a_row(listed) or (tuple(listed) if is_loose else None)


def _extras(subject: Subject, names: list[str]) -> list[dict[str, Extra]]:
    """Guesses for the parameters that are neither the size nor pegs, and have no default."""
    needed = [x for x in names if subject.parameters[x].default is subject.parameters[x].empty]
    if set(needed) <= subject.example.keys():
        return [{name: _constant(subject.example[name]) for name in needed}]
    if len(needed) > 1 + any(map(is_extra, needed)):
        return []
    kinds = _EXTRAS[: 8 if len(needed) == 1 else 4]
    return [dict(zip(needed, x, strict=True)) for x in product(kinds, repeat=len(needed))]


def _constant(value: Any) -> Extra:
    return lambda pegs, tower: value
