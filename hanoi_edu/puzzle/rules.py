"""Which moves are legal, and which rule an illegal one breaks."""

from typing import Literal

from hanoi_edu.errors import HanoiError
from hanoi_edu.locales import tr
from hanoi_edu.puzzle.position import Move, Peg, Position
from hanoi_edu.puzzle.variants import CLASSIC, Variant

Rule = Literal["no-such-peg", "same-peg", "empty-peg", "not-on-top", "route", "on-smaller"]


class IllegalMove(HanoiError):
    """A move that the rules forbid. `rule` names the rule that it breaks."""

    def __init__(self, rule: Rule, message: str) -> None:
        super().__init__(rule, message)
        self.rule = rule

    def __str__(self) -> str:
        return str(self.args[1])


def broken_rule(
    position: Position,
    source: Peg,
    target: Peg,
    variant: Variant = CLASSIC,
    disk: int | None = None,
) -> Rule | None:
    """The rule that a move would break, or None. `disk` is the disk that the mover named."""
    if not {source, target} <= set(position.pegs):
        return "no-such-peg"
    moving, below = position.top(source), position.top(target)
    if moving is None:
        return "empty-peg"
    if source == target:
        return "same-peg"
    if disk is not None and disk != moving:
        return "not-on-top"
    if source + target not in variant.routes:
        return "route"
    if below is not None and below < moving:
        return "on-smaller"
    return None


def make_move(
    position: Position,
    source: Peg,
    target: Peg,
    variant: Variant = CLASSIC,
    disk: int | None = None,
) -> Position:
    """The position after a move. An illegal move raises `IllegalMove`.

    >>> make_move(CLASSIC.start(2), "A", "B")
    <Position A:2 B:1 C:>
    """
    rule = broken_rule(position, source, target, variant, disk)
    if rule is None:
        return position.shifted(source, target)
    raise IllegalMove(rule, _explain(rule, position, source, target, variant, disk))


def legal_moves(position: Position, variant: Variant = CLASSIC) -> list[Move]:
    """Every move that the rules allow.

    >>> legal_moves(CLASSIC.start(3))
    [Move(disk=1, source='A', target='B'), Move(disk=1, source='A', target='C')]
    """
    pairs = [(route[0], route[1]) for route in variant.routes]
    return [
        Move(position[source][-1], source, target)
        for source, target in pairs
        if broken_rule(position, source, target, variant) is None
    ]


def _explain(
    rule: Rule, position: Position, source: Peg, target: Peg, variant: Variant, disk: int | None
) -> str:
    match rule:
        case "no-such-peg":
            return tr("A move must use this board's pegs: {pegs}.", pegs=", ".join(position.pegs))
        case "empty-peg":
            return tr("Peg {peg} is empty, so there is no disk to take.", peg=source)
        case "same-peg":
            return tr("The disk is on peg {peg} already. A move goes to another peg.", peg=source)
        case "not-on-top":
            return tr(
                "Disk {disk} is not on top of peg {peg}. Only a peg's top disk may move.",
                disk=disk,
                peg=source,
            )
        case "route":
            return tr(
                "No disk may go from peg {source} to peg {target} here. {rule}",
                source=source,
                target=target,
                rule=tr(variant.rule),
            )
        case "on-smaller":
            return tr(
                "Disk {disk} cannot go on disk {below}. Never put a disk on a smaller one.",
                disk=position.top(source),
                below=position.top(target),
            )
