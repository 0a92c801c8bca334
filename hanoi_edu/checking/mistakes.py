"""Name the likely mistake behind a failure, and ask the question that leads to its cure."""

import re
from collections.abc import Iterator
from itertools import pairwise

from hanoi_edu.checking.three_steps import dropped_results, explanations
from hanoi_edu.checking.verdict import Mistake
from hanoi_edu.locales import tr
from hanoi_edu.tracing.calling import Way
from hanoi_edu.tracing.code import has_branch
from hanoi_edu.tracing.roles import recursive_code, tasks
from hanoi_edu.tracing.run import Moment, Run
from hanoi_edu.tracing.source import size_out_of_place
from hanoi_edu.tracing.study import Finding
from hanoi_edu.tracing.values import is_nothing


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
    return next(explanations(finding, outcome, asked), fallback)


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
        return dropped_results()
    hint = tr('Print each move like print(source, "->", target), or return a list of such pairs.')
    is_missing = finding.outcome.kind == "no-moves" and bool(recursive_code(finding))
    return Mistake("missing-move" if is_missing else None, hint)
