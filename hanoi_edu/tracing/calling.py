"""The ways in which a function might expect to be called, likeliest first."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field
from enum import Enum
from itertools import permutations, product
from typing import Any

from hanoi_edu.locales import tr
from hanoi_edu.tracing.code import nested
from hanoi_edu.tracing.guard import watch
from hanoi_edu.tracing.names import SOURCE, SPARE, TARGET, in_a_row, is_extra, stated_roles
from hanoi_edu.tracing.run import PEG_LISTS, Attempt, Run
from hanoi_edu.tracing.shared import preserving, shared_pegs
from hanoi_edu.tracing.source import size_out_of_place
from hanoi_edu.tracing.subject import Subject
from hanoi_edu.tracing.values import brief, lists_in, refill

Pegs = tuple[Any, ...]  # what stands for A, B and C: labels, or things that hold a list
Extra = Callable[[Pegs, list[int]], Any]  # makes an argument, given the pegs and the tower
LETTERS, FROM_ONE, FROM_ZERO = ("A", "B", "C"), (1, 2, 3), (0, 1, 2)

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
        is_unnamed = first and not stated_roles(list(self.roles))
        is_upside_down = self.stacking < 0 and not self.is_listed
        return is_upside_down or bool(is_unnamed and self.roles[first] != SOURCE)

    @property
    def family(self) -> object:
        """The same for ways that differ only in what stands for the pegs."""
        return self.size, self.roles, self.extras, self.stacking, self.is_listed

    def attempt(self, disks: int, route: str = "ACB", **options: Any) -> Attempt:
        """Run it. What earlier calls left in a shared list or counter must not count."""
        attempt, stale = self._attempt(disks, route, [], options)
        return self._attempt(disks, route, stale, options)[0] if stale else attempt

    def describe(self, attempt: Attempt) -> str:
        return tr("It was run as {call}.", call=attempt.call)

    def _attempt(
        self, disks: int, route: str, stale: list[Any], options: dict[str, Any]
    ) -> tuple[Attempt, list[Any]]:
        subject, space = self.subject, self.subject.namespace
        shared = subject.variables()
        with preserving(shared, space, subject.assigned):
            for leftover in stale:
                space.update({leftover: 0}) if isinstance(leftover, str) else leftover.clear()
            values, stacks = self._arguments(disks, route, shared)
            text = _as_typed(subject, values)
            counters = {x: space[x] for x in subject.assigned if type(space.get(x)) is int}
            variables = dict(zip(PEG_LISTS, stacks, strict=False)) | shared | values
            run = watch(lambda: subject.call(values), space, variables=variables, **options)
            risen = [x for x, was in counters.items() if was and space.get(x) != was]
            stale = [] if run.stop else risen + _grown(run, shared, stacks)
            _detach(run)
        return Attempt(run, disks, route, self.pegs, text), stale

    def _arguments(
        self, disks: int, route: str, shared: Mapping[str, Any]
    ) -> tuple[dict[str, Any], list[Any]]:
        """The arguments, and the lists that have been set up as pegs."""
        tower = list(range(disks, 0, -1))[:: self.stacking or 1]
        stacks = [items for peg in self.pegs for _, items in list(lists_in({"": peg}))[:1]]
        stacks = stacks or list(shared_pegs(shared).values())
        for letter, items in zip(LETTERS, stacks, strict=False):
            refill(items, tower if letter == route[SOURCE] and self.stacking else ())
        values = {name: make(self.pegs, tower) for name, make in self.extras.items()}
        values |= {name: self.pegs[LETTERS.index(route[role])] for name, role in self.roles.items()}
        size = {self.size: tower if self.is_listed else disks} if self.size else {}
        return values | size, stacks


def labels_of(pegs: Pegs) -> Pegs:
    """The pegs if they are labels; nothing if they hold disks."""
    return pegs if all(isinstance(peg, int | str | Enum) for peg in pegs) else ()


def ways_to_call(subject: Subject) -> Iterator[Way]:
    """Clear names fix a parameter's role. Where names say nothing, every role is tried."""
    for size in [*subject.sizes(), None]:
        names = subject.pegs(size)
        if size is None and (len(names) != 3 or len(subject.parameters) > 3):
            continue
        others = [x for x in subject.parameters if x != size and x not in names]
        for extras, roles in product(_extras(subject, others), _roles(names, size is None)):
            for pegs in _pegs(subject, roles, size):
                has_lists = not labels_of(pegs) and bool(pegs)
                if has_lists or size is not None:
                    shares = not has_lists and bool(shared_pegs(subject.variables()))
                    for stacking in (1, -1, 0)[: 1 + has_lists + 2 * shares]:
                        yield Way(subject, size, roles, pegs, extras, stacking)
    for size in subject.towers():
        for roles, stacking in product(_roles(subject.pegs(size), False), (1, -1)):
            for pegs in filter(labels_of, _pegs(subject, roles, None)):
                yield Way(subject, size, roles, pegs, {}, stacking, is_listed=True)


