"""The JavaScript rules, hints and scrambles, held to the Python ones."""

from itertools import product

import pytest

from hanoi_edu import daily_challenge, min_moves, scramble, set_language
from hanoi_edu.puzzle import VARIANTS, IllegalMove, make_move, read_puzzle, solve
from hanoi_edu.widgets.assets import script
from hanoi_edu.widgets.board.game import most_disks
from hanoi_edu.widgets.board.supplies import FOLDER, board_setup
from tests.browser import driving

PROBE = """
import { translator } from "BOARD/../browser/words.js";
import { brokenRule, format, goalsOf, parse, shifted, sizeOf } from "BOARD/rules.js";
import { dailyChallenge, scramble } from "BOARD/scramble.js";
import { refusalSentence } from "BOARD/sentences.js";
import { Timeline } from "BOARD/timeline.js";
window.probe = {
  solve({ variants }, name, start, goal) {
    const [variant, position] = [variants[name], parse(start)];
    const timeline = new Timeline(variant, position, goalsOf(variant, goal, sizeOf(position)));
    timeline.finish();
    return [timeline.steps[0].left, timeline.steps.map((step) => step.route).join("")];
  },
  move({ variants, catalogue }, name, start, route) {
    const [variant, position] = [variants[name], parse(start)];
    const rule = brokenRule(variant, position, route);
    if (!rule) return format(shifted(position, route));
    if (rule === "same-peg") return rule;
    return refusalSentence(variant, position, { route, rule }, translator(catalogue));
  },
  scramble: ({ variants }, name, disks, seed) => format(scramble(variants[name], disks, seed)),
  daily: ({ variants }, day) => format(dailyChallenge(variants.classic, day)),
};
"""


@pytest.fixture(scope="module")
def javascript(browser, tmp_path_factory):
    entry = tmp_path_factory.mktemp("probe") / "probe.js"
    entry.write_text(PROBE.replace("BOARD", FOLDER.as_posix()), encoding="utf-8")
    with driving.watched_page(browser) as page:
        page.add_script_tag(content=script(entry), type="module")
        page.wait_for_function("window.probe")
        call = "([name, setup, cases]) => cases.map((c) => probe[name](setup, ...c))"
        yield lambda name, cases: page.evaluate(call, [name, board_setup(), list(map(list, cases))])


@pytest.mark.parametrize("name", VARIANTS)
def test_hints_follow_a_shortest_solution_from_any_position(javascript, name):
    variant = VARIANTS[name]
    cases = [(name, str(variant.start(most_disks(variant))), None)]
    for seed in range(36):
        disks = 1 + seed % (12 if name == "classic" else 3)
        start, other = (str(scramble(disks, s, variant=name)) for s in (seed, -seed - 1))
        other = str(solve(other, variant=name).position_after(seed % 2))
        cases += [(name, start, goal) for goal in (None, "B", other)]
    if name == "classic":
        cases.append((name, "A:3 B:2,1 C:", "A:2,1 B:3 C:"))  # the largest disk moves twice
    for (_, start, goal), (left, pegs) in zip(cases, javascript("solve", cases), strict=True):
        assert left == len(pegs) // 2 == min_moves(start, goal, variant=name), (start, goal)
        _, position, goals = read_puzzle(start, goal, name)
        for source, target in zip(pegs[::2], pegs[1::2], strict=True):
            position = make_move(position, source, target, variant)
        assert position in goals


@pytest.mark.parametrize("language", ["en", "ko"])
def test_every_move_is_judged_and_explained_alike(javascript, language):
    set_language(language)
    cases, expected = [], []
    for variant, seed in product(VARIANTS.values(), range(20)):
        position = scramble(1 + seed % 4, seed, variant=variant.name)
        for source, target in product(variant.pegs, repeat=2):
            cases.append((variant.name, str(position), source + target))
            try:
                expected.append(str(make_move(position, source, target, variant)))
            except IllegalMove as error:
                expected.append(error.rule if error.rule == "same-peg" else str(error))
    assert javascript("move", cases) == expected


def test_seeds_and_days_give_the_same_positions(javascript):
    cases = list(product(VARIANTS, (1, 5, 15), ["", "-1", "3반 🙂", *map(str, range(20))]))
    assert javascript("scramble", cases) == [str(scramble(n, s, variant=v)) for v, n, s in cases]
    days = [(f"2028-02-{day:02}",) for day in range(1, 30)]
    assert javascript("daily", days) == [str(daily_challenge(*day)) for day in days]
