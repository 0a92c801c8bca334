"""The board's Python half, with no browser."""

import asyncio
import json
from unittest.mock import Mock
from xml.etree import ElementTree

import ipywidgets
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from hanoi_edu import HanoiError, Move, daily_challenge, play, scramble, set_language, solve
from hanoi_edu.puzzle import VARIANTS, IllegalMove, legal_moves, make_move


def from_browser(board, **changes):
    """What the browser would send after changing the game."""
    return {"_game": {**board._game, **changes}}


def messages_of(board):
    sent = []
    board.comm = Mock(board.comm, kernel=True)  # ipywidgets 7 sends only if there is a kernel
    board._send = lambda message, buffers=None: sent.append(message)
    return sent


def test_moves_undo_and_restart():
    board = play(2)
    for source, target in ["ab", "AC", "BC"]:
        board.move(source, target)
    assert board.moves == [Move(1, "A", "B"), Move(2, "A", "C"), Move(1, "B", "C")]
    assert (board.position, board.move_count, board.won) == ("A: B: C:2,1", 3, True)
    board.undo()
    assert (board.position, len(board.moves), board.won) == ("A: B:1 C:2", 2, False)
    board.restart()
    board.undo()
    assert repr(board) == "<Board (classic) A:2,1 B: C:, 0 moves>"


@pytest.mark.parametrize(
    ("move", "rule"),
    [("CA", "empty-peg"), ("AA", "same-peg"), ("AB", "on-smaller"), ("AC", "route")],
)
def test_an_illegal_move_changes_nothing(move, rule):
    board = play("A:2 B:1", variant="cyclic")
    with pytest.raises(IllegalMove) as raised:
        board.move(*move)
    assert (raised.value.rule, board.position, board.moves) == (rule, "A:2 B:1 C:", [])


@settings(max_examples=25)
@given(st.sampled_from(list(VARIANTS.values())), st.lists(st.integers(-1, 5), max_size=25))
def test_any_game_agrees_with_the_rules(variant, choices):
    board, positions, moves = play(3, variant=variant.name), [variant.start(3)], []
    for choice in choices:
        if choice < 0:
            board.undo()
            positions, moves = positions[:-1] or positions, moves[:-1]
        else:
            legal = legal_moves(positions[-1], variant)
            moves.append(legal[choice % len(legal)])
            positions.append(make_move(positions[-1], *moves[-1][1:], variant))
            board.move(*moves[-1][1:])
        assert (board.position, board.moves) == (str(positions[-1]), moves)


def test_starts_and_goals():
    assert play().start == play("3").start == play(3.0).start == "A:3,2,1 B: C:"
    assert play("b:2 a:1", "c").goal == "C"
    assert play(goal="b:2 c:1").start == "A:2,1 B: C:"
    assert play(6, seed=7, variant="twin").start == str(scramble(6, 7, variant="twin"))
    assert play(daily=True).start == str(daily_challenge())
    assert play("C:1").won
    assert play(2, variant="Two Color").variant == "two-colour"


def test_a_new_size_keeps_the_seed_and_the_goal_peg():
    board = play(3, "B", seed="class 2")
    board.disks = "5"
    assert (board.disks, board.start, board.goal) == (5, str(scramble(5, "class 2")), "B")
    board = play("B:2,1", "A:2 C:1")
    board.disks = 1
    assert (board.start, board.goal) == ("A:1 B: C:", None)


def test_it_links_to_a_slider_both_ways():
    board, slider = play(3), ipywidgets.IntSlider(4, min=1, max=15)
    ipywidgets.link((slider, "value"), (board, "disks"))
    assert board.position == "A:4,3,2,1 B: C:"
    board.set_state(from_browser(board, start="A:2,1 B: C:"))
    assert slider.value == 2


@pytest.mark.parametrize("name", ["position", "move_count", "moves"])
def test_every_observer_sees_one_consistent_game(name):
    board, seen = play(2), []
    board.observe(lambda _: seen.append((board.position, board.move_count, board.moves)), name)
    board.move("A", "B")
    derived = {"position": "A: B:1 C:2", "move_count": 2}
    board.set_state({**derived, **from_browser(board, log="ab", at=2)})
    first, second = Move(1, "A", "B"), Move(2, "A", "C")
    assert seen == [("A:2 B:1 C:", 1, [first]), ("A: B:1 C:2", 2, [first, second])]


