"""Worksheets and their keys: questions with computed answers, rosters, and Typst templates."""

from hanoi_edu.printing.making import make_worksheets

__all__ = ["make_worksheets"]
