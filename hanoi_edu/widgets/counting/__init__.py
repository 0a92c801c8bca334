"""Widgets about the size of a solution: its table, its binary counter and a calculator."""

from hanoi_edu.widgets.counting.calculator import calculator
from hanoi_edu.widgets.counting.replay import binary_counter, count_table

__all__ = ["binary_counter", "calculator", "count_table"]
