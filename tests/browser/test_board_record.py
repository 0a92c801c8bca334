"""What the browser remembers. Every later release has to open VERSION_1."""

import json
from functools import partial

import pytest
from playwright.sync_api import expect

from hanoi_edu import daily_challenge
from tests.browser.boards import embedded

KEY = "hanoi-edu.board"
VERSION_1 = """{"version":1,"sizes":{"classic":2,"twin":4},
"best":{"classic 2":{"moves":5,"milliseconds":61000}},
"daily":{"day":"2030-01-30","streak":6,"best":{"moves":30,"milliseconds":45000}}}"""


@pytest.fixture
def play(page, tmp_path):
    page.clock.install(time="2030-01-31T23:00:00Z")
    page.clock.pause_at("2030-01-31T23:59:00Z")
    return partial(embedded, page, tmp_path)


def store(play, text):
    play(1).page.evaluate("([key, text]) => localStorage.setItem(key, text)", [KEY, text])


def stored(page):
    return page.evaluate("key => localStorage.getItem(key)", KEY)


def test_version_1_opens_and_only_better_unaided_wins_replace_a_best(play, page):
    store(play, VERSION_1)
    board = play()
    board.shows("A:2,1 B: C:")
    expect(board.figure("best")).to_have_text("Best: 5 moves in 1:01")
    board.press("hint")
    board.keys("Escape")
    board.win()
    play(2, solved=True).slider.fill("3")
    play("A:2 B:1").win()
    board = play(2)
    board.make(["AB", "BA"] * 2)
    board.win()
    assert json.loads(stored(page)) == json.loads(VERSION_1)
    board.press("restart")
    board.win()
    expect(board.figure("best")).to_have_text("Best: 3 moves in 0:00")
    board.control("disks").select_option("6")
    play().shows("A:6,5,4,3,2,1 B: C:")
    play(variant="twin").shows("A:4,3,2,1 B: C:4,3,2,1")


def test_the_streak_counts_one_unaided_win_a_day(play, page):
    store(play, VERSION_1)
    board = play(3)
    board.press("more", "daily", "one-move")
    board.win()
    expect(board.figure("streak")).to_have_text("Streak: 6 days")
    for _ in range(2):
        board.press("restart")
        board.shows(daily_challenge("2030-01-31"))
        board.win()
        expect(board.figure("streak")).to_have_text("Streak: 7 days")
    page.clock.fast_forward(60_000)  # midnight
    board.press("daily")
    board.shows(daily_challenge("2030-02-01"))
    page.clock.fast_forward(86_400_000)  # a day is missed
    board.press("daily")
    expect(board.figure("streak")).to_be_hidden()
    board.win()
    expect(board.figure("streak")).to_have_text("Streak: 1 day")


def test_a_newer_record_is_left_as_it_is(play, page):
    newer = '{"version":2,"sizes":{"classic":9},"medals":[]}'
    store(play, newer)
    board = play()
    board.win()
    expect(board.figure("best")).to_contain_text("7 moves")
    assert stored(page) == newer


def test_damaged_or_full_storage_never_stops_play(play, page):
    wrong = {"sizes": {"classic": "x"}, "best": {"classic 3": None}, "daily": {"day": 1}}
    for text in ["{", "null", '"text"', "[1]", json.dumps({"version": 1, **wrong})]:
        store(play, text)
        play().win()
        assert json.loads(stored(page))["best"] == {"classic 3": {"moves": 7, "milliseconds": 0}}
    page.add_init_script("Storage.prototype.setItem = () => { throw new Error('full'); }")
    board = play(1)
    board.win()
    expect(board.figure("best")).to_contain_text("1 move")
