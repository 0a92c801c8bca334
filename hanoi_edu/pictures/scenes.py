"""Still pictures for the course: a position, the rules, and the three steps."""

from hanoi_edu.errors import HanoiError
from hanoi_edu.locales import tr
from hanoi_edu.pictures.board import board_svg
from hanoi_edu.pictures.picture import Picture, panel, row
from hanoi_edu.puzzle import (
    IllegalMove,
    Position,
    make_move,
    min_moves,
    read_count,
    read_peg,
    read_position,
    read_puzzle,
    solve,
    spare_peg,
)
from hanoi_edu.trace import SUBGOALS

MAX_DRAWN = 64


def show_position(
    position: int | str | Position,
    source: str | None = None,
    target: str | None = None,
    *,
    variant: str = "classic",
) -> Picture:
    """Draw a position. Given two pegs, draw that move too, and say whether it is legal.

    >>> show_position("A:3,2 C:1", "A", "C")
    <A:3,2 B: C:1. Disk 2 cannot go on disk 1. Never put a disk on a smaller one.>
    """
    rules, start, _ = read_puzzle(position, variant=variant)
    read_count(start.disks, 0, MAX_DRAWN)
    if source is None and target is None:
        return row(str(start), panel(board_svg(start), caption=str(start)))
    if source is None or target is None:
        raise HanoiError(tr('A move needs two pegs, like show_position(3, "A", "C").'))
    move = read_peg(source, rules), read_peg(target, rules)
    try:
        after = make_move(start, *move, rules)
    except IllegalMove as error:
        refused = board_svg(start, move=move, illegal=True)
        return row(f"{start}. {error}", panel(refused, tr("✗ Not allowed"), str(error), "bad"))
    caption = tr("Afterwards: {position}", position=after)
    allowed = panel(board_svg(start, move=move), tr("✓ Allowed"), caption, "good")
    return row(f"{start}. {caption}", allowed)


def show_rules() -> Picture:
    """The three rules, each with a picture."""
    scenes = [
        (tr("1. Move one disk at a time."), "A:3,2,1", "B", None, tr("✓ Disk 1 moves by itself.")),
        (tr("2. Take only a top disk."), "A:3,2,1", "B", 2, tr("✗ Disk 2 is under disk 1.")),
        (tr("3. Never on a smaller disk."), "A:3,2 C:1", "C", 2, tr("✗ Disk 2 is larger than 1.")),
    ]
    panels = []
    for rule, position, target, culprit, caption in scenes:
        drawing = board_svg(
            read_position(position),
            move=("A", target),
            illegal=bool(culprit),
            marked=culprit,
            width=260,
        )
        panels.append(panel(drawing, rule, caption))
    return row(" ".join(scene[0] for scene in scenes), *panels)


def show_steps(disks: int = 3, source: str = "A", target: str = "C") -> Picture:
    """The three steps of a solution. For the smaller tower's two trips, the largest disk fades.

    >>> show_steps(3)
    <clear the way: 3, move the largest: 1, stack back: 3>
    """
    disks, source, target = read_count(disks, 2, MAX_DRAWN), read_peg(source), read_peg(target)
    if source == target:
        raise HanoiError(tr("The tower is on that peg already. Choose two different pegs."))
    spare, trip = spare_peg(source, target), min_moves(disks - 1)
    solution = solve(Position.of({source: range(disks, 0, -1)}), target)
    steps = [(0, source, spare, trip), (trip, source, target, 1), (trip + 1, spare, target, trip)]
    panels, counts = [], []
    for number, (subgoal, (made, start, end, moves)) in enumerate(
        zip(SUBGOALS, steps, strict=True), 1
    ):
        roles = {start: tr("source"), end: tr("target"), spare_peg(start, end): tr("spare")}
        drawing = board_svg(
            solution.position_after(made),
            move=(start, end),
            in_play=disks if subgoal == "largest" else disks - 1,
            notes=roles,
            width=260,
        )
        if subgoal == "largest":
            caption = tr("disk {disk}: {source} → {target}", disk=disks, source=start, target=end)
        else:
            caption = tr(
                "a tower of {size}: {source} → {target}", size=disks - 1, source=start, target=end
            )
        panels.append(panel(drawing, f"{number}. {tr(SUBGOALS[subgoal])}", caption, subgoal))
        counts.append(f"{tr(SUBGOALS[subgoal])}: {moves:,}")
    return row(", ".join(counts), *panels)
