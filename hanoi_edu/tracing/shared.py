"""Variables that outlive a call: each run starts with them fresh, and leaves them as they were."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from itertools import combinations
from types import FunctionType
from typing import Any

from hanoi_edu.tracing.code import closure, instructions, names_used, nested
from hanoi_edu.tracing.names import in_a_row
from hanoi_edu.tracing.values import Path, as_disks, attributes, lists_in, refill


def shared_variables(functions: Sequence[FunctionType]) -> dict[str, Any]:
    """The globals, enclosing variables and default values that some functions can reach."""
    found: dict[str, Any] = {}
    for function in functions:
        names, space = names_used(function.__code__), function.__globals__
        found |= {name: space[name] for name in names if name in space} | closure(function)
        parameters = function.__code__.co_varnames[: function.__code__.co_argcount]
        found |= dict(zip(parameters[::-1], (function.__defaults__ or ())[::-1], strict=False))
        found |= function.__kwdefaults__ or {}
        owner = space.get(function.__qualname__.split(".")[0])
        if isinstance(owner, type | FunctionType):
            found |= {name: value for name, value in vars(owner).items() if name in names}
    return found


def assigned_globals(functions: Sequence[FunctionType]) -> list[str]:
    codes = [code for function in functions for code in nested(function.__code__)]
    return [x.argval for code in codes for x in instructions(code) if x.opname == "STORE_GLOBAL"]


@contextmanager
def preserving(
    variables: Mapping[str, Any], namespace: dict[str, Any], assigned: Sequence[str]
) -> Iterator[None]:
    """Afterwards, put back what these variables hold, and the globals that get assigned."""
    lists = [(items, list(items)) for _, items in lists_in(variables)]
    tables = [x if isinstance(x, dict | set) else attributes(x) for x in variables.values()]
    copies = [(table, table.copy()) for table in tables]
    before = {name: namespace[name] for name in assigned if name in namespace}
    try:
        yield
    finally:
        for items, content in lists:
            refill(items, content)
        for table, copy in copies:
            table.clear()
            table.update(copy)
        namespace.update(before)
        for value in variables.values():
            if type(value).__name__ == "_lru_cache_wrapper":
                with suppress(AttributeError):
                    value.cache_clear()


def telling_names(paths: Sequence[Path]) -> list[str]:
    """The parts of some paths that tell them apart.

    >>> telling_names([("self", "a", "items"), ("self", "b", "items")])
    ['a', 'b']
    """
    for parts in zip(*paths, strict=False):
        if len(set(parts)) == len(paths):
            return list(parts)
    return [".".join(path) for path in paths]


def shared_pegs(variables: Mapping[str, Any]) -> dict[str, Any]:
    """Three lists that hold one tower's disks between them, by name, from first peg to last."""
    lists = [(path, x) for path, x in lists_in(variables) if as_disks(x) is not None][:12]
    for three in combinations(lists, 3):
        disks = sorted(disk for _, items in three for disk in items)
        names = telling_names([path for path, _ in three])
        if disks and disks == list(range(disks[0], disks[0] + len(disks))):
            are_siblings = len({path[:-1] for path, _ in three}) == 1 and len(three[0][0]) > 1
            if row := in_a_row(names) or (names if are_siblings else None):
                return {name: three[names.index(name)][1] for name in row}
    return {}
