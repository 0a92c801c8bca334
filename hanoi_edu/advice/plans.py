"""What each recursive call did, as a plan: its smaller calls and its own moves, in order."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping
from types import CodeType
from typing import NamedTuple

from hanoi_edu.advice.hint import feeding
from hanoi_edu.running.source import Place
from hanoi_edu.trace import Call, Moment, Roles, Trace
from hanoi_edu.tracing.replay import NOWHERE, Claim, Outcome
from hanoi_edu.tracing.roles import Pegs, Signature, letter_of, move_lines, pegs_of
from hanoi_edu.tracing.trial import Trial


class Part(NamedTuple):
    """A smaller call, or a move of the call's own."""

    time: int
    place: Place
    nth: int  # among the parts of its kind on that line, from 0
    pegs: tuple[str | None, ...]  # its source and target, and a call's spare
    call: Call | None = None  # None for a move
    disks: int | None = None
    inside: Place | None = None  # another line, if that is where a move's pegs were mixed up

    @property
    def site(self) -> tuple[int, int, bool]:
        """The same for every part that one piece of the code makes."""
        return self.place.line, self.nth, self.call is None


class Plan(NamedTuple):
    call: Call
    disks: int
    roles: Roles
    calls: list[Part]
    moves: list[Part] | None  # None if it cannot be told which call made which move
    has_printed: bool


def plans(trial: Trial, code: CodeType, signature: Signature) -> list[Plan]:
    """Those of a function's calls that were given a size and different pegs."""
    outcomes = [x for x in trial.outcomes[: max(trial.passed + 1, 3)] if x.verdict != "never-ends"]
    return [plan for outcome in outcomes for plan in _in(trial, outcome, code, signature)]


def _in(trial: Trial, outcome: Outcome, code: CodeType, signature: Signature) -> Iterator[Plan]:
    trace, pegs = outcome.attempt.trace, pegs_of(trial, outcome.attempt)
    calls = _smaller_calls(trace, code, signature, pegs)
    moves = _own_moves(trial, outcome, code, signature, pegs)
    printers = {owner[0] for at, _ in trace.printed if (owner := _owner(trace, at, code))}
    for index, call in enumerate(trace.calls):
        disks, roles = signature.disks(call), signature.roles(call, pegs)
        if call.code is code and disks is not None and roles and len(set(roles)) == 3:
            own = None if moves is None else moves[index]
            yield Plan(call, disks, roles, calls[index], own, index in printers)


def _owner(trace: Trace, at: Moment, code: CodeType) -> tuple[int, Moment, Call | None] | None:
    """The function's call behind a moment, its line then, and the helper that it had called."""
    helper = None
    while trace.calls and (call := trace.calls[at.call]).code is not code:
        if call.parent is None:
            return None
        at, helper = call.made, call
    return (at.call, at, helper) if trace.calls else None


def _smaller_calls(
    trace: Trace, code: CodeType, signature: Signature, pegs: Pegs
) -> Mapping[int, list[Part]]:
    found = defaultdict(list)
    seen: Counter[tuple[int, int]] = Counter()
    for call in (x for x in trace.calls if x.code is code and x.parent is not None):
        if owner := _owner(trace, call.made, code):
            index, at, _ = owner
            place, letters = Place(code, at.line), signature.letters(call, pegs)
            nth = seen[index, at.line]
            found[index].append(Part(at.time, place, nth, letters, call, signature.disks(call)))
            seen[index, at.line] += 1
    return found


def _own_moves(
    trial: Trial, outcome: Outcome, code: CodeType, signature: Signature, pegs: Pegs
) -> Mapping[int, list[Part]] | None:
    trace, found = outcome.attempt.trace, defaultdict(list)
    for claim in outcome.claims:
        owner = _owner(trace, claim.at, code)
        if owner is None or not claim.at.line:
            return None
        index, at, helper = owner
        call, place = trace.calls[index], Place(code, at.line)
        lines = move_lines(call, signature.pegs)
        inside = _put_together(place, lines)
        if trial.channel == "returned" and call.ended and call.result is not None:
            place, inside = Place(code, [call.ended.line, *lines][-1]), None
        elif helper and _is_handed_rightly(helper, signature.roles(call, pegs), pegs):
            inside = Place(trace.calls[claim.at.call].code, claim.at.line)
        found[index].append(Part(claim.at.time, place, 0, _pegs_of(claim), inside=inside))
    return found


def _put_together(place: Place, lines: list[int]) -> Place | None:
    """The earlier line with the pegs on it, for a line that only gives out its result."""
    earlier = [at for at, _ in feeding(place) if at.line in lines]
    return earlier[-1] if earlier and place.line not in lines else None


def _is_handed_rightly(helper: Call, roles: Roles | None, pegs: Pegs) -> bool:
    """Then if the move is wrong, the fault is inside the helper."""
    letters = [x for x in (letter_of(value, pegs) for value in helper.given.values()) if x]
    return roles is not None and roles[:2] in (tuple(letters[:2]), tuple(letters[-2:]))


def _pegs_of(claim: Claim) -> tuple[str | None, ...]:
    return tuple(None if peg == NOWHERE else peg for peg in (claim.source, claim.target))
