"""The puzzle itself: positions, moves, rules and shortest solutions. Standard library only."""

from hanoi_edu.puzzle.position import Move, Peg, Position, spare_peg, tower
from hanoi_edu.puzzle.reading import (
    MAX_DISKS,
    Puzzle,
    read_count,
    read_peg,
    read_position,
    read_puzzle,
)
from hanoi_edu.puzzle.rules import IllegalMove, legal_moves, make_move
from hanoi_edu.puzzle.scramble import daily_challenge, scramble
from hanoi_edu.puzzle.solution import Solution
from hanoi_edu.puzzle.solver import min_moves, shortest, solve
from hanoi_edu.puzzle.variants import CLASSIC, VARIANTS, Variant, read_variant

__all__ = [
    "CLASSIC",
    "MAX_DISKS",
    "VARIANTS",
    "IllegalMove",
    "Move",
    "Peg",
    "Position",
    "Puzzle",
    "Solution",
    "Variant",
    "daily_challenge",
    "legal_moves",
    "make_move",
    "min_moves",
    "read_count",
    "read_peg",
    "read_position",
    "read_puzzle",
    "read_variant",
    "scramble",
    "shortest",
    "solve",
    "spare_peg",
    "tower",
]
