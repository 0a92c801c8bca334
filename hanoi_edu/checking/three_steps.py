"""Explain wrong moves, by holding each call against the three steps."""

from collections.abc import Iterator
from inspect import CO_GENERATOR
from types import CodeType

from hanoi_edu.checking.verdict import Mistake
from hanoi_edu.locales import tr
from hanoi_edu.tracing.code import self_calls
from hanoi_edu.tracing.replay import Claim, Outcome, replay
from hanoi_edu.tracing.roles import Task, recursive_code
from hanoi_edu.tracing.run import Moment
from hanoi_edu.tracing.source import calls_written
from hanoi_edu.tracing.study import Finding


def dropped_results() -> Mistake:
    hint = tr(
        "Each smaller call gives its moves back to its caller. "
        "Do they all get into the caller's own result, one by one?"
    )
    return Mistake("results-dropped", hint)


def explanations(finding: Finding, outcome: Outcome, asked: list[Task]) -> Iterator[Mistake]:
    calls, claims = outcome.attempt.run.calls, outcome.claims
    recursive = recursive_code(finding)
    owners = [_owner(outcome, claim, recursive) for claim in claims]
    if outcome.attempt.route != "ACB":
        yield _hard_coded(None)
    if (
        outcome.illegal
        and replay(outcome.attempt, [x._replace(disk=None) for x in claims]).kind == "correct"
    ):
        yield Mistake(
            "disk-number", tr("Which disk does each call move itself?"), outcome.illegal.at
        )
    if outcome.attempt.disks == 1 and recursive and not claims:
        hint = tr("The calls stop one size too soon. Does a tower of 1 disk need a move?")
        has_inner = any(task.disks == 0 for task in asked)
        yield _missing_move() if has_inner else Mistake("base-case-off-by-one", hint)
    if any(asked[owner].disks == 0 for owner in owners if owner < len(asked)):
        hint = tr("A call for 0 disks makes a move. How many moves does an empty tower need?")
        yield Mistake("base-case-off-by-one", hint)
    if _drops_results(finding, outcome):
        yield dropped_results()
    for index, call in enumerate(calls):
        if call.code in recursive or self_calls(call.code):
            own = [claim for claim, owner in zip(claims, owners, strict=True) if owner == index]
            yield from _in_call(finding, outcome, asked, index, own)
    if outcome.kind == "wrong-peg":
        yield _wrong_peg()


def _in_call(
    finding: Finding, outcome: Outcome, asked: list[Task], index: int, own: list[Claim]
) -> Iterator[Mistake]:
    """Hold one call against the three steps."""
    calls = outcome.attempt.run.calls
    code, (disks, roles, _) = calls[index].code, asked[index]
    inner = [at for at, x in enumerate(calls) if x.parent == index and x.code is code]
    smaller = [at for at in inner if asked[at].subgoal != "largest"]
    if disks is None or disks < 1 or calls[index].ended is None:
        return
    if disks > 1 and len(smaller) < 2:
        if calls_written(code) >= 2 and (ended := calls[index].ended):
            hint = tr(
                "The call ends on line {line}, with work still to do. Which lines never run?",
                line=ended.line,
            )
            yield Mistake("early-return", hint, ended)
        hint = tr(
            "The smaller tower has to move before the largest disk, and again after it. "
            "How often does it move here?"
        )
        yield Mistake("missing-call", hint)
    for at in smaller if disks > 1 else ():
        if asked[at].disks != disks - 1:
            hint = tr(
                "How many disks lie on top of the largest? Compare that with line {line}.",
                line=calls[at].made.line,
            )
            yield Mistake("wrong-size", hint, calls[at].made)
    if disks > 1 and not own and len(inner) == 2:
        yield _missing_move()
    if disks > 1 and own and own[0].at.time <= calls[smaller[0]].made.time:
        hint = tr(
            "Line {line} moves the largest disk first of all. What is still on top of it?",
            line=own[0].at.line,
        )
        yield Mistake("move-too-early", hint, own[0].at)
    if disks > 1 and own and own[0].at.time > calls[smaller[-1]].made.time:
        hint = tr(
            "Line {line} moves the largest disk last of all. What is on its target by then?",
            line=own[0].at.line,
        )
        yield Mistake("move-too-late", hint, own[0].at)
    if roles is None:
        return
    if own and own[0].source and (own[0].source, own[0].target) != roles[:2]:
        if outcome.kind == "wrong-peg":
            yield _wrong_peg()._replace(at=own[0].at)
        if _spells_out(finding, code, {own[0].source, own[0].target} - set(roles[:2])):
            yield _hard_coded(own[0].at)
        hint = tr(
            "Line {line} makes this call's own move. Where is its largest disk, "
            "and where must it go?",
            line=own[0].at.line,
        )
        yield Mistake("move-pegs", hint, own[0].at)
    wanted = [(roles.source, roles.spare, roles.target), (roles.spare, roles.target, roles.source)]
    for order, (at, right) in enumerate(zip(smaller, wanted, strict=False) if disks > 1 else ()):
        given = asked[at].roles
        if given and given != right:
            if _spells_out(finding, code, {x for x, y in zip(given, right, strict=True) if x != y}):
                yield _hard_coded(calls[at].made)
            yield _peg_order(
                order, given[:2] == right[:2], given.source, given.target, calls[at].made
            )


