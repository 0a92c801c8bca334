"""The map of all positions, which is a Sierpiński triangle."""

from collections.abc import Iterable, Iterator
from itertools import product
from typing import Protocol, runtime_checkable

from hanoi_edu.errors import HanoiError, shown
from hanoi_edu.locales import tr
from hanoi_edu.pictures.look import COLOURS, LOOK
from hanoi_edu.pictures.picture import Picture, panel, row
from hanoi_edu.puzzle import (
    Move,
    Position,
    Puzzle,
    Variant,
    legal_moves,
    make_move,
    read_count,
    read_peg,
    read_puzzle,
    shortest,
    spare_peg,
    tower,
)
from hanoi_edu.puzzle.position import from_homes

MAX_MAPPED = 6
MAX_GAME = 10_000
LABELLED = 3  # up to this many disks, each position has room for its name
CORNERS = {"A": (320.0, 50.0), "B": (60.0, 500.0), "C": (580.0, 500.0)}


@runtime_checkable
class Game(Protocol):
    """What the map needs of a board from `play`."""

    @property
    def puzzle(self) -> Puzzle: ...
    @property
    def moves(self) -> list[Move]: ...


def position_map(
    start: int | str | Position | Game = 3,
    goal: str | Position | None = None,
    *,
    moves: Iterable[tuple[object, ...] | str] = (),
    variant: str = "classic",
) -> Picture:
    """Draw every position, with a shortest path and a game on it.

    Give it a board from `play`, or the arguments of `solve` and perhaps some moves.

    >>> position_map(2, moves=["AC", "CB"])
    <Positions: 9. Shortest path: 3. Your game: 2.>
    """
    if isinstance(start, Game):
        puzzle, moves = start.puzzle, start.moves
    else:
        puzzle = read_puzzle(start, goal, variant)
    if len(puzzle.variant.pegs) != 3 or len(puzzle.variant.colours) != 1:
        raise HanoiError(tr("The map can show these variants: classic, cyclic, adjacent."))
    disks = read_count(puzzle.start.disks, 1, MAX_MAPPED)
    best, game = _visited(puzzle, shortest(puzzle)), _visited(puzzle, moves)
    summary = tr("Positions: {count}. Shortest path: {moves}.", count=3**disks, moves=len(best) - 1)
    if len(game) > 1:
        summary += " " + tr("Your game: {moves}.", moves=len(game) - 1)
    svg = (
        '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 640 560" width="580" role="img" '
        f'aria-label="{summary}" style="max-width:100%" font-family="{LOOK["font"]}" '
        f'text-anchor="middle" stroke-linecap="round" stroke-linejoin="round">'
        f"{_shapes(puzzle, best, game)}</svg>"
    )
    key = tr("Each name gives the peg of every disk, from the largest to the smallest.")
    return row(summary, panel(svg, summary, key if disks <= LABELLED else ""))


def place(position: Position) -> tuple[float, float]:
    """Where a position lies, such that every move is one short step.

    The largest disk picks a third of the triangle. That third is the map for one disk fewer,
    mirrored: its other two corners trade places.
    """
    corners, x, y = dict(CORNERS), 0.0, 0.0
    for disk, peg in reversed(list(enumerate(position.homes()))):
        x, y = x + corners[peg][0] * 2**disk, y + corners[peg][1] * 2**disk
        corners = {p: corners[p if p == peg else spare_peg(p, peg)] for p in corners}
    return x / (2**position.disks - 1), y / (2**position.disks - 1)


def _visited(puzzle: Puzzle, moves: Iterable[tuple[object, ...] | str]) -> list[Position]:
    example = HanoiError(
        tr(
            "Give the moves as a list of pairs, like {example}, not {given}.",
            example='[("A", "C"), ("A", "B")]',
            given=shown(moves),
        )
    )
    if not isinstance(moves, Iterable):
        raise example
    visited = [puzzle.start]
    for move in moves:
        if not isinstance(move, tuple | list | str) or len(move) < 2:
            raise example
        read_count(len(visited), 1, MAX_GAME, tr("A number of moves"))
        source, target = map(read_peg, move[-2:])
        visited.append(make_move(visited[-1], source, target, puzzle.variant))
    return visited


