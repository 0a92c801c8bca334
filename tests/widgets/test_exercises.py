from itertools import permutations

import pytest

from hanoi_edu import binary_counter, calculator, count_table, reorder_lines, set_language
from hanoi_edu.widgets.reorder import SHUFFLED, judged
from tests.support import ROOT


def test_of_all_720_orders_only_the_lessons_is_right():
    program = (ROOT / "notebooks/programs/hanoi.py").read_text("utf-8").splitlines()[:6]
    assert [order for order in map(list, permutations(SHUFFLED)) if judged(order)[0]] == [program]


def test_only_the_given_lines_can_be_run():
    exercise = reorder_lines()
    exercise.lines = ["import os"]
    assert exercise.lines == list(SHUFFLED)


def test_the_calculator_is_exact_and_follows_its_controls():
    shown = calculator()
    years, rest = divmod(2**64 - 1, 36525 * 864)
    assert f"{years:,} years {rest // 86_400} days" in repr(shown)
    assert "about 42 × the age" in repr(shown)
    shown.disks.value, shown.speed.value = 20, 1000
    assert "17 minutes 28 seconds" in shown.children[-1].value
    set_language("ko")
    assert "922경 3372조 368억 5477만 5807" in repr(calculator("63"))


@pytest.mark.parametrize(
    ("widget", "most"), [(calculator, 64), (count_table, 64), (binary_counter, 16)]
)
def test_sizes_have_limits(widget, most):
    with pytest.raises(ValueError, match=f"1 to {most}"):
        widget(100)
