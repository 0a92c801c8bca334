"""The board that a student plays on. The browser runs the game, and Python follows it."""

from hanoi_edu.puzzle import Position
from hanoi_edu.widgets.board.game import read_game
from hanoi_edu.widgets.board.widget import Board

__all__ = ["Board", "play"]


def play(
    start: int | str | Position | None = None,
    goal: str | Position | None = None,
    *,
    variant: str = "classic",
    helpers: bool = True,
    seed: int | str | None = None,
    daily: bool = False,
    solved: bool = False,
) -> Board:
    """A board to play on, by touch, mouse or keyboard.

    start     a number of disks or a position; without one, the size that was played last
    goal      a peg or a position; without one, the variant's own
    helpers   False takes away Hint, One move and Solve for me
    seed      scramble the start: the same seed gives everyone the same position
    daily     start from today's challenge
    solved    open with a shortest solution, ready to replay

    >>> board = play(3)
    >>> board.move("A", "C")
    >>> board
    <Board (classic) A:3,2 B: C:1, 1 move>
    """
    return Board(read_game(start, goal, variant, seed=seed, daily=daily, solved=solved), helpers)
