"""Explain wrong moves, by holding each call's plan against the three steps.

Where the parameters' names do not say which peg is which, every choice is tried, and the one that
leaves the fewest lines at fault is believed. A mistake is named if it is then the only one.
"""

import ast
from collections.abc import Iterator, Sequence
from operator import attrgetter
from types import CodeType

from hanoi_edu.advice.hint import Advice, place_of, where_size_is_set
from hanoi_edu.advice.pegs import hard_coded, wrong_peg, wrong_pegs
from hanoi_edu.advice.plans import Plan, plans
from hanoi_edu.locales import tr
from hanoi_edu.running.source import Place, is_return, nodes, self_calls, spans
from hanoi_edu.tracing.replay import Outcome
from hanoi_edu.tracing.roles import Signature, move_lines, pegs_of, signatures
from hanoi_edu.tracing.trial import Trial

_SIZES = ("wrong-size", "size-not-shrinking")
_CALLS = {"first-call-pegs", "second-call-pegs", "hard-coded-peg"}
# The errors that a wrong move can cause, as when a disk is taken from an empty list.
_FROM_MOVES = ("IndexError", "ValueError", "AssertionError", "Exception", "RuntimeError")


def in_trial(trial: Trial) -> Iterator[Advice]:
    solvers = {code: options for code, options in signatures(trial).items() if options[0].pegs}
    for code, options in solvers.items() if len(solvers) == 1 else ():
        if not nodes(code, ast.While) and not _crashes_by_itself(trial.outcome, code):
            found = [_faults(trial, code, signature) for signature in options]
            is_known = len(options) == 1 and len(options[0].pegs) == 3
            yield from filter(attrgetter("hint"), _believed(found, is_known))


def _crashes_by_itself(outcome: Outcome, code: CodeType) -> bool:
    """Whether an error has nothing to do with the moves."""
    trace = outcome.attempt.trace
    if outcome.verdict != "error" or trace.stop is None:
        return False
    is_inside = any(call.code is code for call in trace.stack(trace.stop.at.call))
    return not (is_inside and trace.stop.error.startswith(_FROM_MOVES))


def _believed(found: list[list[Advice]], is_known: bool) -> Iterator[Advice]:
    """`found` has the faults under each choice of roles, first those that the verdict went by."""
    fewest, *others = sorted(found, key=len)
    if not fewest or len(fewest) in map(len, others):
        return
    names = {advice.mistake for advice in fewest}
    is_alone = len(fewest) == 1
    if is_alone and fewest is not found[0] and names != {"wrong-peg"}:
        hint = tr("The calls and the moves do not agree on which parameter is the target.")
        yield Advice(None, hint, fewest[0].place)
    elif is_alone or names <= (_CALLS if is_known else {"hard-coded-peg"}):
        yield fewest[0]


def _faults(trial: Trial, code: CodeType, signature: Signature) -> list[Advice]:
    """One for each line that departs from the three steps."""
    everything = _with_middle_calls_as_moves(plans(trial, code, signature))
    faults = list(_in_the_first_call(trial, code, signature))
    misled: set[int] = set()
    for plan in everything:
        own = [] if id(plan.call) in misled else list(_in_plan(plan, everything, signature))
        faults += [advice._replace(call=plan.call) for advice in own]
        if id(plan.call) in misled or any(x.mistake in _SIZES for x in own):
            misled |= {id(part.call) for part in plan.calls}
    distinct: dict[object, Advice] = {}
    for advice in faults:
        distinct.setdefault((advice.mistake, advice.place), advice)
    return list(distinct.values())


def _in_the_first_call(trial: Trial, code: CodeType, signature: Signature) -> Iterator[Advice]:
    """The learner's own line may start the recursion with the wrong task."""
    attempt = trial.outcome.attempt
    first = next((call for call in attempt.trace.calls if call.code is code), None)
    if first is None or first.parent is None:
        return
    place = place_of(attempt.trace, first.made)
    letters = signature.letters(first, pegs_of(trial, attempt))
    if signature.disks(first) != attempt.disks or letters != tuple(attempt.route)[: len(letters)]:
        hint = tr(
            "Which tower does line {line} ask for, from where to where?", line=first.made.line
        )
        is_astray = trial.outcome.verdict == "wrong-peg"
        usual = wrong_peg(place) if is_astray else Advice(None, hint, place)
        yield usual if attempt.route == "ACB" else hard_coded(place)


def _with_middle_calls_as_moves(found: list[Plan]) -> list[Plan]:
    """Some programs move the largest disk by a call for one disk."""
    still = [plan for plan in found if not plan.moves]
    sites = _always_for_one(still) or {x.calls[1].site for x in still if len(x.calls) == 3}
    return [_as_moves(plan, sites) for plan in found] if len(sites) == 1 else found


def _always_for_one(found: list[Plan]) -> set[tuple[int, int, bool]]:
    """In a call for two disks, every smaller call is for one."""
    sites = {part.site for plan in found if plan.disks > 2 for part in plan.calls}
    return sites - {part.site for plan in found for part in plan.calls if part.disks != 1}


