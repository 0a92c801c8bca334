"""A function to be called, and what each of its parameters seems to be for."""

import ast
import inspect
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from inspect import Parameter
from types import FunctionType, MethodType
from typing import Any

from hanoi_edu.running.functions import is_learners, plain_function, reachable, read_function
from hanoi_edu.running.source import counted_down, definition, self_calls
from hanoi_edu.running.state import shared_variables
from hanoi_edu.tracing.guessing.names import is_extra, names_disks, role_of, size_likeness

_EAGER = ("builtins", "collections", "numpy")  # whose containers hold their items already
_STARRED = (Parameter.VAR_POSITIONAL, Parameter.VAR_KEYWORD)


@dataclass(frozen=True, eq=False)
class Subject:
    """Something to call. With an `owner`, it is a method, and each run gets a new object."""

    target: Callable[..., Any]
    function: Any  # the plain function behind it
    owner: type | None = None
    example: Mapping[str, Any] = field(default_factory=dict)  # the arguments of the learner's call

    @property
    def name(self) -> str:
        return str(self.function.__name__)

    @cached_property
    def functions(self) -> list[FunctionType]:
        """It and its helpers."""
        return reachable(*filter(None, [self.function, _constructor(self.owner)]))

    def variables(self) -> dict[str, Any]:
        """Whatever it can reach that outlives a call."""
        own = {"self": self.target.__self__} if isinstance(self.target, MethodType) else {}
        return {**self.example, **shared_variables(self.functions), **own}

    @cached_property
    def parameters(self) -> dict[str, Parameter]:
        """Its own, and those that making its object needs."""
        return {x.name: x for x in (*self._for_object, *self._for_call)}

    def usual(self, name: str) -> Any:
        """The value that the learner's own call gives a parameter, or else its default."""
        return self.example.get(name, self.parameters[name].default)

    def sizes(self) -> list[str]:
        """The parameters that may be the number of disks, likeliest first."""
        names = [x for x in self.parameters if type(self.example.get(x, 0)) is int]
        names = [x for x in names if not isinstance(self.parameters[x].default, str | bool | list)]
        scores = {name: size_likeness(name, self.function.__code__) for name in names}
        best = max(scores.values(), default=0)
        likeliest = [name for name in names if scores[name] == best >= 0]
        return likeliest[:1] + likeliest[:0:-1]  # the first, then the last

    def has_a_size(self) -> bool:
        """Whether any parameter is named or used like a number of disks."""
        return any(size_likeness(name, self.function.__code__) > 0 for name in self.parameters)

    def sliced(self) -> list[str]:
        """The parameters of which it hands a part on to itself, as in `pile[1:]`."""
        given = [x for call in self_calls(self.function.__code__) for x in call.args]
        cut = [x for x in given if isinstance(x, ast.Subscript) and isinstance(x.slice, ast.Slice)]
        return [name for name in self.parameters if name in {ast.unparse(x.value) for x in cut}]

    @cached_property
    def worked_on(self) -> set[str]:
        """The names that are compared, assigned from or looked into. With no source, all are."""
        trees = [definition(function.__code__) for function in self.functions]
        if None in trees:
            return set(self.parameters)
        kinds = ast.Compare | ast.Subscript | ast.Attribute | ast.Match | ast.Assign
        parts = [x for tree in filter(None, trees) for x in ast.walk(tree) if isinstance(x, kinds)]
        return {x.id for part in parts for x in ast.walk(part) if type(x) is ast.Name}

    def towers(self) -> list[str]:
        """The parameters that may be a list of the disks, in place of their number."""
        counted = counted_down(self.function.__code__)
        named = [name for name in self.parameters if names_disks(name) and name not in counted]
        names = self.sliced() or named
        return [x for x in names if isinstance(self.example.get(x, []), list | tuple | range)]

    def pegs(self, size: str | None) -> list[str]:
        """The two or three parameters that seem to be pegs, or none."""
        others = [x for x in self.parameters.values() if x.name != size and self._may_be_peg(x)]
        chosen = sorted(others, key=lambda x: role_of(x.name) is None)[:3]
        defaults = [x.default for x in chosen if x.default is not x.empty]
        is_usable = len(chosen) >= 2 and len(set(defaults)) == len(defaults)
        return [x.name for x in others if x in chosen] if is_usable else []

    def _may_be_peg(self, parameter: Parameter) -> bool:
        """One that changes places in a recursive call may be a peg, whatever it is called."""
        default, name = parameter.default, parameter.name
        is_label = type(default) is int or (isinstance(default, str) and bool(default.strip()))
        calls = [list(map(ast.unparse, x.args)) for x in self_calls(self.function.__code__)]
        places = {given.index(name) for given in calls if name in given}
        return (default is parameter.empty or is_label) and (len(places) > 1 or not is_extra(name))

    def call(self, values: Mapping[str, Any]) -> Any:
        first = [_call(self.owner, self._for_object, values)] if self.owner else []
        if self.owner and self.name == "__init__":
            return None
        result = _call(self.target, self._for_call, values, *first)
        is_lazy = isinstance(result, Iterable) and type(result).__module__ not in _EAGER
        return iter(result) if is_lazy and not isinstance(result, tuple | list | dict) else result

    @cached_property
    def _for_object(self) -> list[Parameter]:
        return _parameters(maker)[1:] if (maker := _constructor(self.owner)) else []

    @cached_property
    def _for_call(self) -> list[Parameter]:
        return (_parameters(self.target) or _parameters(self.function))[bool(self.owner) :]


def read_subject(value: Any) -> Subject:
    """The function or method that a user gave."""
    function = read_function(value)
    if isinstance(value, MethodType):
        again = Subject(value.__func__, function, type(value.__self__))
        return again if _is_made_for_a_size(again) else Subject(value, function)
    owner = function.__globals__.get(function.__qualname__.split(".")[0])
    is_unbound = isinstance(owner, type) and function.__code__.co_varnames[:1] == ("self",)
    return Subject(value, function, owner if is_unbound else None)


def _is_made_for_a_size(method: Subject) -> bool:
    """An object that was made for one size has to be made again for the others."""
    maker = _constructor(method.owner)
    if maker is None:
        return False
    code = maker.__code__
    is_own = is_learners(code.co_filename) or maker.__globals__ is method.function.__globals__
    return is_own and any(size_likeness(x.name, code) > 0 for x in method._for_object)


def _constructor(owner: type | None) -> FunctionType | None:
    return plain_function(inspect.getattr_static(owner, "__init__")) if owner else None


def _parameters(function: Callable[..., Any]) -> list[Parameter]:
    return [x for x in inspect.signature(function).parameters.values() if x.kind not in _STARRED]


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
