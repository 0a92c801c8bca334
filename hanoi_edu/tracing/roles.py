"""What each call was asked to do: how many disks, between which pegs, as which of three steps."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace
from types import CodeType
from typing import Any, NamedTuple

from hanoi_edu.tracing.names import SOURCE, TARGET, size_likeness, stated_roles
from hanoi_edu.tracing.replay import Outcome
from hanoi_edu.tracing.run import Invocation
from hanoi_edu.tracing.study import Finding
from hanoi_edu.tracing.trace import Roles, Subgoal
from hanoi_edu.tracing.values import name_of


class Task(NamedTuple):
    disks: int | None = None
    roles: Roles | None = None
    subgoal: Subgoal | None = None


def tasks(finding: Finding, outcome: Outcome) -> list[Task]:
    """One for each call. A function's first call shows what its parameters mean."""
    calls, disks = outcome.attempt.run.calls, outcome.attempt.disks
    recursive = recursive_code(finding)
    meanings: dict[CodeType, tuple[str | None, dict[str, int]]] = {}
    pegs = _pegs(finding, outcome)
    found = []
    for call in map(_with_sizes, calls) if getattr(finding.way, "is_listed", False) else calls:
        if call.code not in meanings:
            meanings[call.code] = _meaning(call, pegs, outcome)
        size, places = meanings[call.code]
        roles = _roles({role: _peg(call.arguments.get(x), pegs) for x, role in places.items()})
        count = call.arguments.get(size or "")
        if call.code in recursive:
            found.append(Task(count if type(count) is int else None, roles))
        elif call.parent is None and call.code.co_name != "__init__":
            found.append(Task(disks, Roles(*outcome.attempt.route)))
        else:
            found.append(Task())
    return _with_subgoals(found, outcome, recursive)


def recursive_code(finding: Finding) -> set[CodeType]:
    """The functions that were seen to call themselves, and take something to count."""
    return {
        call.code
        for attempt in finding.attempts[:4]
        for call in attempt.run.calls[:60]
        if any(caller.code is call.code for caller in attempt.run.stack(call.parent))
        if not call.code.co_name.startswith("wrap") and "args" not in call.arguments
    }


def _with_sizes(call: Invocation) -> Invocation:
    """The call, with each list of disks replaced by its length."""
    sizes = {name: len(value) for name, value in call.arguments.items() if type(value) is list}
    return replace(call, arguments=call.arguments | sizes)


def _pegs(finding: Finding, outcome: Outcome) -> Sequence[Any]:
    if outcome.attempt.pegs:
        return outcome.attempt.pegs
    labels = finding.reading.labels if finding.reading else ()
    given = [x for call in outcome.attempt.run.calls[:6] for x in call.arguments.values()]
    if any(isinstance(value, str) for value in given):
        return labels or "ABC"
    first = next((call for call in outcome.attempt.run.calls if len(call.arguments) > 2), None)
    has_zero = first is not None and any(x == 0 for x in first.arguments.values() if type(x) is int)
    return (0, 1, 2) if labels[:1] == ("0",) or (has_zero and labels[:1] != ("1",)) else (1, 2, 3)


def _peg(value: Any, pegs: Sequence[Any]) -> str | None:
    is_label = type(value) in (int, str) and type(pegs[0]) in (int, str)
    same = (
        x
        for x, peg in zip("ABC", pegs, strict=True)
        if value is peg or (is_label and name_of(value) == name_of(peg))
    )
    return next(same, None)


def _meaning(
    call: Invocation, pegs: Sequence[Any], outcome: Outcome
) -> tuple[str | None, dict[str, int]]:
    """Which parameter is the size, and which role each peg parameter has."""
    numbers = [name for name, value in call.arguments.items() if type(value) is int]
    size = max(
        numbers,
        key=lambda x: (call.arguments[x] == outcome.attempt.disks, size_likeness(x, call.code)),
        default=None,
    )
    letters = {x: _peg(value, pegs) for x, value in call.arguments.items() if x != size}
    names = [name for name, letter in letters.items() if letter][:3]
    stated = stated_roles(names)
    if {SOURCE, TARGET} <= set(stated.values()):
        return size, stated
    is_whole = size is not None and call.arguments[size] == outcome.attempt.disks
    route = outcome.attempt.route
    return size, {x: route.find(str(letters[x])) for x in names} if is_whole else {}


def _roles(pegs: dict[int, str | None]) -> Roles | None:
    source, target = pegs.get(SOURCE), pegs.get(TARGET)
    if not source or not target:
        return None
    return Roles(source, target, pegs.get(2) or next(x for x in "ABC" if x not in (source, target)))


def _with_subgoals(found: list[Task], outcome: Outcome, recursive: set[CodeType]) -> list[Task]:
    calls = outcome.attempt.run.calls
    inner: dict[int, list[int]] = defaultdict(list)
    for index, call in enumerate(calls):
        if (
            call.parent is not None
            and call.code in recursive
            and calls[call.parent].code in recursive
        ):
            inner[call.parent].append(index)
    moved: dict[int, int] = {}
    for claim in outcome.claims:
        mover = claim.at.call
        if mover < len(calls) and calls[mover].code not in recursive:
            parent = calls[mover].parent
            if parent is not None and calls[parent].code in recursive:
                found[mover], mover = found[mover]._replace(subgoal="largest"), parent
        moved.setdefault(mover, claim.at.time)
    for parent, children in inner.items():
        steps: tuple[Subgoal, ...] = ("clear", "stack")
        if len(children) == 3 and found[children[1]].disks == 1 and parent not in moved:
            steps = ("clear", "largest", "stack")
        elif len(children) == 1 and moved.get(parent, 10**9) <= calls[children[0]].made.time:
            steps = ("stack",)
        for child, subgoal in zip(children, steps, strict=False):
            found[child] = found[child]._replace(subgoal=subgoal)
    return found
