"""Look into a learner's values without running any of the learner's code."""

import reprlib
from collections import deque
from collections.abc import Iterator, Mapping
from contextlib import suppress
from enum import Enum
from types import FunctionType, MemberDescriptorType, ModuleType
from typing import Any

Path = tuple[str, ...]
MAX_COPIED = 2000  # items in a list
_PLAIN = ("builtins", "fractions", "decimal", "hanoi_edu.puzzle.position")


class _Brief(reprlib.Repr):
    def repr_int(self, x: int, level: int) -> str:
        return super().repr_int(x, level) if x.bit_length() < 10_000 else "…"

    def repr_dict(self, x: dict[Any, Any], level: int) -> str:
        """In its own order, as Python shows it; reprlib would sort the keys."""
        shown = list(x.items())[: self.maxdict] if level > 0 else []
        pairs = [f"{self.repr1(k, level - 1)}: {self.repr1(v, level - 1)}" for k, v in shown]
        return "{" + ", ".join(pairs + ["..."] * (len(x) > len(shown))) + "}"

    def repr_instance(self, x: Any, level: int) -> str:
        if isinstance(x, FunctionType | Enum):
            return x.__name__ if isinstance(x, FunctionType) else x.name
        if (plain := listed(x)) is not x and type(plain).__module__ == "builtins":
            return self.repr1(plain, level)
        for kind in (tuple, list, dict):
            if isinstance(x, kind):
                return self.repr1(kind(x), level)
        if type(x).__module__ in _PLAIN and " at 0x" not in (text := repr(x)):
            return text if len(text) <= self.maxother else text[: self.maxother] + "…"
        return f"<{type(x).__name__}>"


_BRIEF = _Brief()
_BRIEF.maxlist = _BRIEF.maxdeque = 10
_BRIEF.maxlevel = 3


def brief(value: object) -> str:
    """A short repr that is the same on every run.

    >>> brief("A"), brief(object()), brief(list(range(99)))
    ("'A'", '<object>', '[0, 1, 2, 3, 4, 5, 6, 7, 8, 9, ...]')
    """
    if _is_tiny(value) or (type(value) is list and len(value) < 7 and all(map(_is_tiny, value))):
        return repr(value)  # most values are these, and reprlib is slow
    text = _BRIEF.repr(value)
    return text if len(text) <= 60 else text[:59] + "…"


def _is_tiny(value: object) -> bool:
    return (type(value) is int and abs(value) < 10**6) or (type(value) is str and len(value) < 2)


def copied(value: Any) -> Any:
    """A value with the items that it has now, whatever is added to it or taken from it later.

    >>> items = [1]
    >>> copy = copied((0, items))
    >>> items.append(2)
    >>> copy
    (0, [1])
    """
    if type(value) is tuple and len(value) <= 5:
        return tuple([part if type(part) is tuple else copied(part) for part in value])
    if type(value) in (list, dict, set, deque) and len(value) <= MAX_COPIED:
        return value.copy()
    return listed(value)


def listed(value: Any) -> Any:
    """A NumPy array or number as plain ones. Any other value stays as it is."""
    is_array = type(value).__module__ == "numpy" and hasattr(value, "tolist")
    return value.tolist() if is_array and value.size < 100_000 else value


def attributes(value: object) -> dict[str, Any]:
    """The attributes of an object of the learner's own class; none for anything else."""
    if isinstance(value, type | ModuleType) or callable(value):
        return {}
    try:
        found: dict[str, Any] = object.__getattribute__(value, "__dict__")
    except AttributeError:
        found = dict(_slots(value))
    return found if len(found) <= 20 else {}


def _slots(value: object) -> Iterator[tuple[str, Any]]:
    classes = [vars(base) for base in type(value).__mro__ if "__slots__" in vars(base)]
    for name, slot in (member for members in classes for member in members.items()):
        if isinstance(slot, MemberDescriptorType):
            with suppress(AttributeError):  # a slot that has no value yet
                yield name, slot.__get__(value)


def parts(value: Any) -> Mapping[Any, Any]:
    """What a small container or an object holds, by index, key or name."""
    if isinstance(value, list | tuple):
        return dict(enumerate(value)) if len(value) <= 4 else {}
    if isinstance(value, dict):
        return value if len(value) <= 8 else {}
    return attributes(value)


def lists_in(named: Mapping[Any, Any], path: Path = ()) -> Iterator[tuple[Path, Any]]:
    """The lists among some variables, and those inside small containers and objects.

    >>> list(lists_in({"n": 2, "seen": {"odd": [3, 1]}}))
    [(('seen', 'odd'), [3, 1])]
    """
    for name, value in list(named.items()):
        if isinstance(value, int | str | Enum) or (isinstance(name, str) and name.startswith("__")):
            continue
        here = (*path, name if isinstance(name, str) else brief(name))
        if isinstance(value, list | deque):
            yield here, value
        if len(here) < 4:
            yield from lists_in(parts(value), here)


def refill(items: Any, content: Any) -> None:
    """Change what a list or a deque holds, in place."""
    items.clear()
    items.extend(content)


def is_nothing(value: object) -> bool:
    """Like `not value`, which an array or a learner's own class may refuse.

    >>> is_nothing(None), is_nothing([]), is_nothing([0])
    (True, True, False)
    """
    return value is None or (type(value) in (list, tuple, dict, str, int, bool) and not value)
