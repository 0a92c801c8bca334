"""Functions from the corpus, given to `check` and `record` as a notebook would give them."""

import numpy
import pytest

from hanoi_edu import check, set_language
from hanoi_edu.checking.verdict import MISTAKES
from hanoi_edu.tracing import record
from tests.checking.corpus import PROGRAMS, define, expected, textbook_moves

FUNCTIONS = [name for name, program in PROGRAMS.items() if "function" in program]
RIGHT = [name for name in FUNCTIONS if PROGRAMS[name]["verdict"] == "correct"]
ILLEGAL = [x for x in FUNCTIONS if "move" in PROGRAMS[x] and x != "ignores_its_pegs"]


def function(name):
    code = PROGRAMS[name]["code"].replace("sleep(0.5)\n", "sleep(0.01)\n")
    return define(code, PROGRAMS[name]["function"])


@pytest.mark.parametrize("name", FUNCTIONS)
def test_verdict(name):
    verdict, program = check(function(name)), PROGRAMS[name]
    assert (verdict.verdict, verdict.disks, verdict.move) == expected(program), verdict
    assert verdict.mistake == program.get("mistake", verdict.mistake), verdict
    assert verdict.mistake in (None, *MISTAKES)
    assert bool(verdict) == (name in RIGHT)


@pytest.mark.parametrize("name", RIGHT)
def test_a_right_program_is_traced_with_the_textbook_moves(name):
    trace = record(function(name), disks=3)
    assert (trace.moves, trace.fault) == (textbook_moves(3), None)
    assert all(0 < step.line <= len(trace.source) for step in trace.steps)


@pytest.mark.parametrize("name", ILLEGAL)
def test_a_trace_stops_just_before_the_illegal_move(name):
    trace = record(function(name), PROGRAMS[name]["disks"])
    assert (trace.fault.kind, len(trace.moves) + 1) == ("illegal-move", PROGRAMS[name]["move"])


def test_korean_feedback():
    set_language("ko")
    verdict = check(function("first_call_unswapped"))
    assert "원반" in verdict.message
    assert "move" not in verdict.message


AWKWARD = """
import numpy
class Touchy:
    def __bool__(self): raise TypeError
    def __eq__(self, other): raise TypeError
    def __len__(self): raise TypeError
def hanoi(n, source, target, spare):
    if n:
        hanoi(n - 1, source, spare, {0})
        hanoi(n - 1, spare, target, source)
    return {0}
"""


@pytest.mark.parametrize("value", ["Touchy()", "numpy.arange(7)", "[numpy.arange(9)]", "10**5000"])
def test_values_that_cannot_be_tested_or_written_out(value):
    hanoi = define(AWKWARD.format(value))
    assert check(hanoi).verdict == "no-moves"
    assert len(record(hanoi, 2).calls) == 7


def test_an_array_among_the_arguments():
    code = "def total(n, xs, ys, zs): return n and xs[n - 1] + total(n - 1, xs, ys, zs)"
    trace = record(define(code, "total"), 3, *numpy.ones((3, 3)))
    assert (trace.start, len(trace.calls)) == (None, 4)
    assert dict(trace.calls[0].arguments)["xs"] == "[1.0, 1.0, 1.0]"


@pytest.mark.parametrize("above", ["", "import math\n", "# mine\nlog = []\n\n\n"])
def test_check_and_the_stepper_number_a_line_alike(above):
    hanoi = define(above + PROGRAMS["first_call_unswapped"]["code"])
    number, text = check(hanoi).code.split("  ", 1)
    assert record(hanoi, 2).source[int(number) - 1].strip() == text