def _peg_order(order: int, is_spare: bool, source: str, target: str, at: Moment) -> Mistake:
    if is_spare:
        hint = tr(
            "Line {line} names one peg twice. Which peg is free for that call to use?", line=at.line
        )
    elif order == 0:
        hint = tr(
            "The first call, on line {line}, sends the smaller tower from {source} to {target}. "
            "Where should it wait, so that the largest disk can move?",
            line=at.line,
            source=source,
            target=target,
        )
    else:
        hint = tr(
            "The second call, on line {line}, sends the smaller tower from {source} to {target}. "
            "Where is it waiting, and where must it end?",
            line=at.line,
            source=source,
            target=target,
        )
    return Mistake(("first-call-pegs", "second-call-pegs")[order], hint, at)


def _missing_move() -> Mistake:
    hint = tr("The smaller towers are dealt with, but which line moves the largest disk?")
    return Mistake("missing-move", hint)


def _wrong_peg() -> Mistake:
    return Mistake("wrong-peg", tr("Which peg is the target, and where does the largest disk go?"))


def _hard_coded(at: Moment | None) -> Mistake:
    hint = tr(
        "A peg is written into the code by name, but the pegs change roles from call to call. "
        "How can each call know its own?"
    )
    return Mistake("hard-coded-peg", hint, at)


def _owner(outcome: Outcome, claim: Claim, recursive: set[CodeType]) -> int:
    """The recursive call that made a move, by itself or through a helper."""
    calls, index = outcome.attempt.run.calls, claim.at.call
    while calls and calls[index].code not in recursive and not self_calls(calls[index].code):
        if (parent := calls[index].parent) is None:
            break
        index = parent
    return index


def _drops_results(finding: Finding, outcome: Outcome) -> bool:
    """Whether the outermost recursive call gives back fewer moves than its own calls had for it."""
    assert finding.reading
    calls, kind = outcome.attempt.run.calls, finding.reading.channel.kind
    top = next((at for at, call in enumerate(calls) if self_calls(call.code) >= 2), None)
    if top is None or len(outcome.claims) >= 2**outcome.attempt.disks - 1:
        return False
    inner = [call for call in calls if call.parent == top and call.code is calls[top].code]
    if calls[top].code.co_flags & CO_GENERATOR:  # one that nobody loops over runs none of its lines
        started = [call for call in inner if not call.ended or call.ended.time > call.made.time + 1]
        return len(started) < 2 and outcome.attempt.disks > 1
    results = [call.result for call in inner if isinstance(call.result, list)]
    whole, parts = calls[top].result, [id(item) for result in results for item in result]
    gave_nothing_itself = isinstance(whole, list) and list(map(id, whole)) == parts
    return kind == "returned" and sum(map(bool, results)) >= 2 and not gave_nothing_itself


def _spells_out(finding: Finding, code: CodeType, pegs: set[str]) -> bool:
    """Whether a function has one of these pegs' names as a constant."""
    labels = finding.outcome.attempt.pegs or (finding.reading.labels if finding.reading else ())
    names = [label for peg, label in zip("ABC", labels, strict=False) if peg in pegs]
    telling = [name for name in names if name not in (0, 1)]  # those two are in every function
    return any(constant in telling for constant in code.co_consts if type(constant) in (int, str))