def _as_moves(plan: Plan, sites: set[tuple[int, int, bool]]) -> Plan:
    middle = [part for part in plan.calls if part.site in sites]
    calls = [part for part in plan.calls if part.site not in sites]
    return plan._replace(calls=calls, moves=middle) if middle else plan


def _in_plan(plan: Plan, everything: Sequence[Plan], signature: Signature) -> Iterator[Advice]:
    if plan.disks < 1:
        yield from _moves_nothing(plan)
    elif fault := _in_the_number_of_parts(plan, everything, signature):
        yield fault
    elif plan.call.ended or _has_two_calls(plan.call.code, signature.size):
        yield from _sizes(plan, signature.size)
        yield from _order(plan)
        yield from wrong_pegs(plan, everything)


def _in_the_number_of_parts(
    plan: Plan, everything: Sequence[Plan], signature: Signature
) -> Advice | None:
    if len(plan.calls) > 2 or len(plan.moves or ()) > 1:
        return Advice()
    if plan.call.ended is None:
        return None
    if plan.moves == []:
        return _without_a_move(plan, everything, signature)
    return _missing_call(plan) if plan.disks > 1 and len(plan.calls) < 2 else None


def _has_two_calls(code: CodeType, size: str) -> bool:
    """Only then can the steps of a call that was cut short be told apart."""
    smaller = [f"{size} - " in ast.unparse(call) for call in self_calls(code)]
    return smaller == [True, True]


def _test_line(plan: Plan) -> Place:
    """The base case's test: the last one that the call came to."""
    tests = {node.lineno for node in nodes(plan.call.code, ast.If)}
    lines = [line for line in plan.call.lines if line in tests] or plan.call.lines
    return Place(plan.call.code, lines[-1] if lines else plan.call.code.co_firstlineno)


def _moves_nothing(plan: Plan) -> Iterator[Advice]:
    if plan.moves and plan.disks == 0:
        hint = tr("A call for 0 disks makes a move. How many moves does an empty tower need?")
        move = plan.moves[0].place
        tests = nodes(plan.call.code, ast.If)
        guards = [x for x in tests if any(spans(x, y.lineno) for y in self_calls(plan.call.code))]
        is_outside = guards and not any(spans(guard, move.line) for guard in guards)
        yield Advice("base-case-off-by-one", hint, move if is_outside else _test_line(plan))


def _without_a_move(plan: Plan, everything: Sequence[Plan], signature: Signature) -> Advice:
    """It may make one that could not be read, which is no evidence that it makes none."""
    lines = move_lines(plan.call, signature.pegs)
    if plan.has_printed:
        return Advice()
    if lines:
        hint = tr("Line {line} works with the pegs, but no move comes of it.", line=lines[-1])
        return Advice(None, hint, Place(plan.call.code, lines[-1]))
    only_calls = any(x.calls for x in everything) and not any(x.moves for x in everything)
    if plan.calls or only_calls:
        hint = tr("The smaller towers are dealt with, but which line moves the largest disk?")
        return Advice("missing-move", hint)
    return _stops_short(plan, everything)


def _stops_short(plan: Plan, everything: Sequence[Plan]) -> Advice:
    """A call that has disks to move, and does nothing."""
    if any(other.calls for other in everything if other.disks == 2) and plan.disks == 1:
        hint = tr("The calls stop one size too soon. Does a tower of 1 disk need a move?")
        return Advice("base-case-off-by-one", hint, _test_line(plan))
    hint = tr(
        "{call} ends without doing anything. Which towers should pass this test?",
        call=plan.call.written,
    )
    is_early = plan.call.ended and is_return(plan.call.code, plan.call.ended.line)
    return Advice("early-return" if is_early else None, hint, _test_line(plan))


def _missing_call(plan: Plan) -> Advice:
    hint = tr(
        "The smaller tower has to move before the largest disk, and again after it. "
        "How often does it move here?"
    )
    as_moves = sum(part.call is not None for part in plan.moves or ())
    is_missing = len(self_calls(plan.call.code)) - as_moves < 2 and not nodes(
        plan.call.code, ast.For
    )
    return Advice("missing-call", hint) if is_missing else Advice()


def _sizes(plan: Plan, size: str) -> Iterator[Advice]:
    for part in plan.calls if plan.disks > 1 else ():
        if part.disks != plan.disks - 1:
            place = where_size_is_set(part.place, size)
            hint = tr(
                "How many disks lie on top of the largest? Compare that with line {line}.",
                line=place.line,
            )
            is_smaller = (part.disks or 0) < plan.disks
            yield Advice("wrong-size" if is_smaller else "size-not-shrinking", hint, place)


def _order(plan: Plan) -> Iterator[Advice]:
    if not plan.moves or len(plan.calls) < 2 or plan.disks < 2:
        return
    move, line = plan.moves[0], plan.moves[0].place.line
    if move.time <= plan.calls[0].time:
        hint = tr(
            "Line {line} moves the largest disk first of all. What is still on top of it?",
            line=line,
        )
        yield Advice("move-too-early", hint, move.place)
    elif move.time > plan.calls[1].time:
        hint = tr(
            "Line {line} moves the largest disk last of all. What is on its target by then?",
            line=line,
        )
        yield Advice("move-too-late", hint, move.place)
