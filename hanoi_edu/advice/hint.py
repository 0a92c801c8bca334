"""One piece of advice."""

from typing import NamedTuple

from hanoi_edu.running.source import Place
from hanoi_edu.trace import Call, Moment, Trace


class Advice(NamedTuple):
    mistake: str | None = None  # a key of MISTAKES; None where the evidence names none
    hint: str = ""  # the question that leads to the cure
    place: Place | None = None  # the line that holds the cure
    call: Call | None = None  # the call in which it shows


def place_of(trace: Trace, at: Moment) -> Place | None:
    return Place(trace.calls[at.call].code, at.line) if trace.calls and at.line else None