def _roles(names: list[str], is_fixed: bool) -> list[dict[str, int]]:
    """With only three lists, the task is from the first to the last unless names say otherwise."""
    stated = stated_roles(names)
    orders = [(SOURCE, SPARE, TARGET), *permutations(range(3))]
    if len(names) == 2:
        orders = [(SOURCE, TARGET), (TARGET, SOURCE)]
        stated = {name: role for name, role in stated.items() if role != SPARE}
    ways = [dict(zip(names, order, strict=False)) for order in dict.fromkeys(orders)]
    fitting = [roles for roles in ways if stated.items() <= roles.items()]
    return fitting[:1] if is_fixed or not names else fitting


def _pegs(subject: Subject, roles: Mapping[str, int], size: str | None) -> list[Pegs]:
    """The learner's own pegs where a call or the defaults show them; else each usual kind."""
    if not roles:
        return [()]
    by_peg = sorted(roles, key=lambda name: (SOURCE, SPARE, TARGET).index(roles[name]))
    own = [subject.example.get(name, subject.parameters[name].default) for name in by_peg]
    if len(own) == 3 and all(isinstance(x, Enum) or any(lists_in({"": x})) for x in own):
        return [tuple(own)]
    labels = [peg for peg in own if type(peg) in (int, str)]
    usual: list[Pegs] = [LETTERS, FROM_ONE, FROM_ZERO, *_mentioned(subject)]
    fitting = [pegs for pegs in usual if labels and set(labels) <= set(pegs)]
    if len(set(labels)) == 3:
        row = in_a_row([str(label) for label in labels])
        fitting = fitting or [tuple(sorted(labels, key=lambda x: row.index(str(x)) if row else 0))]
        fitting += [LETTERS] * isinstance(labels[0], str)
    if fitting:
        return list(dict.fromkeys(fitting))
    if size_out_of_place(subject.function.__code__, size):
        return [LETTERS]  # a numbered peg would pass for the size, and hide the mistake
    holders: list[Pegs] = [([], [], []), tuple(([], letter) for letter in LETTERS)]
    return [*dict.fromkeys(usual), *(holders if len(roles) == 3 else ())]


def _mentioned(subject: Subject) -> list[Pegs]:
    """Threes of labels that the program spells out, such as ("left", "middle", "right")."""
    codes = [code for function in subject.functions for code in nested(function.__code__)]
    constants = [constant for code in codes for constant in code.co_consts]
    keywords = {name for code in codes for name in code.co_varnames}
    groups = [x for x in constants if not (isinstance(x, tuple) and set(x) <= keywords)]
    groups += subject.variables().values()
    texts = list(dict.fromkeys(x for x in groups if isinstance(x, str) and x.isalnum()))
    found = [in_a_row(texts)] if len(texts) == 3 else []
    for group in groups:
        is_group = isinstance(group, str | tuple | list | set | frozenset | dict)
        if is_group and len(group) == 3 and all(isinstance(x, str) for x in group):
            listed = sorted(group) if isinstance(group, set | frozenset) else list(group)
            is_loose = not isinstance(group, str) and len(set(listed)) == 3
            found.append(in_a_row(listed) or (tuple(listed) if is_loose else None))
    return [pegs for pegs in found if pegs and all(x.strip()[:1].isalnum() for x in pegs)][:3]


def _extras(subject: Subject, names: list[str]) -> list[dict[str, Extra]]:
    """Guesses for the parameters that are neither the size nor pegs, and have no default."""
    needed = [x for x in names if subject.parameters[x].default is subject.parameters[x].empty]
    if all(name in subject.example for name in needed):
        return [{name: _constant(subject.example[name]) for name in needed}]
    if len(needed) > 2 or (len(needed) == 2 and not any(map(is_extra, needed))):
        return []
    kinds = _EXTRAS[: 8 if len(needed) == 1 else 4]
    return [dict(zip(needed, x, strict=True)) for x in product(kinds, repeat=len(needed))]


def _constant(value: Any) -> Extra:
    return lambda pegs, tower: value


def _grown(run: Run, shared: Mapping[str, Any], stacks: list[Any]) -> list[Any]:
    """The shared lists that had something in them already, and were added to."""
    ours = {id(items) for _, items in lists_in(shared)} - set(map(id, stacks))
    return [x.items for x in run.lists if id(x.items) in ours and 0 < x.entries[0][1] < x.length]


def _detach(run: Run) -> None:
    """Copy the run's lists, as the shared ones are about to be put back."""
    for history in run.lists:
        live, history.items = history.items, list(history.items)
        if run.result is live:
            run.result = history.items
        elif type(run.result) is tuple:
            run.result = tuple(history.items if x is live else x for x in run.result)


def _as_typed(subject: Subject, values: Mapping[str, Any]) -> str:
    given = [f"{name}={brief(values[name])}" for name in subject.parameters if name in values]
    return f"{subject.name}({', '.join(given)})"
