"""Judge a list of moves that a program in any language printed."""

import re
from collections.abc import Sequence
from typing import BinaryIO

from hanoi_edu.checking.judging import what_happened, with_disks
from hanoi_edu.checking.verdict import Verdict
from hanoi_edu.classroom.marking.handins import Work, decode
from hanoi_edu.classroom.marking.report import Mark, mark_of
from hanoi_edu.errors import HanoiError
from hanoi_edu.locales import tr
from hanoi_edu.tracing.channels import Channel, Line, text_lines
from hanoi_edu.tracing.reading import Reading, readings
from hanoi_edu.tracing.replay import Claim, Outcome, replay
from hanoi_edu.tracing.run import Attempt, Moment, Run

MAX_DISKS = 20
MAX_BYTES = 64_000_000
_SAMPLE = 300  # lines at each end, from which the wording is learned


def mark_stream(stream: BinaryIO) -> Mark:
    data = stream.read(MAX_BYTES + 1)
    if len(data) > MAX_BYTES or data.count(b"\n") > 2**MAX_DISKS + 100:
        raise HanoiError(
            tr("That list is too long. Give the moves for at most {most} disks.", most=MAX_DISKS)
        )
    return mark_of(Work("-", "-", "program", ""), judge_moves(decode(data)))


def judge_moves(text: str) -> Verdict:
    """Nothing says how many disks there are, so the moves themselves have to.

    >>> judge_moves("3\\n1 2\\n1 3\\n2 3").verdict, judge_moves("A->B A->C").verdict
    ('correct', 'unfinished')
    """
    lines = [Line(Moment(), line) for line in text_lines(text)]
    sample = lines[:_SAMPLE] + lines[_SAMPLE:][-_SAMPLE:]
    disks = max(len(lines).bit_length() - 1, 1)
    best: Outcome | None = None
    for reading in readings(Channel("printed"), [(disks, sample)]):
        outcome = _outcome(reading, lines)
        if outcome.kind == "correct":
            disks = outcome.attempt.disks
            what = tr(
                "{with_disks}, every move is legal, and no solution is shorter.",
                with_disks=with_disks(disks),
            )
            return Verdict("correct", what)
        if (
            not reading.is_long_shot
            and outcome.claims
            and (best is None or _sense(outcome) > _sense(best))
        ):
            best = outcome
    if best is None:
        hint = tr('Write one move to a line, such as "A -> C" or "1 3".')
        return Verdict(
            "unclear" if lines[1:] else "no-moves", tr("No moves were found in the text."), hint
        )
    move = len(best.moves) + 1 if best.illegal else None
    return Verdict(best.kind, what_happened(best), disks=best.attempt.disks, move=move)


def _sense(outcome: Outcome) -> tuple[bool, bool]:
    return bool(outcome.moves), 2 * len(outcome.moves) > len(outcome.claims)


def _outcome(reading: Reading, lines: Sequence[Line]) -> Outcome:
    claims = reading.claims(lines, len(lines))
    count = reading.stated_count(lines, len(claims).bit_length())
    disks = min(_size(claims, count, is_numbered=reading.numbering < 2), MAX_DISKS)
    if reading.numbering >= 2:
        claims = reading.claims(lines, disks)
    return replay(Attempt(Run(), disks), claims, count)


def _size(claims: Sequence[Claim], count: str | None, is_numbered: bool) -> int:
    """The size that the printed count or the disks' numbers state; else the likeliest one."""
    if count and re.fullmatch(r"[1-9]\d{0,6}", count) and int(count) & (int(count) + 1) == 0:
        return int(count).bit_length()
    if is_numbered and (named := max((claim.disk or 0 for claim in claims), default=0)) > 0:
        return named
    by_length = max(round((len(claims) + 1) * 2**0.5).bit_length() - 1, 1)
    tall = replay(Attempt(Run(), MAX_DISKS), [claim._replace(disk=None) for claim in claims])
    moved = max((move.disk for move in tall.moves), default=1)
    if tall.illegal:
        return by_length
    is_tower = any(
        stack == tuple(range(moved, 0, -1)) for stack in map(tall.position.__getitem__, "BC")
    )
    is_perfect_length = len(claims) == 2**by_length - 1
    return moved if is_tower or not is_perfect_length else by_length
