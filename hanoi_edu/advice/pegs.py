"""Mistakes in the pegs that a call gives to its smaller calls, or to its own move."""

from collections.abc import Iterator, Sequence

from hanoi_edu.advice.hint import Advice, feeding
from hanoi_edu.advice.plans import Part, Plan
from hanoi_edu.locales import tr
from hanoi_edu.running.source import Place
from hanoi_edu.trace import Roles


def wrong_pegs(plan: Plan, everything: Sequence[Plan]) -> Iterator[Advice]:
    source, target, spare = plan.roles
    wanted = [(source, spare, target), (spare, target, source)]
    for order, (part, pegs) in enumerate(zip(plan.calls, wanted, strict=False)):
        if plan.disks > 1 and (slots := _differing(part, pegs)):
            yield _explained(part, slots, order, everything)
    for move in plan.moves or ():
        # A move may name only its disk and its target.
        if slots := [x for x in _differing(move, (source, target)) if x or move.pegs[x]]:
            yield _explained(move, slots, -1, everything)


def _differing(part: Part, wanted: Sequence[str]) -> list[int]:
    return [
        at for at, (one, other) in enumerate(zip(part.pegs, wanted, strict=False)) if one != other
    ]


def _explained(part: Part, slots: list[int], order: int, everything: Sequence[Plan]) -> Advice:
    """Whether the wrong pegs are the call's own in another order, or always the same one."""
    seen = list(_all_from(part.site, everything))
    part = part._replace(place=part.inside or part.place)
    unexplained = [slot for slot in slots if not _is_a_parameter(slot, seen)]
    if not unexplained:
        return _in_the_move(part) if order < 0 else _in_a_call(part, order, slots)
    if all(_is_constant(slot, seen) for slot in unexplained):
        return hard_coded(_constant_for(part.place))
    hint = tr("Which pegs does line {line} get, and which does it need?", line=part.place.line)
    return Advice(None, hint, part.place)


def _constant_for(place: Place) -> Place:
    """A line, or the one above it that gives one of its names a fixed value."""
    return [place, *(at for at, names in feeding(place) if len(names) == 1)][-1]


def _all_from(site: object, everything: Sequence[Plan]) -> Iterator[tuple[Roles, Part]]:
    for plan in everything:
        parts = (*plan.calls, *(plan.moves or ()))
        yield from ((plan.roles, part) for part in parts if part.site == site)


def _is_a_parameter(slot: int, seen: list[tuple[Roles, Part]]) -> bool:
    return any(all(x.pegs[slot] == roles[role] for roles, x in seen) for role in range(3))


def _is_constant(slot: int, seen: list[tuple[Roles, Part]]) -> bool:
    pegs = {part.pegs[slot] for _, part in seen}
    return len(pegs) == 1 and None not in pegs


def _in_the_move(part: Part) -> Advice:
    hint = tr(
        "Line {line} makes this call's own move. Where is its largest disk, and where must it go?",
        line=part.place.line,
    )
    return Advice("move-pegs", hint, part.place)


def _in_a_call(part: Part, order: int, slots: list[int]) -> Advice:
    blanks = {"line": part.place.line, "source": part.pegs[0], "target": part.pegs[1]}
    if slots == [2]:
        hint = tr(
            "Line {line} names one peg twice. Which peg is free for that call to use?", **blanks
        )
    elif order == 0:
        hint = tr(
            "The first call, on line {line}, sends the smaller tower from {source} to {target}. "
            "Where should it wait, so that the largest disk can move?",
            **blanks,
        )
    else:
        hint = tr(
            "The second call, on line {line}, sends the smaller tower from {source} to {target}. "
            "Where is it waiting, and where must it end?",
            **blanks,
        )
    return Advice(("first-call-pegs", "second-call-pegs")[order], hint, part.place)


def wrong_peg(place: Place | None) -> Advice:
    hint = tr("Which peg is the target, and where does the largest disk go?")
    return Advice("wrong-peg", hint, place)


def hard_coded(place: Place | None) -> Advice:
    hint = tr(
        "A peg is written into the code by name, but the pegs change roles from call to call. "
        "How can each call know its own?"
    )
    return Advice("hard-coded-peg", hint, place)
