"""A position as a still SVG picture, for notebooks, feedback and paper."""

from collections.abc import Iterator, Mapping
from html import escape

from hanoi_edu.pictures.look import COLOURS, LOOK, SIZES, disk_colour, disk_height, disk_width
from hanoi_edu.puzzle.position import Disk, Peg, Position

SPACING = SIZES["pegSpacing"]
ARROW_ROOM = 44


def board_svg(
    position: Position,
    *,
    move: tuple[Peg, Peg] | None = None,
    illegal: bool = False,
    marked: int | None = None,
    in_play: int | None = None,
    notes: Mapping[Peg, str] | None = None,
    room: int = 0,
    width: int | None = None,
) -> str:
    """Draw a position on a white card, which reads on light and dark pages alike.

    move      an arrow from one peg to another, crossed out if `illegal`
    marked    a disk to outline
    in_play   disks larger than this fade into the floor
    notes     a word under each peg, such as its role
    room      leave the pegs tall enough for this many disks
    width     in pixels
    """
    count = max(sum(map(len, position.stacks)), room, 2)
    thickness = disk_height(count)
    top = 12 + ARROW_ROOM * (move is not None)
    floor = top + (count + 0.6) * thickness
    span, height = SPACING * len(position.pegs), floor + 42 + 24 * bool(notes)
    shapes = [_box(span / 2, 0, span, height, 12, COLOURS["paper"])]
    for peg in position.pegs:
        x = _centre(position, peg)
        shapes.append(_box(x, top, SIZES["pegWidth"], floor - top + 4, 4, COLOURS["peg"]))
        shapes.append(_text(x, floor + 33, peg, 22, COLOURS["ink"]))
        if notes and peg in notes:
            shapes.append(_text(x, floor + 56, notes[peg], 18, COLOURS["muted"]))
        for level, disk in enumerate(position.stack(peg), start=1):
            faded = in_play is not None and disk.size > in_play
            box = (x, floor - level * thickness, disk_width(disk.size, position.disks), thickness)
            shapes += _disk(disk, box, faded, disk.size == marked)
    shapes.append(_box(span / 2, floor, span - 12, SIZES["baseHeight"], 4, COLOURS["peg"]))
    if move is not None:
        shapes += _arrow(_centre(position, move[0]), _centre(position, move[1]), top, illegal)
    width = width or span * 7 // 10
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {span} {height:g}" '
        f'width="{width}" height="{width * height / span:.0f}" role="img" aria-label="{position}" '
        f'style="max-width:100%;height:auto" font-family="{LOOK["font"]}" font-weight="600" '
        f'text-anchor="middle">{"".join(shapes)}</svg>'
    )


def _centre(position: Position, peg: Peg) -> float:
    return SPACING * (position.pegs.index(peg) + 0.5)


def _disk(
    disk: Disk, box: tuple[float, float, float, float], faded: bool, marked: bool
) -> Iterator[str]:
    x, y, width, height = box
    fill = COLOURS["panel"] if faded else disk_colour(disk)
    edge = COLOURS["bad"] if marked else COLOURS["line"] if faded else LOOK["diskInk"]
    outline = f' stroke="{edge}" stroke-width="{4 if marked else 1.2}" data-disk="{disk}"'
    yield _box(x, y + 0.6, width, height - 1.2, min(SIZES["diskRadius"], height / 2), fill, outline)
    ink = COLOURS["peg"] if faded else LOOK["diskInk"]
    yield _text(x, y + height * 0.76, str(disk), height * 0.72, ink)


def _arrow(start: float, end: float, bottom: float, illegal: bool) -> Iterator[str]:
    colour = COLOURS["bad" if illegal else "accent"]
    pen = f'fill="none" stroke="{colour}" stroke-width="4" stroke-linecap="round"'
    high, low, middle = bottom - 36, bottom - 6, (start + end) / 2
    yield (
        f'<path d="M{start:g} {low} C{start:g} {high - 4} {start:g} {high} {middle:g} {high} '
        f'S{end:g} {high - 4} {end:g} {low - 8}" {pen} class="move"/>'
    )
    yield f'<path d="M{end:g} {low + 2} l-9 -15 h18 z" fill="{colour}"/>'
    if illegal:
        yield f'<circle cx="{middle:g}" cy="{high}" r="17" fill="{COLOURS["paper"]}"/>'
        yield f'<path d="M{middle - 10:g} {high - 10} l20 20 m0 -20 l-20 20" {pen} class="cross"/>'


def _box(
    centre: float, y: float, width: float, height: float, radius: float, fill: str, more: str = ""
) -> str:
    return (
        f'<rect x="{centre - width / 2:g}" y="{y:g}" width="{width:g}" height="{height:g}" '
        f'rx="{radius:g}" fill="{fill}"{more}/>'
    )


def _text(x: float, y: float, text: str, size: float, fill: str) -> str:
    return f'<text x="{x:g}" y="{y:g}" font-size="{size:g}" fill="{fill}">{escape(text)}</text>'
