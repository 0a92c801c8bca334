"""The one-file board, opened from disk and played."""

from functools import partial

import pytest
from playwright.sync_api import expect

from hanoi_edu import scramble, set_language, solve
from hanoi_edu.classroom.embed import iframe, write_page
from hanoi_edu.puzzle import VARIANTS
from hanoi_edu.widgets.board.game import read_game
from tests.browser.boards import BoardOnPage, embedded
from tests.browser.driving import serious_findings, watched_page

COUNT_TIMERS = """
    window.timers = new Set();
    const [start, stop] = [setTimeout, clearTimeout];
    window.setTimeout = (work, delay) => {
        const id = start(() => { timers.delete(id); work(); }, delay);
        timers.add(id);
        return id;
    };
    window.clearTimeout = (id) => { timers.delete(id); stop(id); };
"""


@pytest.fixture
def play(page, tmp_path):
    return partial(embedded, page, tmp_path)


@pytest.fixture
def clock(page):
    page.clock.install(time="2030-01-31T12:00:00Z")
    page.clock.pause_at("2030-01-31T13:00:00Z")
    return page.clock


def test_mouse(play):
    board = play(2)
    board.drag("A", "B")
    board.shows("A:2 B:1 C:")
    board.drag("A", "B")
    expect(board.status).to_contain_text("Disk 2 cannot go on disk 1")
    board.shows("A:2 B:1 C:")
    board.drag("A", "A")
    expect(board.held).to_have_count(0)
    for peg in "CAAAC":  # an empty peg, a disk lifted and put back, and a move
        board.peg(peg).click()
    board.peg("B").dispatch_event("click")  # as a screen reader does
    board.peg("C").dispatch_event("click")
    expect(board.status).to_have_text("Solved in 3 moves! That is the fewest possible.")
    board.press("one-more")
    board.shows("A:3,2,1 B: C:")
    expect(board.root).to_be_focused()


def test_keyboard(play):
    board = play(3, variant="four-pegs")
    board.keys("ArrowLeft", "ArrowUp", *["ArrowRight"] * 5, "ArrowDown")
    board.shows("A:3,2 B: C: D:1")
    board.keys("1", "ArrowRight")
    expect(board.held).to_have_text("2")
    expect(board.root.locator(".hanoi-unseen")).to_have_text("Peg B, empty")
    board.keys("Escape", "ArrowDown")
    expect(board.held).to_have_count(0)
    board.keys("1", "2", "4", "ArrowLeft", "Enter")
    board.shows("A:3 B:2 C:1 D:")
    expect(board.status).to_have_text("Move 3: disk 1 from D to C.")
    board.keys("Control+z", "PageUp", "PageDown")
    board.shows("A:3 B:2 C: D:1")


def test_keys_typed_in_a_menu_stay_in_the_menu(play, page):
    board = play(3)
    board.control("disks").focus()
    page.keyboard.type("12")
    expect(board.control("disks")).to_have_value("12")
    board.make(["AB"])
    board.control("speed").focus()
    for key in ["2", "Control+z", "Escape"]:
        page.keyboard.press(key)
    expect(board.control("speed")).to_have_value("2")
    expect(board.control("speed")).to_be_focused()
    expect(board.figure("moves")).to_have_text("Moves: 1")


def test_a_hinted_move_can_be_made_in_every_usual_way(play):
    board = play(3)
    ways = [
        lambda *pegs: [board.peg(peg).click() for peg in pegs],
        lambda *pegs: [board.peg(peg).dispatch_event("click") for peg in pegs],
        lambda source, target: board.peg(target).click(),
        lambda source, target: board.make([source + target]),
        board.drag,
    ]
    for made, (way, move) in enumerate(zip(ways, solve(3), strict=False), 1):
        board.press("hint")
        way(move.source, move.target)
        board.shows(solve(3).position_after(made))
    board.press("hint")
    board.peg("B").click(click_count=2)  # taken, and put back
    expect(board.held).to_have_count(0)


@pytest.mark.parametrize("puzzle", [("A:2 B:1", None), ("A:2,1", "A:2 B:1"), ("B:2,1", "A")])
def test_a_teachers_puzzle_is_never_lost(play, puzzle):
    board = play(*puzzle)
    start = board.position
    board.make(solve(*puzzle))
    expect(board.status).to_contain_text("Solved")
    expect(board.control("one-more")).to_be_hidden()
    board.control("disks").select_option("4")
    board.press("more", "original")
    board.shows(start)
    board.make(solve(*puzzle))
    expect(board.status).to_contain_text("That is the fewest possible.")


