"""A game in progress outlives a reload. Every later release has to open VERSION_1."""

import json
from functools import partial

import pytest
from playwright.sync_api import expect

from hanoi_edu import daily_challenge
from hanoi_edu.classroom.embed import iframe, write_page
from hanoi_edu.widgets.board.game import read_game
from tests.browser.boards import BoardOnPage, embedded

VERSION_1 = json.loads("""{"version":1,"variant":"classic","start":"A:4,3,2,1 B: C:","goal":null,
"seed":null,"day":null,"log":"ab","at":1,"aided":false,"began":1896134280000,"ended":0}""")


@pytest.fixture
def play(page, tmp_path):
    page.clock.install(time="2030-01-31T23:00:00Z")
    page.clock.pause_at("2030-01-31T23:59:00Z")
    return partial(embedded, page, tmp_path)


def reload_with(page, text):
    """Reload a page of three disks, with this in the place of its stored game."""
    key = "hanoi-edu.game " + json.dumps(
        [page.evaluate("location.pathname"), -1, 0, "classic", "A:3,2,1 B: C:", None],
        separators=(",", ":"),
    )
    page.evaluate("([key, text]) => sessionStorage.setItem(key, text)", [key, text])
    page.reload()


def test_moves_time_and_help_survive_and_a_finished_game_does_not(play, page):
    board = play()
    board.control("disks").select_option("2")
    board.press("one-move", "one-move", "undo")
    page.clock.run_for(5000)
    page.reload()
    board.shows("A:2 B:1 C:")
    expect(board.figure("time")).to_have_text("Time: 0:05")
    board.press("redo")
    board.win()
    expect(board.status).to_contain_text("Solved with help in 3 moves.")
    page.reload()
    board.shows("A:2,1 B: C:")


def test_a_set_puzzle_resumes_until_the_teacher_replaces_it(play, page):
    board = play("A:3 B:2,1", "A:2,1 B:3")
    board.make(["BC"])
    page.reload()
    board.shows("A:3 B:2 C:1")
    board.press("more", "random", "one-move")
    position = board.position
    page.reload()
    board.shows(position)
    play("A:3 B:2,1", "C").shows("A:3 B:2,1 C:")


def test_two_frames_of_one_file_each_resume_their_own(page, tmp_path):
    course = tmp_path / "course.html"
    course.write_text(iframe(write_page(read_game(2), tmp_path)) * 2, encoding="utf-8")
    page.goto(course.as_uri())
    frames = [page.locator("iframe").nth(n).content_frame for n in range(2)]
    first, second = (BoardOnPage(page, frame.locator(".hanoi-board")) for frame in frames)
    first.make(["AB"])
    second.make(["AC"])
    page.reload()
    first.shows("A:2 B:1 C:")
    second.shows("A:2 B: C:1")


def test_a_daily_page_follows_the_players_date(play, page):
    board = play(daily=True)
    board.shows(daily_challenge("2030-01-31"))
    board.press("one-move")
    position = board.position
    page.clock.fast_forward(120_000)  # midnight does not take the game away
    page.reload()
    board.shows(position)
    expect(board.root).to_contain_text("Daily challenge, 2030-01-31")
    page.clock.fast_forward(3_600_000)
    page.reload()
    board.shows(daily_challenge("2030-02-01"))
    board.win()
    expect(board.figure("streak")).to_have_text("Streak: 1 day")
    expect(board.control("one-more")).to_be_hidden()


def test_version_1_opens_and_a_newer_one_is_left_alone(play, page):
    board = play(3)
    reload_with(page, json.dumps(VERSION_1))
    board.shows("A:4,3,2 B:1 C:")
    expect(board.figure("time")).to_have_text("Time: 1:00")
    reload_with(page, '{"version":2}')
    board.make(["AB"])
    board.shows("A:3,2 B:1 C:")
    assert page.evaluate("Object.values(sessionStorage)") == ['{"version":2}']


def test_a_damaged_game_is_passed_over(play, page):
    board = play(3)
    faults = [{"variant": "x"}, {"start": "A:1,4"}, {"start": 1}, {"goal": "D"}, {"at": -1}]
    faults += [{"log": None}, {"day": "x"}, {"seed": 1}, {"began": "x"}]
    for text in ["{", "null", *(json.dumps(VERSION_1 | fault) for fault in faults)]:
        reload_with(page, text)
        board.shows("A:3,2,1 B: C:")