def _shapes(puzzle: Puzzle, best: list[Position], game: list[Position]) -> str:
    """All that is on the map, from the back to the front."""
    disks = puzzle.start.disks
    positions = [from_homes(homes) for homes in product("ABC", repeat=disks)]
    gap = 520 / (2**disks - 1)
    dots = "".join(_dot(position, gap) for position in positions)
    played = _route(game, "game", 3.5 if disks < MAX_MAPPED else 2.5)
    shapes = [
        _network(positions, puzzle.variant),
        _route(best, "shortest", min(gap, 14)),
        played + dots if disks <= LABELLED else dots + played,
        *_signs(puzzle, best[-1], len(game) > 1),
    ]
    return "".join(shapes)


def _network(positions: list[Position], variant: Variant) -> str:
    """A line for every legal move."""
    edges = {
        frozenset((place(here), place(here.shifted(move.source, move.target))))
        for here in positions
        for move in legal_moves(here, variant)
    }
    lines = "".join(
        "M{:.1f} {:.1f}L{:.1f} {:.1f}".format(*a, *b) for a, b in sorted(map(sorted, edges))
    )
    return f'<path class="moves" d="{lines}" stroke="{COLOURS["peg"]}" stroke-width="1.2"/>'


def _pen(kind: str, width: float) -> str:
    colour = LOOK["disks"][4] if kind == "shortest" else COLOURS["bad"]
    return f'class="{kind}" fill="none" stroke="{colour}" stroke-width="{width:.1f}"'


def _route(positions: list[Position], kind: str, width: float) -> str:
    points = " ".join("{:.1f},{:.1f}".format(*place(position)) for position in positions)
    return f'<polyline {_pen(kind, width)} points="{points}"/>'


def _dot(position: Position, gap: float) -> str:
    x, y = place(position)
    dot = f'<circle cx="{x:.1f}" cy="{y:.1f}" '
    title = f"<title>{position}</title></circle>"
    if position.disks > LABELLED:
        return f'{dot}r="{gap / 6:.1f}" fill="{COLOURS["ink"]}">{title}'
    name = _words(x, y + 5, "".join(reversed(position.homes())), 14)
    return f'{dot}r="21" fill="{COLOURS["paper"]}" stroke="{COLOURS["ink"]}">{title}{name}'


def _signs(puzzle: Puzzle, goal: Position, played: bool) -> Iterator[str]:
    """The corners' names, rings round the start and the goal, and the key."""
    disks = goal.disks
    for peg in "ABC":
        x, y = place(tower(disks, peg))
        yield _words(x, y + (-33 if peg == "A" else 48), tr("all on {peg}", peg=peg), 16)
    rings = [(puzzle.start, tr("start"), ""), (goal, tr("goal"), ' stroke-dasharray="2 5"')]
    for level, (position, name, dashes) in enumerate(rings):
        ring = f'fill="none" stroke="{COLOURS["ink"]}" stroke-width="2.5"{dashes}/>'
        x, y = place(position)
        yield f'<circle cx="{x:.1f}" cy="{y:.1f}" r="{26 if disks <= LABELLED else 10}" {ring}'
        yield f'<circle cx="34" cy="{60 + 30 * level}" r="9" {ring}'
        yield _words(62, 66 + 30 * level, name, 16, "start")
    routes = [("shortest", 12, tr("a shortest path")), ("game", 3.5, tr("your game"))]
    for level, (kind, width, name) in enumerate(routes[: 1 + played]):
        yield f'<path {_pen(kind, width)} d="M20 {120 + 30 * level}h28"/>'
        yield _words(62, 126 + 30 * level, name, 16, "start")


def _words(x: float, y: float, text: str, size: int, anchor: str = "middle") -> str:
    look = f'font-size="{size}" fill="{COLOURS["ink"]}" text-anchor="{anchor}"'
    return f'<text x="{x:.1f}" y="{y:.1f}" {look}>{text}</text>'