def test_one_more_disk_keeps_the_seed_and_the_goal_peg(play):
    board = play(2, "B", seed="class 2")
    board.win(goal="B")
    board.press("one-more")
    board.shows(scramble(3, "class 2"))
    expect(board.root).to_contain_text("Move all the disks to peg B.")


def test_touch_on_a_narrow_dark_screen_in_korean(browser, tmp_path):
    set_language("ko")
    phone = {"viewport": {"width": 360, "height": 640}, "has_touch": True, "color_scheme": "dark"}
    with watched_page(browser, **phone) as page:
        board = embedded(page, tmp_path, 2)
        for peg in "ACCBACBC":
            board.peg(peg).tap()
        expect(board.status).to_have_text("4번 만에 풀었습니다! 최소 이동 횟수는 3번입니다.")
        board.press("more", "list")
        assert page.evaluate("document.documentElement.scrollWidth") == 360
        expect(board.root).to_have_css("color-scheme", "dark")
        assert serious_findings(page, "html") == []


def test_disks_travel_and_fast_input_is_never_lost(play, page):
    board = play(5)
    moving = """(root, keys) => {
        for (const key of keys) root.dispatchEvent(new KeyboardEvent("keydown", { key }));
        return [root.dataset.position, root.getAnimations({ subtree: true }).length > 0];
    }"""
    keys = "".join(m.source + m.target for m in solve(5)).translate(str.maketrans("ABC", "123"))
    assert board.root.evaluate(moving, keys) == ["A: B: C:5,4,3,2,1", True]
    page.wait_for_function("document.getAnimations().length === 0")
    peg = board.peg("C").bounding_box()
    boxes = [board.root.locator(f'[data-disk="{n}"]').bounding_box() for n in range(1, 6)]
    assert [b["x"] + b["width"] / 2 for b in boxes] == pytest.approx(
        [peg["x"] + peg["width"] / 2] * 5, abs=1
    )
    assert boxes == sorted(boxes, key=lambda box: box["y"])
    page.emulate_media(reduced_motion="reduce")
    assert board.root.evaluate(moving, "31") == ["A:1 B: C:5,4,3,2", False]


def test_figures_timeline_and_move_list(play, page, clock):
    board = play(3)
    board.keys("1", "1")
    clock.run_for(60_000)
    expect(board.figure("moves")).to_be_hidden()
    board.make(["AC"])
    expect(board.figure("path")).to_have_text("✓ On a shortest path")
    clock.run_for(65_000)
    board.make(["CB", "BC"])
    expect(board.figure("efficiency")).to_have_text("Efficiency: 77%")  # 7 of 9
    board.win()
    clock.run_for(60_000)
    expect(board.figure("time")).to_have_text("Time: 1:05")
    expect(board.figure("path")).to_have_text("▲ 1 detour")
    expect(board.status).to_have_text("Solved in 9 moves! The fewest possible is 7.")
    board.press("list", "more")
    expect(board.root.locator(".hanoi-track path")).to_have_attribute("d", "M0.2222 0v1")
    clock.resume()  # axe-core needs its timers
    assert serious_findings(page, "html") == []
    board.root.get_by_label("A detour.").click()
    board.shows("A:3,2 B:1 C:")
    board.press("redo", "undo", "undo")
    board.make(["AB"])  # replaces what was undone
    expect(board.control("redo")).to_be_disabled()
    board.press("restart")
    board.shows("A:3,2,1 B: C:")
    expect(board.slider).to_be_hidden()


