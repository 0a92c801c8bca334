"""The board's buttons keep still, and the printed iframe holds the board on a phone."""

import pytest
from playwright.sync_api import expect

from hanoi_edu import set_language
from hanoi_edu.classroom.embed import iframe, write_page
from hanoi_edu.puzzle import VARIANTS
from hanoi_edu.widgets.board.game import read_game
from tests.browser.boards import BoardOnPage, embedded

PLACES = """(root, selector) => [...root.querySelectorAll(selector)].map((control) => {
    const { x, y, width } = control.getBoundingClientRect();
    return [control.dataset.action ?? control.dataset.peg, ...[x, y, width].map(Math.round)];
})"""
BUTTONS = ".hanoi-controls button, .hanoi-board > .hanoi-panel button, [data-action=disks]"
SWAP = ("A:3 B:2,1", "A:2,1 B:3")


def watch(board, selector):
    """A function that fails if these controls have left their present places on the screen."""
    before = board.root.evaluate(PLACES, selector)
    assert before

    def kept_still():
        assert board.root.evaluate(PLACES, selector) == before

    return kept_still


@pytest.mark.parametrize(
    ("width", "language"), [(320, "en"), (390, "en"), (390, "ko"), (640, "ko"), (1366, "en")]
)
def test_no_button_moves_whatever_happens_in_the_game(page, tmp_path, width, language):
    set_language(language)
    page.set_viewport_size({"width": width, "height": 1100})
    board = embedded(page, tmp_path, 2)
    board.press("more")
    kept_still = watch(board, BUTTONS)
    for move in ["AC", "AC", "CB", "AC", "BC"]:  # a detour, a refusal and a win
        board.make([move])
        kept_still()
    for name in ["undo", "redo", "one-more", "hint", "solve", "restart", "random", "daily"]:
        board.press(name)
        kept_still()
    for variant in VARIANTS:
        board.control("variant").select_option(variant)
        board.make(["AC"])
        kept_still()


def test_the_pegs_keep_still_on_a_phone(page, tmp_path):
    page.set_viewport_size({"width": 390, "height": 664})
    board = embedded(page, tmp_path, 2)
    kept_still = watch(board, "[data-peg]")
    for move in ["AC", "AC", "CB", "AC", "BC"]:
        board.make([move])
        kept_still()


def test_nothing_moves_at_the_foot_of_a_page(page, tmp_path):
    page.set_viewport_size({"width": 390, "height": 664})
    board = embedded(page, tmp_path, 5, solved=True)
    board.press("list")
    page.evaluate("scrollTo(0, 9999)")
    kept_still = watch(board, ".hanoi-controls button, [data-action=later]")
    for name in ["later", "restart"]:  # a shorter page of moves, and then none
        board.press(name)
        kept_still()


@pytest.mark.parametrize("language", ["en", "ko"])
@pytest.mark.parametrize("puzzle", [(3,), (7,), (15,), SWAP], ids=str)
def test_the_printed_iframe_needs_no_scrolling_on_a_phone(page, tmp_path, language, puzzle):
    set_language(language)
    page.set_viewport_size({"width": 360, "height": 740})
    game = read_game(*puzzle)
    course = tmp_path / "course.html"
    course.write_text(iframe(write_page(game, tmp_path), game), encoding="utf-8")
    page.goto(course.as_uri())
    frame = page.locator("iframe").content_frame
    board = BoardOnPage(page, frame.locator(".hanoi-board"))
    board.press("one-move")
    expect(board.slider).to_be_visible()
    hidden = "e => [e.scrollWidth - innerWidth, e.scrollHeight - innerHeight]"
    assert frame.locator("html").evaluate(hidden) == [0, 0]


@pytest.mark.parametrize("width", [390, 1366])
def test_focus_mode_keeps_the_goal(page, tmp_path, width):
    page.set_viewport_size({"width": width, "height": 664})
    board = embedded(page, tmp_path, *SWAP)
    board.press("focus")
    for goal in board.root.get_by_text("Make the board match"), board.root.get_by_label(SWAP[1]):
        expect(goal).to_be_in_viewport(ratio=1)
        box, leave = goal.bounding_box(), board.control("focus").bounding_box()
        assert box["x"] + box["width"] <= leave["x"] or box["y"] >= leave["y"] + leave["height"]
    expect(board.peg("C")).to_be_in_viewport(ratio=1)
