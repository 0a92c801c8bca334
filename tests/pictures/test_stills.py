"""The board, the scenes and the map, read back from their SVG."""

import math
import re
from itertools import pairwise, product
from xml.etree import ElementTree

import pytest

from hanoi_edu import play, position_map, show_position, show_rules, show_steps, solve
from hanoi_edu.pictures.board import board_svg
from hanoi_edu.pictures.position_map import place
from hanoi_edu.puzzle import legal_moves, read_position
from hanoi_edu.puzzle.position import from_homes


def elements(markup, attribute, value=None):
    everything = ElementTree.fromstring(markup).iter()
    return [e for e in everything if attribute in e.attrib and value in (None, e.get(attribute))]


def points(markup, kind):
    return (
        next(e for e in elements(markup, "class", kind) if "points" in e.attrib)
        .get("points")
        .split()
    )


def test_disks_are_drawn_on_their_pegs_in_order():
    drawn = elements(board_svg(read_position("A:4,1 C:3,2")), "data-disk")
    x, y, width = (
        {int(e.get("data-disk")): float(e.get(k)) for e in drawn} for k in ("x", "y", "width")
    )
    centre = {disk: x[disk] + width[disk] / 2 for disk in x}
    assert centre[4] == centre[1] < centre[3] == centre[2]
    assert y[1] == y[2] < y[3] == y[4]
    assert width[1] < width[2] < width[3] < width[4]


def test_notes_stay_text():
    markup = board_svg(read_position("A:1"), notes={"A": "<script>&"})
    assert "<script>&" in "".join(ElementTree.fromstring(markup).itertext())


def test_a_move_is_judged():
    assert not elements(show_position(3, "a", "c").html, "class", "cross")
    assert "A:3,2 B: C:1" in repr(show_position(3, "a", "c"))
    assert elements(show_position(3, "A", "C", variant="cyclic").html, "class", "cross")
    assert len(elements(show_rules().html, "class", "cross")) == 2


def test_the_three_steps_show_the_positions_on_the_way():
    labels = [e.get("aria-label") for e in elements(show_steps(3, "B", "A").html, "aria-label")]
    assert labels == ["A: B:3,2,1 C:", "A: B:3 C:2,1", "A:3 B: C:2,1"]


@pytest.mark.parametrize("disks", range(1, 7))
def test_the_map_has_every_position_and_every_move(disks):
    markup = position_map(disks).html
    assert len(set(re.findall(r"<title>(.*?)</title>", markup))) == 3**disks
    assert elements(markup, "class", "moves")[0].get("d").count("M") == 3 * (3**disks - 1) // 2
    assert len(points(markup, "shortest")) == 2**disks


def test_on_the_map_every_move_is_one_step_and_the_solution_is_straight():
    positions = [from_homes(homes) for homes in product("ABC", repeat=4)]
    steps = [
        math.dist(place(here), place(here.shifted(move.source, move.target)))
        for here in positions
        for move in legal_moves(here)
    ]
    assert max(steps) == pytest.approx(min(steps), rel=0.01)
    path = [place(solve(4).position_after(k)) for k in range(16)]
    assert sum(math.dist(a, b) for a, b in pairwise(path)) == pytest.approx(
        math.dist(path[0], path[-1])
    )


def test_a_boards_game_is_drawn_on_the_map():
    board = play(2)
    board.move("A", "C")
    board.move("C", "B")
    markup = position_map(board).html
    game, best = points(markup, "game"), points(markup, "shortest")
    assert (game[0], game[2]) == (best[0], best[1])
    assert game[1] not in best


@pytest.mark.parametrize(
    ("call", "words"),
    [
        (lambda: position_map(7), "1 to 6"),
        (lambda: position_map(2, variant="twin"), "classic, cyclic, adjacent"),
        (lambda: position_map(2, moves=["AC", "AC"]), "smaller one"),
        (lambda: position_map(2, moves=7), "list of pairs"),
        (lambda: position_map(2, moves=solve(64)), "empty"),
        (lambda: show_position(100), "0 to 64"),
        (lambda: show_position(3, "A"), "two pegs"),
        (lambda: show_steps(1), "2 to 64"),
        (lambda: show_steps(3, "A", "a"), "different pegs"),
    ],
)
def test_bad_input(call, words):
    with pytest.raises(ValueError, match=words):
        call()