def test_helpers_work_from_wherever_the_board_stands(play, clock):
    board = play(3)
    board.make(["AB", "AC"])
    rest = solve("A:3 B:1 C:2")
    board.press("hint")
    expect(board.held).to_have_text("1")
    expect(board.status).to_have_text(f"Hint: put disk 1 on peg {rest[0].target}.")
    board.press("one-move")
    board.shows(rest.position_after(1))
    board.control("speed").select_option("0.5")
    board.press("solve")
    clock.run_for(1700)
    expect(board.control("solve")).to_have_text("Pause")
    board.press("solve")
    clock.run_for(10_000)
    board.shows(rest.position_after(3))
    board.control("speed").select_option("4")
    board.press("solve")
    clock.run_for(200 * len(rest))
    expect(board.status).to_contain_text(f"Solved with help in {2 + len(rest)} moves.")
    board.press("replay")
    clock.run_for(450)
    board.keys("2")  # taking a disk stops the replay
    clock.run_for(10_000)
    board.shows("A:3 B:1 C:2")
    expect(play(3, helpers=False).root.get_by_role("button", name="Hint")).to_have_count(0)


def test_each_variant_shows_its_rule_and_can_be_won(play):
    board = play(2)
    board.press("more")
    for name, variant in VARIANTS.items():
        board.control("variant").select_option(name)
        expect(board.root).to_contain_text(variant.rule)
        board.shows(variant.start(2))
        board.win(variant=name)
        expect(board.status).to_contain_text("That is the fewest possible.")
    expect(board.control("disks").locator("option")).to_have_count(6)


def test_a_seed_is_text_and_gives_the_start_that_python_gives(play):
    board = play(4, "A:2 B:4,1 C:3")
    expect(board.root.locator(".hanoi-goal-picture").get_by_label("A:2 B:4,1 C:3")).to_be_visible()
    board.press("more", "random")
    board.shows(scramble(4, board.control("seed").input_value()))
    board.control("seed").fill("<b>12</b>")
    board.control("seed").press("Enter")
    board.shows(scramble(4, "<b>12</b>"))
    expect(board.root).to_contain_text("Seed <b>12</b>")
    board.press("usual")
    board.shows("A:4,3,2,1 B: C:")


def test_a_long_game_adds_no_elements(play):
    board = play(15)
    elements = board.root.locator("*").count()
    board.press("solve", "solve", "list")
    board.control("go-to").fill("20001")
    board.control("go-to").press("Enter")
    board.shows(solve(15).position_after(20_001))
    board.press("earlier")
    board.root.get_by_label("Move 20,000:").click()
    board.shows(solve(15).position_after(20_000))
    board.slider.fill("32767")
    expect(board.status).to_contain_text("32,767 moves")
    assert board.root.locator("*").count() == elements


def test_focus_mode_enlarges_the_pegs_and_hides_the_buttons(play):
    board = play(5)
    small = board.peg("A").bounding_box()["width"]
    board.press("focus")
    assert board.peg("A").bounding_box()["width"] > 1.8 * small
    expect(board.control("undo")).to_be_hidden()
    board.keys("1", "3", "1", "Escape")
    expect(board.control("undo")).to_be_hidden()
    board.keys("Escape")
    expect(board.control("undo")).to_be_enabled()
    expect(board.control("undo")).to_be_visible()


def test_a_removed_board_leaves_no_timer(play, page):
    page.add_init_script(COUNT_TIMERS)
    board = play(10)
    board.press("solve")
    assert page.evaluate("timers.size") == 2  # the clock and the next move
    board.root.evaluate("root => root.remove()")
    page.wait_for_function("timers.size === 0")


def test_two_iframes_are_independent_even_in_a_sandbox(page, tmp_path):
    snippet = iframe(write_page(read_game(1), tmp_path))
    sandboxed = snippet.replace("<iframe", '<iframe sandbox="allow-scripts"')  # it has no storage
    (tmp_path / "course.html").write_text(snippet + sandboxed, encoding="utf-8")
    page.goto((tmp_path / "course.html").as_uri())
    frames = [page.locator("iframe").nth(n).content_frame for n in range(2)]
    first, second = (BoardOnPage(page, frame.locator(".hanoi-board")) for frame in frames)
    second.win()
    expect(second.figure("best")).to_contain_text("1 move")
    first.shows("A:1 B: C:")
    first.press("focus")
    page.wait_for_function("document.fullscreenElement")
    first.press("focus")
    page.wait_for_function("!document.fullscreenElement")


def test_without_scripts_a_picture_shows(browser, tmp_path):
    with watched_page(browser, java_script_enabled=False) as page:
        page.goto(write_page(read_game("B:2 C:1"), tmp_path).as_uri())
        expect(page.get_by_role("img", name="A: B:2 C:1")).to_be_visible()
