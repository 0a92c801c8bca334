"""The function under study: its parameters, and what each of them seems to be for."""

import inspect
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from inspect import Parameter
from types import FunctionType, MethodType
from typing import Any

from hanoi_edu.errors import HanoiError, shown
from hanoi_edu.locales import tr
from hanoi_edu.tracing.code import counted_down, is_learners, plain_function, reachable
from hanoi_edu.tracing.names import is_extra, names_disks, role_of, size_likeness
from hanoi_edu.tracing.shared import assigned_globals, shared_variables

_STARRED = (Parameter.VAR_POSITIONAL, Parameter.VAR_KEYWORD)


@dataclass(frozen=True, eq=False)
class Subject:
    """Something to call. With an `owner`, it is a method, and each run gets a new object."""

    target: Callable[..., Any]
    function: FunctionType
    owner: type | None = None
    example: Mapping[str, Any] = field(default_factory=dict)  # the arguments of the learner's call

    @property
    def name(self) -> str:
        return self.function.__name__

    @property
    def namespace(self) -> dict[str, Any]:
        return self.function.__globals__

    @cached_property
    def functions(self) -> list[FunctionType]:
        """It and its helpers."""
        both: list[Any] = [self.function, self._constructor or self.function]
        return reachable(*both)

    @cached_property
    def assigned(self) -> list[str]:
        return assigned_globals(self.functions)

    def variables(self) -> dict[str, Any]:
        """Whatever it can reach that outlives a call."""
        own = {"self": self.target.__self__} if isinstance(self.target, MethodType) else {}
        return {**self.example, **shared_variables(self.functions), **own}

    @cached_property
    def parameters(self) -> dict[str, Parameter]:
        """Its own, and those that making its object needs."""
        return {x.name: x for x in (*self._for_object, *self._for_call)}

    def sizes(self) -> list[str]:
        """The parameters that may be the number of disks, likeliest first."""
        names = [x for x in self.parameters if type(self.example.get(x, 0)) is int]
        names = [x for x in names if not isinstance(self.parameters[x].default, str | bool | list)]
        scores = {name: size_likeness(name, self.function.__code__) for name in names}
        best = max(scores.values(), default=0)
        likeliest = [name for name in names if scores[name] == best >= 0]
        return likeliest[:1] + likeliest[:0:-1]  # the first, then the last

    def towers(self) -> list[str]:
        """The parameters that may be a list of the disks, in place of their number."""
        counted = counted_down(self.function.__code__)
        return [
            name
            for name in self.parameters
            if names_disks(name) and name not in counted
            if isinstance(self.example.get(name, []), list | tuple | range)
        ]

    def pegs(self, size: str | None) -> list[str]:
        """The two or three parameters that seem to be pegs, or none."""
        others = [x for x in self.parameters.values() if x.name != size]
        names = [x.name for x in others if _may_be_peg(x) and not is_extra(x.name)]
        chosen = sorted(names, key=lambda name: role_of(name) is None)[:3]
        defaults = [x.default for x in others if x.name in chosen and x.default is not x.empty]
        is_usable = len(chosen) >= 2 and len(set(defaults)) == len(defaults)
        return [name for name in names if name in chosen] if is_usable else []

    def call(self, values: Mapping[str, Any]) -> Any:
        first = [_call(self.owner, self._for_object, values)] if self.owner else []
        if self.owner and self.name == "__init__":
            return None
        return _call(self.target, self._for_call, values, *first)

    @property
    def _constructor(self) -> FunctionType | None:
        return (
            plain_function(inspect.getattr_static(self.owner, "__init__")) if self.owner else None
        )

    @cached_property
    def _for_object(self) -> list[Parameter]:
        return _parameters(self._constructor)[1:] if self._constructor else []

    @cached_property
    def _for_call(self) -> list[Parameter]:
        return (_parameters(self.target) or _parameters(self.function))[bool(self.owner) :]


def read_subject(value: Any) -> Subject:
    """The function or method that a user gave."""
    function = plain_function(value)
    if function is None:
        raise HanoiError(
            tr(
                "Give the name of a function that you wrote, with no brackets or quotes: "
                "hanoi, not hanoi(3). What arrived was {given}.",
                given=shown(value),
            )
        )
    owner = function.__globals__.get(function.__qualname__.split(".")[0])
    if isinstance(value, MethodType):
        owner = type(value.__self__)
        # An object that was made for one size has to be made again for the others.
        maker = plain_function(inspect.getattr_static(owner, "__init__"))
        if maker and (
            is_learners(maker.__code__.co_filename) or maker.__globals__ is function.__globals__
        ):
            again = Subject(value.__func__, function, owner)
            if any(size_likeness(x.name, maker.__code__) > 0 for x in again._for_object):
                return again
    elif isinstance(owner, type) and function.__code__.co_varnames[:1] == ("self",):
        return Subject(value, function, owner)
    return Subject(value, function)


def _parameters(function: Callable[..., Any]) -> list[Parameter]:
    return [x for x in inspect.signature(function).parameters.values() if x.kind not in _STARRED]


def _may_be_peg(parameter: Parameter) -> bool:
    default = parameter.default
    is_label = type(default) is int or (isinstance(default, str) and bool(default.strip()))
    return default is parameter.empty or is_label


def _call(target: Any, parameters: list[Parameter], values: Mapping[str, Any], *first: Any) -> Any:
    """Arguments go by position for as long as they can, as decorators often expect."""
    listed, named = list(first), {}
    is_in_order = True
    for parameter in parameters:
        is_in_order &= parameter.name in values and parameter.kind != parameter.KEYWORD_ONLY
        if is_in_order:
            listed.append(values[parameter.name])
        elif parameter.name in values:
            named[parameter.name] = values[parameter.name]
    return target(*listed, **named)
