"""Try a list of moves that a program in any language printed."""

import re
from collections.abc import Sequence

from hanoi_edu.locales import tr
from hanoi_edu.trace import Moment, Trace
from hanoi_edu.tracing.guessing.channels import alphabets
from hanoi_edu.tracing.reading import Reading, readings
from hanoi_edu.tracing.replay import Attempt, Claim, Outcome, replay
from hanoi_edu.tracing.reports import Report, in_text
from hanoi_edu.tracing.trial import Trial

_SAMPLE = 300  # lines at each end, from which the wording is learned


def try_text(text: str, most: int) -> Trial:
    """Nothing says how many disks there are, so the moves themselves have to.

    >>> [try_text(x, 20).outcome.verdict for x in ("3\\n1 2\\n1 3\\n2 3", "A->B A->C")]
    ['correct', 'unfinished']
    """
    lines = in_text(text, Moment())
    sample = lines[:_SAMPLE] + lines[_SAMPLE:][-_SAMPLE:]
    outputs = [(max(len(lines).bit_length() - 1, 1), sample)]
    believable = []
    for reading in (x for labels in alphabets([sample]) for x in readings(outputs, labels)):
        outcome = _outcome(reading, lines, most)
        if outcome.verdict == "correct":
            return Trial([outcome], "printed")
        if outcome.claims and not reading.is_long_shot:
            believable.append(outcome)
    if believable:
        return Trial([max(believable, key=_sense)], "printed")
    return Trial(doubt=tr("No moves were found in the text.") if lines[1:] else "")


def _sense(outcome: Outcome) -> tuple[bool, bool]:
    return bool(outcome.moves), 2 * len(outcome.moves) > len(outcome.claims)


def _outcome(reading: Reading, lines: Sequence[Report], most: int) -> Outcome:
    claims = reading.claims(lines, len(lines))
    count = reading.stated_count(lines, len(claims).bit_length())
    stated = _stated_size(claims if reading.numbering < 2 else (), count)
    disks = min(stated or _likeliest_size(claims, most), most)
    if reading.numbering >= 2:
        claims = reading.claims(lines, disks)
    return replay(Attempt(Trace(), disks), claims, count)


def _stated_size(claims: Sequence[Claim], count: str | None) -> int:
    """The size that the printed count or the disks' numbers state; 0 if neither does."""
    if count and re.fullmatch(r"[1-9]\d{0,6}", count) and int(count) & (int(count) + 1) == 0:
        return int(count).bit_length()
    return max([0, *(claim.disk or 0 for claim in claims)])


def _likeliest_size(claims: Sequence[Claim], most: int) -> int:
    by_length = max(round((len(claims) + 1) * 2**0.5).bit_length() - 1, 1)
    tall = replay(Attempt(Trace(), most), [claim._replace(disk=None) for claim in claims])
    if tall.illegal:
        return by_length
    moved = max((move.disk for move in tall.moves), default=1)
    is_tower = tuple(range(moved, 0, -1)) in (tall.position["B"], tall.position["C"])
    return moved if is_tower or len(claims) != 2**by_length - 1 else by_length
