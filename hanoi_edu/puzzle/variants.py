"""A variant is data: its pegs, the moves allowed between them, a start and a goal."""

import re
from dataclasses import dataclass
from itertools import permutations

from hanoi_edu.errors import HanoiError, as_text, shown
from hanoi_edu.locales import phrase, tr
from hanoi_edu.puzzle.position import Disk, Peg, Position

# One (peg, colour) for each disk of a size, from the bottom up. Every size is laid out alike.
Layout = tuple[tuple[Peg, str], ...]


@dataclass(frozen=True, repr=False)
class Variant:
    """One way to play. `title` and `rule` are in English: give them to `tr` before showing them."""

    name: str
    title: str
    rule: str
    pegs: str
    routes: tuple[str, ...]  # "AB" allows a move from A to B
    start_layout: Layout
    goal_layouts: tuple[Layout, ...]  # reaching any one of them wins
    search_limit: int | None  # the most disks that search handles; None if it needs no search

    @property
    def colours(self) -> tuple[str, ...]:
        """The colour of each disk of one size: ("",) unless sizes come in pairs."""
        return tuple(colour for _, colour in self.start_layout)

    def start(self, disks: int) -> Position:
        """The usual start.

        >>> VARIANTS["two-colour"].start(2)
        <Position A:2r,2b,1r,1b B: C:>
        """
        return self.lay_out(self.start_layout, disks)

    def goals(self, disks: int) -> tuple[Position, ...]:
        """The positions that win."""
        return tuple(self.lay_out(layout, disks) for layout in self.goal_layouts)

    def lay_out(self, layout: Layout, disks: int) -> Position:
        stacks: dict[Peg, list[Disk]] = {peg: [] for peg in self.pegs}
        for size in range(disks, 0, -1):
            for peg, colour in layout:
                stacks[peg].append(Disk(size, colour))
        return Position.of(stacks, self.pegs)

    def __repr__(self) -> str:
        return f"<Variant {self.name}>"


def every_route(pegs: str) -> tuple[str, ...]:
    return tuple(source + target for source, target in permutations(pegs, 2))


CLASSIC = Variant(
    name="classic",
    title=phrase("Classic"),
    rule=phrase("Move one disk at a time, and never put a disk on a smaller one."),
    pegs="ABC",
    routes=every_route("ABC"),
    start_layout=(("A", ""),),
    goal_layouts=((("C", ""),),),
    search_limit=None,
)
FOUR_PEGS = Variant(
    name="four-pegs",
    title=phrase("Four pegs"),
    rule=phrase("The usual rules, with a fourth peg to help."),
    pegs="ABCD",
    routes=every_route("ABCD"),
    start_layout=(("A", ""),),
    goal_layouts=((("D", ""),),),
    search_limit=9,
)
CYCLIC = Variant(
    name="cyclic",
    title=phrase("Cyclic"),
    rule=phrase("Disks go one way round: only A → B, B → C and C → A."),
    pegs="ABC",
    routes=("AB", "BC", "CA"),
    start_layout=(("A", ""),),
    goal_layouts=((("C", ""),),),
    search_limit=10,
)
ADJACENT = Variant(
    name="adjacent",
    title=phrase("Adjacent"),
    rule=phrase("A disk moves only to the next peg, never straight between A and C."),
    pegs="ABC",
    routes=("AB", "BA", "BC", "CB"),
    start_layout=(("A", ""),),
    goal_layouts=((("C", ""),),),
    search_limit=10,
)
TWO_COLOUR = Variant(
    name="two-colour",
    title=phrase("Two colours"),
    rule=phrase("Each size comes in two colours. Disks of equal size may stack."),
    pegs="ABC",
    routes=every_route("ABC"),
    start_layout=(("A", "r"), ("A", "b")),
    goal_layouts=((("B", "r"), ("C", "b")), (("B", "b"), ("C", "r"))),
    search_limit=5,
)
TWIN = Variant(
    name="twin",
    title=phrase("Twin towers"),
    rule=phrase("There are two disks of each size. Disks of equal size may stack."),
    pegs="ABC",
    routes=every_route("ABC"),
    start_layout=(("A", ""), ("C", "")),
    goal_layouts=((("B", ""), ("B", "")),),
    search_limit=6,
)
VARIANTS = {v.name: v for v in (CLASSIC, FOUR_PEGS, CYCLIC, ADJACENT, TWO_COLOUR, TWIN)}


def read_variant(name: object) -> Variant:
    """The variant with this name, whatever its case, spacing or spelling of "colour".

    >>> read_variant("Two Color")
    <Variant two-colour>
    """
    if isinstance(name, Variant):
        return name
    tidy = re.sub(r"[\s_]+", "-", as_text(name).strip().lower()).replace("color", "colour")
    if tidy in VARIANTS:
        return VARIANTS[tidy]
    raise HanoiError(
        tr(
            "There is no variant called {given}. Choose one of: {choices}.",
            given=shown(name),
            choices=", ".join(VARIANTS),
        )
    )
