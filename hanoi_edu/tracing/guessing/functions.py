"""Try a function that nobody has declared."""

from collections.abc import Callable
from functools import partial
from itertools import islice

from hanoi_edu.locales import trn
from hanoi_edu.tracing.guessing.evidence import (
    about_the_moves,
    doubt,
    has_a_size,
    signs,
    uncallable,
)
from hanoi_edu.tracing.guessing.parameters import Subject, read_subject
from hanoi_edu.tracing.guessing.search import Finding, finding_of, search
from hanoi_edu.tracing.guessing.stacks import moves_on_lists
from hanoi_edu.tracing.guessing.ways import Way, labels_of, ways_to_call, ways_without_a_size
from hanoi_edu.tracing.replay import Attempt
from hanoi_edu.tracing.trial import OTHER_TOWERS, TOWERS, Trial, attempts_on


def try_function(function: Callable[..., object]) -> Trial:
    """Try a function that moves a tower, in whichever way suits it best."""
    subject = read_subject(function)
    return concluded(subject, search(ways_to_call(subject)))


def concluded(subject: Subject, finding: Finding | None) -> Trial:
    """The whole trial of a function that has been tried on small towers."""
    trial = finished(finding) if finding else Trial(doubt=uncallable(subject.name))
    if trial.doubt and (fixed := _of_a_fixed_size(subject)):
        trial = fixed
    return trial._replace(function=subject.function)


def finished(finding: Finding) -> Trial:
    """Try a right program further, and weigh a wrong one's failure."""
    way = finding.way
    if finding.trial.is_correct:
        finding = _tried_further(finding)
    trial = finding.trial._replace(doubt=doubt(finding))
    if trial.is_correct and isinstance(way, Way):
        return trial._replace(fails_on_zero=bool(way.attempt(0, max_steps=5000).trace.stop))
    return trial


def _tried_further(finding: Finding) -> Finding:
    """Try larger towers; and other pegs, where the function is told which to use."""
    way, small = finding.way, finding.trial.attempts
    finding = finding_of(way, small + attempts_on(way.attempt, TOWERS[len(small) :]))
    if finding.trial.is_correct and _follows_its_pegs(way, small[0]):
        other = finding_of(way, small + attempts_on(way.attempt, OTHER_TOWERS))
        is_fair = not any(attempt.trace.stop for attempt in other.trial.attempts)
        return other if is_fair and not other.trial.is_correct else finding
    return finding


def _follows_its_pegs(way: object, attempt: Attempt) -> bool:
    """Not if it has a board that it built itself, with the tower on the first peg."""
    if not isinstance(way, Way) or not labels_of(way.pegs):
        return False
    has_a_board = bool(moves_on_lists(attempt, is_swapped=False, is_upturned=False))
    return not has_a_board or bool(attempt.lists.pegs and not way.extras)


def _of_a_fixed_size(subject: Subject) -> Trial | None:
    """A function that moves one tower rightly is not wrong, but that is all that can be said."""
    for way in islice(ways_without_a_size(subject), 6):
        attempt = way.attempt(3)
        disks = len(finding_of(way, [attempt]).trial.outcome.claims).bit_length()
        if disks and finding_of(way, [attempt._replace(disks=disks)]).trial.is_correct:
            what = trn(
                "{name} moves a tower of {n} disk rightly. It takes no number of disks, "
                "so no other tower can be tried.",
                "{name} moves a tower of {n} disks rightly. It takes no number of disks, "
                "so no other tower can be tried.",
                disks,
                name=subject.name,
            )
            return Trial(doubt=what)
    return None


def prepare_to_show(
    function: Callable[..., object], is_the_puzzle: bool
) -> Callable[[int], Trial] | None:
    """How to record a function for any size; nothing if it does not seem to move disks."""
    finding = search(ways_to_call(read_subject(function)))
    if finding is None or not has_a_size(finding):
        return None
    has_pegs = finding.way.roles or finding.trial.channel
    return partial(_shown, finding) if is_the_puzzle or (has_pegs and signs(finding)) else None


def _shown(small: Finding, disks: int) -> Trial:
    attempt = small.way.attempt(disks, detail="steps")
    finding = finding_of(small.way, [*small.trial.attempts, attempt])
    return finding.trial._replace(doubt=about_the_moves(small))


def callers(function: Callable[..., object]) -> list[Callable[[int], object]]:
    """The ways to call a function with a number of disks, likeliest first."""
    ways = islice(ways_to_call(read_subject(function)), 12)
    return [way.call for way in ways if way.size]