def test_a_browser_move_that_crossed_a_change_from_python_is_dropped():
    board = play(3)
    late = {**from_browser(board, log="a", at=1), "move_count": 1, "speed": 2}
    board.disks = 5
    board.set_state(late)
    assert (board.position, board.move_count, board.speed) == ("A:5,4,3,2,1 B: C:", 0, 2)


def test_a_move_from_python_counts_as_help_until_a_restart():
    """The browser keeps a win out of its record if the game that it was sent is `aided`."""
    board = play(2)
    board.set_state(from_browser(board, log="a", at=1))
    sent = messages_of(board)
    board.undo()
    board.move("A", "B")
    board.undo()
    board.restart()
    assert [message["state"]["_game"]["aided"] for message in sent] == [False, True, True, False]


def test_a_long_game_is_followed_in_short_messages():
    board = play(15, solved=True)
    assert (board.move_count, board.won) == (0, False)
    for at in (32_767, 256, 20_001):
        board.set_state(from_browser(board, at=at))
        assert board.moves == solve(15)[:at]
        assert board.position == str(solve(15).position_after(at))
    sent = messages_of(board)
    board.undo()
    assert [len(json.dumps(message)) < 1000 for message in sent] == [True]


def test_a_loop_of_moves_sends_few_messages_and_always_the_last(monkeypatch):
    monkeypatch.setattr("hanoi_edu.widgets.board.pacing.monotonic", lambda: 1000.0)
    loop = asyncio.new_event_loop()
    later = []
    monkeypatch.setattr(loop, "call_soon", later.append)
    monkeypatch.setattr(asyncio, "get_running_loop", lambda: loop)
    board = play(9)
    sent = messages_of(board)
    for move in solve(9):
        board.move(move.source, move.target)
    for callback in later:
        callback()
    loop.close()
    assert len(sent) <= 6
    last = sent[-1]["state"]
    assert (last["won"], len(last["_past"] + last["_game"]["log"])) == (True, 511)


@pytest.mark.parametrize(
    ("arguments", "cure"),
    [
        *[({"start": bad}, "from 1 to 15") for bad in (0, -1, 16, 100, 2.5, "three", print, "A:")],
        ({"start": str(scramble(16, 1))}, "from 1 to 15"),
        ({"start": 10, "variant": "four-pegs"}, "from 1 to 9"),
        ({"start": 11, "variant": "adjacent"}, "from 1 to 10"),
        ({"start": 6, "variant": "two-colour"}, "from 1 to 5"),
        ({"start": 7, "variant": "twin"}, "from 1 to 6"),
        ({"start": 3, "goal": "D"}, "no peg"),
        ({"start": 3, "goal": "C:2,1"}, "same disks"),
        ({"variant": "hard"}, "Choose one of"),
        ({"helpers": "False"}, "helpers=True or helpers=False"),
        ({"start": 3, "daily": True}, "Leave out"),
        ({"start": "A:1", "seed": 1}, "number of disks, or no seed"),
        *[({"seed": bad}, "whole number, or a text") for bad in (print, 10**5000, "x" * 101)],
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_bad_arguments_give_the_cure(arguments, cure):
    with pytest.raises(HanoiError, match=cure):
        play(**arguments)


@pytest.mark.parametrize(("name", "bad"), [("disks", 16), ("speed", 3), ("helpers", "no")])
def test_a_bad_setting_leaves_the_game_alone(name, bad):
    board = play(2)
    board.move("A", "B")
    with pytest.raises(HanoiError):
        setattr(board, name, bad)
    assert (board.disks, board.speed, board.helpers, board.move_count) == (2, 1, True, 1)


VALUES = st.none() | st.integers() | st.floats() | st.text("ABCd:,123r ：", max_size=12)


@settings(max_examples=150)
@given(VALUES, VALUES, st.none() | st.text(max_size=4))
def test_any_arguments_give_a_board_or_a_plain_error(start, goal, seed):
    try:
        board = play(start, goal, seed=seed)
    except HanoiError as error:
        assert len(str(error)) < 300
    else:
        assert board.won == (not solve(board.start, board.goal))
        board.close()


def test_a_still_picture_stands_in_for_the_widget():
    set_language("ko")
    board = play(2)
    board.move("A", "C")
    data, _ = board._repr_mimebundle_()
    assert ElementTree.fromstring(data["image/svg+xml"]).get("aria-label") == "A:2 B: C:1"
    assert data["text/plain"] == "<Board (classic) A:2 B: C:1, 이동 1번>"
