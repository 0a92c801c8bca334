"""Traces of right, wrong and ordinary functions."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from hanoi_edu import HanoiError
from hanoi_edu.trace import Moment
from hanoi_edu.tracing import record
from hanoi_edu.tracing.reading import readings
from hanoi_edu.tracing.reports import in_text
from hanoi_edu.tracing.textbook import hanoi
from tests.checking.corpus import PROGRAMS, define, textbook_moves


@pytest.mark.parametrize("disks", [0, 1, 3, 8])
def test_moves_calls_and_depth(disks):
    trace = record(hanoi, disks)
    assert trace.moves == textbook_moves(disks)
    assert len(trace.calls) == 2 ** (disks + 1) - 1
    assert max(call.depth for call in trace.calls) == disks + 1


def test_a_call_is_run_as_given():
    trace = record(hanoi, 2, "B", "A", "C")
    assert (str(trace.start), trace.moves) == ("A: B:2,1 C:", textbook_moves(2, "B", "A", "C"))


@pytest.mark.parametrize("name", ["poles_and_a_helper", "pairs_by_addition", "three_bare_numbers"])
def test_roles_and_subgoals(name):
    trace = record(define(PROGRAMS[name]["code"], PROGRAMS[name]["function"]), 2)
    told = [(x.disks, "".join(x.roles), x.subgoal) for x in trace.calls if x.disks]
    assert told == [(2, "ACB", None), (1, "ABC", "clear"), (1, "BCA", "stack")]


def test_a_returned_move_belongs_to_the_call_that_made_it():
    trace = record(define(PROGRAMS["pairs_by_addition"]["code"]), 3)
    assert [trace.calls[x.call].disks for x in trace.steps if x.move] == [1, 2, 1, 3, 1, 2, 1]


@pytest.mark.parametrize(
    ("code", "arguments", "result"),
    [
        ("def f(n): return 1 if n == 0 else n * f(n - 1)", [4], "24"),
        ("def f(a, b):\n print(a, b)\n return f(b, a % b) if b else a", [12, 18], "6"),
        ("def f(s): return s and f(s[1:]) + s[0]", ["abc"], "'cba'"),
        (
            "def f(n): return f(n - 1) + [x + [n] for x in f(n - 1)] if n else [[]]",
            [2],
            "[[], [1], [2], [1, 2]]",
        ),
    ],
)
def test_ordinary_functions_have_no_board(code, arguments, result):
    trace = record(define(code, "f"), *arguments)
    assert (trace.start, trace.steps[-1].result) == (None, result)


@pytest.mark.parametrize(
    ("name", "kind"), [("no_base_case", "never-ends"), ("misspelt_name", "error")]
)
def test_a_trace_runs_up_to_its_fault(name, kind):
    trace = record(define(PROGRAMS[name]["code"]), 3)
    assert trace.fault.kind == kind
    assert len(trace.steps) < 50


def test_missing_source_breaks_nothing():
    namespace = {}
    exec(PROGRAMS["pairs_by_addition"]["code"], namespace)
    trace = record(namespace["hanoi"], 2)
    assert (trace.source, trace.moves) == ((), textbook_moves(2))


@pytest.mark.parametrize("size", [100, -1, "many", 2.5])
def test_bad_sizes(size):
    with pytest.raises(HanoiError, match="0 to 10"):
        record(hanoi, size)


WORDS = [
    "A",
    "C",
    "1",
    "3",
    "0",
    "-",
    ">",
    " ",
    "\n",
    "[",
    "]",
    ",",
    "disk",
    "에서",
    "to",
    ".",
    "²",
]


@given(st.lists(st.sampled_from(WORDS) | st.text(max_size=3), max_size=40).map("".join))
def test_any_text_gives_claims_about_the_board_or_none(text):
    lines = in_text(text, Moment())
    for reading in (x for pegs in ("ABC", "123") for x in readings([(2, lines)], tuple(pegs))):
        assert all(claim.target in "ABC?" for claim in reading.claims(lines, 2))
