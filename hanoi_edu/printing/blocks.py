"""What questions are built from. templates/blocks.typ draws each kind.

Whatever only the key may show is in a blank, or under the name "solution".
"""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from hanoi_edu.locales import tr
from hanoi_edu.pictures.look import disk_width
from hanoi_edu.printing.question import Block, cell
from hanoi_edu.puzzle import Move, Peg, Position
from hanoi_edu.trace import Subgoal


def row(*columns: Sequence[Block], shares: Sequence[int] = ()) -> Block:
    """Columns side by side, equally wide unless they have shares."""
    return {"kind": "row", "columns": columns, "shares": shares or [1] * len(columns)}


def table(rows: Iterable[Iterable[object]], side: int = 0) -> Block:
    """A table, headed by its first row, and by a first column `side` millimetres wide."""
    cells = [[str(item) for item in row] for row in rows]
    return {"kind": "table", "rows": cells, "side": side}


def move_boxes(moves: Sequence[Move]) -> Block:
    """A numbered box for each move."""
    return {"kind": "boxes", "boxes": [cell(arrow(move)) for move in moves]}


def listing(
    lines: Sequence[str], labels: str = "123456789", steps: Mapping[int, Subgoal] | None = None
) -> Block:
    """Lines of code, each after its label. `steps` tints the lines, counted from 1."""
    tints = [(steps or {}).get(number) for number in range(1, len(lines) + 1)]
    return {"kind": "listing", "lines": lines, "labels": labels[: len(lines)], "steps": tints}


def choices(options: Sequence[str], right: int) -> Block:
    """Numbered choices, of which the one at index `right` is right."""
    solution = {"index": right, "answer": f"({right + 1})"}
    return {"kind": "choices", "options": options, "solution": solution}


def writing(model: str, lines: int = 2) -> Block:
    """Ruled lines for an answer in the student's own words."""
    return {"kind": "writing", "lines": lines, "solution": {"model": model}}


def board(
    position: Position,
    caption: str = "",
    move: tuple[Peg, Peg] | None = None,
    illegal: bool = False,
) -> Block:
    """A position to look at, with an arrow if a move is given."""
    alt = tr("A board. From the bottom up, its pegs hold {position}.", position=position)
    arrow = move and {"pegs": [position.pegs.index(peg) for peg in move], "illegal": illegal}
    return _board(position, caption, 4) | {"drawn": _drawing(position, alt), "arrow": arrow}


def board_to_draw(position: Position, caption: str) -> Block:
    """Empty pegs, on which the student draws this position."""
    solution = _drawing(position, str(position)) | {"answer": str(position)}
    return _board(position, caption, 5.4) | {"solution": solution}


def arrow(move: Move) -> str:
    return f"{move.source} → {move.target}"


def _board(position: Position, caption: str, thickness: float) -> dict[str, Any]:
    return {
        "kind": "board",
        "pegs": position.pegs,
        "room": position.disks,
        "thickness": thickness,
        "caption": caption,
        "drawn": {"stacks": [], "alt": tr("Empty pegs to draw on.")},
    }


def _drawing(position: Position, alt: str) -> dict[str, Any]:
    stacks = [[(d, disk_width(d, position.disks)) for d in position[peg]] for peg in position.pegs]
    return {"stacks": stacks, "alt": alt}
