"""The prediction questions, against a plain recursion that is really run."""

import inspect
from itertools import permutations

import pytest
from hypothesis import given
from hypothesis import strategies as st

from hanoi_edu import check_answer, set_language
from hanoi_edu.checking.answers.questions import QUESTIONS


def observed(disks, source="A", target="C", base=0):
    """The calls, each with its depth, and the moves."""
    calls, moves = [], []

    def hanoi(n, a, c, b, depth):
        calls.append((depth, a + c + b))
        if n > base:
            hanoi(n - 1, a, b, c, depth + 1)
        if n:
            moves.append((n, a, c))
        if n > base:
            hanoi(n - 1, b, c, a, depth + 1)

    hanoi(disks, source, target, ({*"ABC"} - {source, target}).pop(), 1)
    return calls, moves


def truths(disks):
    calls, moves = observed(disks)
    order = [disk for disk, _, _ in moves]
    size = {"disks": disks}
    yield "moves", size, len(moves)
    yield "moves before the largest", size, order.index(disks)
    yield "first disk", size, order[0]
    yield "own disk", size, max(order)
    yield "calls", size, len(calls)
    yield "calls", {**size, "base": 1}, len(observed(disks, base=1)[0])
    yield "depth", size, max(calls)[0]
    yield "inner call", {}, calls[1][1]
    for disk in range(1, disks + 1):
        yield "moves of one disk", {**size, "disk": disk}, order.count(disk)
    for number, disk in enumerate(order, start=1):
        yield "disk of move", {"move": number}, disk
    for target in "BC":
        yield "last peg", {**size, "first": observed(disks, target=target)[1][0][2]}, target
    for source, target in permutations("ABC", 2):
        pairs = [move[1:] for move in observed(disks, source, target)[1]]
        yield "move list", {**size, "source": source, "target": target}, pairs


@pytest.mark.parametrize("disks", range(2, 6))
def test_only_what_really_happens_is_accepted(disks):
    for question, details, truth in truths(disks):
        assert check_answer(question, answer=truth, **details), question
        wrong = truth + 1 if isinstance(truth, int) else [truth, "A"]
        assert check_answer(question, answer=wrong, **details).verdict == "wrong", question


@pytest.mark.parametrize("answer", [1023, "1,023", " 1023 moves", "１０２３번", 1023.0])
def test_ways_to_write_a_number(answer):
    assert check_answer("moves", disks=10, answer=answer)


@pytest.mark.parametrize(
    "answer",
    ["ab ac bc", "a to b, a to c and b to c", "A에서 B로, A→C, B -> C", ["AB", "AC", "BC"]],
)
def test_ways_to_write_moves(answer):
    assert check_answer("move list", disks=2, answer=answer)


@pytest.mark.parametrize(
    ("answer", "verdict", "words"),
    [
        (..., "not-started", "dots"),
        ("...", "not-started", "dots"),
        ("31 or 32", "unclear", "one whole number"),
        (31.5, "unclear", "one whole number"),
        (24, "wrong", "n² − 1"),
        (3, "wrong", "one level"),
        (17, "wrong", "before the largest"),
    ],
)
def test_feedback_fits_the_answer_and_keeps_the_secret(answer, verdict, words):
    feedback = check_answer("moves", disks=5, answer=answer)
    assert (feedback.verdict, bool(feedback)) == (verdict, False)
    assert words in feedback.message
    assert "31" not in feedback.message


def test_a_comma_typed_as_in_1_023_makes_no_crash():
    assert check_answer("moves", disks=10, answer=(1, 23)).verdict == "unclear"


@given(st.text() | st.integers() | st.floats() | st.none() | st.lists(st.text()))
def test_any_answer_gets_feedback(answer):
    set_language("ko")
    for question in ("waiting peg", "next line", "last line printed"):
        assert check_answer(question, answer=answer)._repr_html_().count("<script") == 0


@pytest.mark.parametrize("question", QUESTIONS)
def test_details_that_make_no_sense_get_a_clear_error(question):
    names = inspect.signature(QUESTIONS[question]).parameters
    with pytest.raises(ValueError, match="takes these values"):
        check_answer(question, answer=1, colour="red")
    for name in names:
        usual = {"disks": 3, "disk": 1, "first": "B", "start": "A:1", "goal": "B:1", "target": 3}
        details = {key: usual[key] for key in names if key in usual} | {name: "nonsense"}
        with pytest.raises(ValueError, match=r"nonsense|takes these values"):
            check_answer(question, answer=1, **details)


def test_a_size_may_be_given_as_text():
    assert check_answer("n after return", disks="2", answer=2)
    assert "wait" in check_answer("first disk", disks="3", answer=3).message
