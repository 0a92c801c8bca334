import pickle
from dataclasses import FrozenInstanceError
from datetime import datetime
from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st

from hanoi_edu import HanoiError, daily_challenge, min_moves, scramble, solve
from hanoi_edu.puzzle import VARIANTS, IllegalMove, legal_moves, make_move, read_position


@pytest.mark.parametrize(
    "text",
    [
        "A:3,1 B:2 C:",
        "a:3,1 b:2",
        " b : 2  A: 3 , 1 ",
        "A:3 1;B:2",
        "A:3,1B:2",
        "Ａ：３，１ Ｂ：２",
    ],
)
def test_ways_to_write_a_position(text):
    assert str(read_position(text)) == "A:3,1 B:2 C:"


def test_a_blue_disk_is_told_from_peg_b():
    position = read_position("a:2R,2B b:1b,1r", VARIANTS["two-colour"])
    assert str(position) == "A:2r,2b B:1b,1r C:"


@pytest.mark.parametrize(
    ("arguments", "variant", "message"),
    [
        (["A:3,1"], "classic", "disk 2 is missing"),
        (["A:2,1 B:1"], "classic", "Disk 1 is written too many times"),
        (["A:1,2"], "classic", "disk 2 is on top of the smaller disk 1"),
        (["A:2 A:1"], "classic", "Peg A is written twice"),
        (["A:2 D:1"], "classic", "no peg 'D'"),
        (["A:0"], "classic", "not a disk"),
        (["A:-1"], "classic", "not a disk"),
        (["A:1.5"], "classic", "not a disk"),
        (["A:99999999999"], "classic", "at most 1,000"),
        (["A:" + "1," * 10**6], "classic", "not a position"),
        (["A:1r"], "classic", "Only the two-colour"),
        (["A:1,1"], "two-colour", "Give disk 1 a colour"),
        (["A:1r,1r"], "two-colour", "1r is written too many times"),
        (["A:2,2,1"], "twin", "disk 1 is missing"),
        (["A:2,1", "C:3,2,1"], "classic", "same disks"),
        ([3, "cyclic"], "classic", 'variant="cyclic"'),
        ([3, 2], "classic", "not a position"),
        ([3], "five-pegs", "Choose one of: classic"),
        ([1000], "twin", "reaches size 6"),
    ],
)
def test_a_bad_task_says_what_is_wrong(arguments, variant, message):
    with pytest.raises(ValueError, match=message):
        solve(*arguments, variant=variant)


BAD_SIZES = [-1, 2.5, "2.5", 1001, 10**5000, float("nan"), float("inf"), True, None, "", "three"]


@pytest.mark.parametrize("index", range(len(BAD_SIZES)))
def test_a_bad_size_states_the_limits(index):
    with pytest.raises(ValueError, match="whole number from 0 to 1,000"):
        min_moves(BAD_SIZES[index])


@pytest.mark.parametrize("size", [3, "3", " 3\n", 3.0, "３", Fraction(6, 2)])
def test_ways_to_write_a_size(size):
    assert min_moves(size) == 7


@given(st.text("ABCDabcrx0123:, -.²٣\n", max_size=16) | st.text(), st.sampled_from(list(VARIANTS)))
def test_any_text_is_a_position_or_a_clear_error(text, name):
    try:
        position = read_position(text, VARIANTS[name])
    except HanoiError as error:
        assert len(str(error)) < 300
    else:
        assert read_position(str(position), VARIANTS[name]) == position


@given(st.integers(1, 30), st.text(), st.sampled_from(list(VARIANTS)))
def test_a_scramble_is_legal_unsolved_and_reads_back(disks, seed, name):
    position = scramble(disks, seed, variant=name)
    assert read_position(str(position).lower(), VARIANTS[name]) == position
    assert position.disks == disks
    assert position not in VARIANTS[name].goals(disks)


def test_the_daily_challenge_changes_at_midnight_utc():
    seoul = [datetime.fromisoformat(f"2030-01-02T{t}+09:00") for t in ("08:59", "09:00")]
    assert daily_challenge(seoul[0]) == daily_challenge("2030-01-01")
    assert daily_challenge(seoul[1]) == daily_challenge("2030-01-02") != daily_challenge(seoul[0])
    with pytest.raises(ValueError, match="not a date"):
        daily_challenge("tomorrow")


@pytest.mark.parametrize(
    ("move", "variant", "disk", "rule", "words"),
    [
        ("BA", "classic", None, "on-smaller", "Disk 2 cannot go on disk 1"),
        ("CA", "classic", None, "empty-peg", "Peg C is empty"),
        ("AA", "classic", None, "same-peg", "on peg A already"),
        ("AD", "classic", None, "no-such-peg", "A, B, C"),
        ("AC", "classic", 3, "not-on-top", "Disk 3 is not on top"),
        ("AC", "cyclic", None, "route", "only A → B"),
        ("AC", "adjacent", None, "route", "never straight"),
    ],
)
def test_an_illegal_move_names_its_rule(move, variant, disk, rule, words):
    with pytest.raises(IllegalMove, match=words) as caught:
        make_move(read_position("A:3,1 B:2"), *move, VARIANTS[variant], disk)
    assert pickle.loads(pickle.dumps(caught.value)).rule == rule


def test_positions_are_values():
    position = read_position("A:3,1 B:2")
    assert legal_moves(position) == [(1, "A", "B"), (1, "A", "C"), (2, "B", "C")]
    assert {make_move(make_move(position, "A", "C"), "C", "A")} == {position}
    with pytest.raises(FrozenInstanceError):
        position.stacks = ()
    with pytest.raises(ValueError, match="A, B, C"):
        position[0]


def test_seeds_keep_their_meaning_from_release_to_release():
    assert str(daily_challenge("2030-01-31")) == "A:2 B:5,3 C:4,1"
    assert str(scramble(6, "2학년")) == "A:6,5,4 B:2,1 C:3"
    assert str(scramble(3, 1, variant="two-colour")) == "A:3b,1r B: C:3r,2r,2b,1b"
