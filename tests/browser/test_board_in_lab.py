"""The board in a real JupyterLab, with a kernel behind it."""

from playwright.sync_api import expect

from hanoi_edu import solve
from tests.browser.boards import BoardOnPage
from tests.browser.driving import serious_findings, watched_page

SET_UP = """
from ipywidgets import IntSlider, Label, dlink, jslink, link
from hanoi_edu import play, solve
board, other = play(3), play(2)
slider, quick, label = IntSlider(3, min=1, max=15), IntSlider(2, min=1, max=20), Label()
link((slider, "value"), (board, "disks"))
jslink((quick, "value"), (other, "disks"))
dlink((board, "moves"), (label, "value"), lambda moves: f"Python has {len(moves)}")
for widget in (label, slider, quick):
    display(widget)
"""


def test_playing_and_linking(browser, server):
    tall = {"viewport": {"width": 1200, "height": 2000}, "has_touch": True}
    with watched_page(browser, **tall) as page:
        notebook = server.notebook(page, SET_UP, "board", "other", "board")
        board, other, twin = boards_on(page)
        board.peg("A").tap()
        board.peg("C").tap()
        board.drag("A", "B")
        for key in ["ArrowRight", "ArrowUp", "ArrowLeft", "ArrowDown", *"abddmx"]:
            page.keyboard.press(key)
        board.shows("A:3 B:2,1 C:")
        page.keyboard.type("13212313")
        twin.shows(board.position)
        other.shows("A:2,1 B: C:")
        expect(page.locator(".jp-Notebook .jp-CodeCell")).to_have_count(4)
        expect(board.root).to_be_focused()
        expect(page.get_by_text("Python has 7")).to_be_visible()
        assert notebook.python("print(board.won, board.moves == list(solve(3)))") == "True True"

        notebook.python("slider.value = 10\nfor m in solve(10)[:766]: board.move(*m[1:])")
        board.shows(solve(10).position_after(766))
        board.make(solve(10)[766:770])  # past the end of a block of the log
        expect(page.get_by_text("Python has 770")).to_be_visible()
        board.press("undo")
        expect(page.get_by_text("Python has 769")).to_be_visible()

        readouts = page.locator(".widget-readout")
        readouts.last.fill("4")
        readouts.last.press("Enter")
        other.shows("A:4,3,2,1 B: C:")
        other.control("disks").select_option("5")
        expect(readouts.last).to_have_text("5")
        notebook.python("other.helpers = False")
        expect(other.control("hint")).to_be_hidden()

        notebook.command("docmanager:save")
        page.reload()
        notebook.ready()
        board, other, twin = boards_on(page)
        other.shows("A:5,4,3,2,1 B: C:")
        other.press("more", "original")
        other.shows("A:2,1 B: C:")
        twin.press("redo")
        board.shows(solve(10).position_after(770))
        board.control("disks").select_option("2")
        expect(readouts.first).to_have_text("2")

        notebook.dark()
        expect(board.root).to_have_css("color-scheme", "dark")
        assert serious_findings(page, ".hanoi-board") == []

        board.control("disks").select_option("10")
        board.press("solve")
        board.root.evaluate("root => (window.removed = root)")
        notebook.command("notebook:clear-all-cell-outputs")
        last = page.evaluate("removed.textContent")
        page.wait_for_timeout(1500)  # longer than a move, and than a tick of the clock
        assert page.evaluate("removed.textContent") == last
        server.reset(page)


def boards_on(page):
    roots = page.locator(".hanoi-board")
    expect(roots).to_have_count(3)
    return [BoardOnPage(page, root) for root in roots.all()]
