"""What can be learned from compiled code, which is there even when its source is not."""

import dis
import inspect
import os
import sysconfig
from collections.abc import Iterator
from contextlib import suppress
from functools import cache, lru_cache, partial
from pathlib import Path
from types import CodeType, FunctionType, MethodType
from typing import Any

_LIBRARIES = tuple(
    os.path.normcase(folder) + os.sep
    for folder in (
        Path(os.__file__).parent,
        sysconfig.get_path("purelib"),
        Path(__file__).parents[1],
    )
)


@cache
def is_learners(filename: str) -> bool:
    """Whether a file is the learner's, rather than Python's, a library's or the kit's."""
    name = os.path.normcase(filename)
    is_library = name.startswith(("<frozen", "<string>", *_LIBRARIES)) or "site-packages" in name
    return not is_library


def parameter_names(code: CodeType) -> tuple[str, ...]:
    starred = bool(code.co_flags & inspect.CO_VARARGS) + bool(
        code.co_flags & inspect.CO_VARKEYWORDS
    )
    return code.co_varnames[: code.co_argcount + code.co_kwonlyargcount + starred]


def plain_function(value: Any) -> FunctionType | None:
    """The `def` or lambda behind a method, a partial or a decorator."""
    for _ in range(20):
        if isinstance(value, MethodType | staticmethod | classmethod):
            value = value.__func__
        elif isinstance(value, partial):
            value = value.func
        elif callable(value) and "__wrapped__" in getattr(value, "__dict__", ()):
            value = value.__wrapped__
        elif not isinstance(value, FunctionType):
            return None
        elif value.__code__.co_argcount == 0 and value.__code__.co_flags & inspect.CO_VARARGS:
            inner = [x for x in closure(value).values() if isinstance(x, FunctionType)]
            if not (inner := [x for x in inner if x is not value]):
                return value
            value = inner[0]
        else:
            return value
    return None


def closure(function: FunctionType) -> dict[str, Any]:
    values = {}
    for name, cell in zip(function.__code__.co_freevars, function.__closure__ or (), strict=True):
        with suppress(ValueError):  # a variable that has no value yet
            values[name] = cell.cell_contents
    return values


def nested(code: CodeType) -> Iterator[CodeType]:
    """Some code, and that of the functions inside it."""
    yield code
    for constant in code.co_consts:
        if isinstance(constant, CodeType):
            yield from nested(constant)


def names_used(code: CodeType) -> list[str]:
    """The global names and attributes that some code mentions."""
    return list(dict.fromkeys(name for part in nested(code) for name in part.co_names))


def reachable(*functions: FunctionType) -> list[FunctionType]:
    """Some functions, then all of the learner's functions and methods that they may lead to."""
    found = list(dict.fromkeys(functions))
    for function in found:
        names, space = names_used(function.__code__), function.__globals__
        values = [*(space[name] for name in names if name in space), *closure(function).values()]
        owners = [space.get(function.__qualname__.split(".")[0]), *values]
        for owner in owners:
            kind = owner if isinstance(owner, type) else type(owner)
            wanted = [*names, "__init__"] if any(kind is value for value in values) else names
            values += [vars(base).get(name) for base in kind.__mro__[:-1] for name in wanted]
        for other in map(plain_function, values):
            if other and other not in found and other.__globals__ is space:
                found.append(other)
    return found


@lru_cache(maxsize=256)
def instructions(code: CodeType) -> tuple[dis.Instruction, ...]:
    return tuple(dis.get_instructions(code))


def self_calls(code: CodeType) -> int:
    """How often a function mentions itself."""
    loads = [step for step in instructions(code) if step.opname.startswith("LOAD_")]
    return sum(step.argval == code.co_name and "CONST" not in step.opname for step in loads)


def has_branch(code: CodeType) -> bool:
    return any("_IF_" in step.opname for step in instructions(code))


def has_loop(code: CodeType) -> bool:
    return any("BACKWARD" in step.opname for step in instructions(code))


def counted_down(code: CodeType) -> list[str]:
    """The variables that have a number taken from them or compared with them, once for each time.

    >>> counted_down((lambda a, b: a if b == 0 else b - 1).__code__)
    ['b', 'b']
    """
    steps = instructions(code)
    return [
        variable.argval[-1] if isinstance(variable.argval, tuple) else variable.argval
        for variable, number, action in zip(steps, steps[1:], steps[2:], strict=False)
        if ("LOAD_FAST" in variable.opname or variable.opname == "LOAD_DEREF")
        and number.opname in ("LOAD_CONST", "LOAD_SMALL_INT", "LOAD_COMMON_CONSTANT")
        and type(number.argval) is int
        and (action.opname == "COMPARE_OP" or action.argrepr in ("-", "-="))
    ]
