"""Name the mistake behind a failure, only where the evidence shows it, and point at its line."""

from collections.abc import Iterator

from hanoi_edu.advice import results, slips, three_steps
from hanoi_edu.advice.hint import Advice, place_of
from hanoi_edu.advice.pegs import hard_coded, wrong_peg
from hanoi_edu.advice.runaways import runaway
from hanoi_edu.locales import tr
from hanoi_edu.trace import Trace
from hanoi_edu.tracing.replay import replay
from hanoi_edu.tracing.roles import signatures
from hanoi_edu.tracing.trial import Trial

__all__ = ["Advice", "diagnose"]


def diagnose(trial: Trial, must_return: bool = False) -> Advice:
    """The first explanation that the evidence supports. A fault in the Python hides any other."""
    return next(_explanations(trial, must_return))


def _explanations(trial: Trial, must_return: bool) -> Iterator[Advice]:
    outcome, trace = trial.outcome, trial.outcome.attempt.trace
    yield from slips.in_trial(trial)
    if trace.stop and trace.stop.is_runaway:
        yield runaway(trace, {code: options[0].size for code, options in signatures(trial).items()})
    if outcome.wrong_count:
        yield _wrong_count(trace, outcome.wrong_count)
    yield from results.in_trial(trial, must_return)
    if outcome.verdict == "too-many-moves":
        yield Advice("wasteful", tr("Does any disk stop on a peg where it has no need to be?"))
    if outcome.illegal and _only_numbers_are_wrong(trial):
        hint = tr("Which disk does each call move itself?")
        yield Advice("disk-number", hint, place_of(trace, outcome.illegal.at))
    yield from three_steps.in_trial(trial)
    yield _by_the_outcome(trial)


def _wrong_count(trace: Trace, count: str) -> Advice:
    hint = tr("Count the lines of moves for 1, 2 and 3 disks.")
    places = (place_of(trace, at) for at, text in trace.printed if text.strip() == count)
    return Advice("wrong-count", hint, next(places, None))


def _only_numbers_are_wrong(trial: Trial) -> bool:
    unnumbered = (
        replay(outcome.attempt, [claim._replace(disk=None) for claim in outcome.claims])
        for outcome in trial.outcomes
    )
    return trial.channel != "lists" and all(x.verdict == "correct" for x in unnumbered)


def _by_the_outcome(trial: Trial) -> Advice:
    outcome, trace = trial.outcome, trial.outcome.attempt.trace
    if trace.stop and outcome.verdict == "error":
        return Advice(place=place_of(trace, trace.stop.at))
    if outcome.attempt.route != "ACB":
        return hard_coded(None)
    if {x.verdict for x in trial.outcomes} <= {"wrong-peg", "correct"}:
        return wrong_peg(None)
    if outcome.verdict == "no-moves":
        return Advice(hint=tr("Which line should give each move, and does that line ever run?"))
    hint = tr("Watch it with step_through, and find the first move that you would not make.")
    return Advice(hint=hint)
