"""One piece of advice."""

import ast
from typing import NamedTuple

from hanoi_edu.running.source import Place, nodes, spans
from hanoi_edu.trace import Call, Moment, Trace


class Advice(NamedTuple):
    mistake: str | None = None  # a key of MISTAKES; None where the evidence names none
    hint: str = ""  # the question that leads to the cure
    place: Place | None = None  # the line that holds the cure
    call: Call | None = None  # the call in which it shows


def place_of(trace: Trace, at: Moment) -> Place | None:
    return Place(trace.calls[at.call].code, at.line) if trace.calls and at.line else None


def names_in(*parts: ast.AST) -> set[str]:
    return {x.id for part in parts for x in ast.walk(part) if isinstance(x, ast.Name)}


def feeding(place: Place) -> list[tuple[Place, set[str]]]:
    """The assignments above a line to names that it uses, each with all the names in it."""
    simple = nodes(place.code, ast.Expr, ast.Assign, ast.AugAssign, ast.Return)
    used = names_in(*(x for x in simple if spans(x, place.line)))
    above = [x for x in nodes(place.code, ast.Assign) if x.lineno < place.line]
    given = [x for x in above if names_in(*x.targets) & used and not isinstance(x.value, ast.List)]
    return [(Place(place.code, x.lineno), names_in(x)) for x in given]


def where_size_is_set(place: Place, size: str) -> Place:
    """A call's line, or the line above that works out the size for it."""
    sets = [at for at, names in feeding(place) if size in names and place.code.co_name not in names]
    return sets[-1] if sets else place
