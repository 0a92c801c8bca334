"""Name the likely mistake behind a failure, and ask the question that leads to its cure."""

import re
from collections.abc import Iterator
from inspect import CO_GENERATOR
from itertools import pairwise
from types import CodeType
from typing import NamedTuple

from hanoi_edu.locales import tr
from hanoi_edu.tracing.calling import Way
from hanoi_edu.tracing.code import has_branch, self_calls
from hanoi_edu.tracing.replay import Claim, Outcome, replay
from hanoi_edu.tracing.roles import Task, recursive_code, tasks
from hanoi_edu.tracing.run import Moment, Run
from hanoi_edu.tracing.source import calls_written, size_out_of_place
from hanoi_edu.tracing.study import Finding
from hanoi_edu.tracing.values import is_nothing


class Mistake(NamedTuple):
    name: str | None  # a key of MISTAKES
    hint: str
    at: Moment | None = None  # the line to look at


def diagnose(finding: Finding) -> Mistake:
    """The first explanation that fits what the calls did."""
    outcome = finding.outcome
    run, asked = outcome.attempt.run, tasks(finding, outcome)
    if slip := next(_slips(finding), None):
        return slip
    if run.stop and run.stop.is_runaway:
        return runaway(run, [task.disks for task in asked])
    if outcome.wrong_count:
        return Mistake("wrong-count", tr("Count the lines of moves for 1, 2 and 3 disks."))
    if run.stop and outcome.kind == "error":
        return Mistake(None, "", run.stop.at)
    if finding.reading is None:
        return _no_moves(finding)
    if outcome.kind == "too-many-moves":
        hint = tr("Does any disk stop on a peg where it has no need to be?")
        return Mistake("wasteful", hint)
    fallback = Mistake(
        None,
        tr("Watch it with step_through, and find the first move that you would not make."),
        outcome.illegal.at if outcome.illegal else None,
    )
    return next(_explanations(finding, outcome, asked), fallback)


def _slips(finding: Finding) -> Iterator[Mistake]:
    """Mistakes in the Python rather than in the recursion, which would hide any other."""
    way, run = finding.way, finding.outcome.attempt.run
    if not isinstance(way, Way) or not run.calls:
        return
    names = ", ".join(way.subject.parameters)
    code = way.subject.function.__code__
    if run.calls[0].code is code and (line := size_out_of_place(code, way.size)):
        hint = tr(
            "A call's values go to the parameters in order: {names}. "
            "On line {line}, which parameter gets the number of disks?",
            names=names,
            line=line,
        )
        yield Mistake("argument-order", hint, Moment(line=line))
    if run.stop and run.stop.error.startswith("NameError"):
        hint = tr("Check the spelling. This function's parameters are: {names}.", names=names)
        yield Mistake("unknown-name", hint, run.stop.at)
    printed = b"".join(data for _, data in run.printed).decode(errors="replace")
    words = {word for word in re.findall(r"\w+", printed) if len(word) > 1} - {"to", "from"}
    if finding.reading is None and not run.stop and len(words & set(way.roles)) > 1:
        hint = tr("It prints the parameters' names, not their pegs. What do quotes do to a name?")
        yield Mistake("names-in-quotes", hint, run.printed[0][0])


def runaway(run: Run, sizes: list[int | None]) -> Mistake:
    """Why a run had to be stopped, given the size that each call had."""
    assert run.stop
    if run.stop.reason == "memory":
        return Mistake(None, tr("Which value keeps on growing?"), run.stop.at)
    stack = run.stack(run.stop.at.call)
    if run.stop.reason != "depth" and len(stack) < 50:
        hint = tr("What should end the loop, and does anything inside it bring that closer?")
        return Mistake("endless-loop", hint, run.stop.at)
    known = {
        id(call): size for call, size in zip(run.calls, sizes, strict=True) if size is not None
    }
    deepest = [call for call in stack if id(call) in known][-10:]
    for caller, call in pairwise(deepest):
        if known[id(call)] >= known[id(caller)] and call.code is caller.code:
            hint = tr(
                "Line {line} asks for a tower that is no smaller. How many disks "
                "should it ask for?",
                line=call.made.line,
            )
            return Mistake("size-not-shrinking", hint, call.made)
    if not stack:
        return Mistake(None, "")
    at = stack[-1].made
    if not any(has_branch(call.code) for call in stack[-10:]):
        hint = tr("Every call makes another. Which tower is so small that it needs no more calls?")
        return Mistake("no-base-case", hint, at)
    hint = tr(
        "The calls go on past the smallest tower. Is the base case tested before line {line}, "
        "does the size reach it, and does it end the call?",
        line=at.line,
    )
    return Mistake("base-case-missed", hint, at)


def _no_moves(finding: Finding) -> Mistake:
    run = finding.attempts[-1].run
    printed = b"".join(data for _, data in run.printed)
    if finding.outcome.kind == "no-moves" and (type(run.result) is int or b"15" in printed):
        hint = tr("It gives a number, but not the moves. To check a count, use check_count.")
        return Mistake("only-counts", hint)
    kept = [history.items for history in run.lists] + [call.result for call in run.calls]
    if is_nothing(run.result) and any(isinstance(x, list) and len(x) > 4 for x in kept):
        return Mistake(
            "missing-return", tr("It gathers the moves in a list. Does it return that list?")
        )
    if is_nothing(run.result) and any(x.result for x in run.calls if type(x.result) is list):
        return _dropped()
    hint = tr('Print each move like print(source, "->", target), or return a list of such pairs.')
    is_missing = finding.outcome.kind == "no-moves" and bool(recursive_code(finding))
    return Mistake("missing-move" if is_missing else None, hint)


def _dropped() -> Mistake:
    hint = tr(
        "Each smaller call gives its moves back to its caller. "
        "Do they all get into the caller's own result, one by one?"
    )
    return Mistake("results-dropped", hint)


def _explanations(finding: Finding, outcome: Outcome, asked: list[Task]) -> Iterator[Mistake]:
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
        yield _dropped()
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
