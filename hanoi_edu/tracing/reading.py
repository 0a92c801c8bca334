"""Read reports as moves, given the program's names for the pegs."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from itertools import zip_longest
from typing import NamedTuple

from hanoi_edu.tracing.replay import NOWHERE, Attempt, Claim, replay
from hanoi_edu.tracing.reports import Report
from hanoi_edu.tracing.sentences import Form, Labels, Shape, learn, says_which_way, split
from hanoi_edu.tracing.trial import Channel, Trial, unreadable

Outputs = Sequence[tuple[int, Sequence[Report]]]  # each run's number of disks, and its reports
Shapes = Sequence[tuple[int, list[Shape]]]  # the same, with only the shape of each report
_NUMBERINGS: tuple[Callable[[int, int], int], ...] = (
    lambda number, disks: number,
    lambda number, disks: number + 1,
    lambda number, disks: disks + 1 - number,
    lambda number, disks: disks - number,
)


class Reading(NamedTuple):
    """Which shapes of report are moves, and what their columns mean."""

    labels: Labels  # the program's names for A, B and C
    forms: Mapping[Shape, Form]
    numbering: int = 0  # from 1 or from 0, at the smallest disk; or likewise at the largest
    is_long_shot: bool = False  # to be believed only if it makes every move right

    @property
    def weight(self) -> int:
        """How surely the least sure of its shapes is a move, from 0 to 2."""
        return min(form.weight for form in self.forms.values())

    def claims(self, reports: Sequence[Report], disks: int) -> list[Claim]:
        pegs = defaultdict(lambda: NOWHERE, zip(self.labels, "ABC", strict=True))
        claims = []
        for at, text, fields in reports:
            shape, row = split(text, self.labels, fields)
            if form := self.forms.get(shape):
                source = None if form.source is None else pegs[row[form.source]]
                disk = None if form.disk is None else int(float(row[form.disk]))
                disk = None if disk is None else _NUMBERINGS[self.numbering](disk, disks)
                claims.append(Claim(source, pegs[row[form.target]], disk, at, text))
        return claims

    def stated_count(self, reports: Sequence[Report], disks: int) -> str | None:
        """The number of moves, if it stands alone before or after them, as online judges ask."""
        numbers = [x for x in reports if re.fullmatch(r"\s*-?[0-9]+(\.0)?\s*", x.text)]
        if len(numbers) != 1 or len(reports) < 2 or numbers[0] not in (reports[0], reports[-1]):
            return None
        count = numbers[0].text.strip()
        is_bare = not any(re.search(r"[^#\s]", "".join(shape)) for shape in self.forms)
        return count if is_bare or count != str(disks) else None


def read(
    attempts: Sequence[Attempt],
    channel: Channel,
    reports: Sequence[Sequence[Report]],
    alphabets: Iterable[Labels],
) -> tuple[Trial, Reading] | None:
    """The reading that makes the attempts right; else the usual one that gets them furthest."""
    outputs = [(attempt.disks, own) for attempt, own in zip(attempts, reports, strict=True)]
    believable = []
    for reading in (x for labels in alphabets for x in readings(outputs, labels)):
        trial = _replayed(attempts, channel, outputs, reading)
        if trial.is_correct:
            return trial, reading
        if not reading.is_long_shot and any(outcome.claims for outcome in trial.outcomes):
            believable.append((trial, reading))
    return _furthest(believable) if believable else None


def _furthest(found: list[tuple[Trial, Reading]]) -> tuple[Trial, Reading]:
    trial, reading = max(found, key=lambda x: (x[0].passed, bool(x[0].outcome.moves)))
    return trial._replace(doubt=unreadable() if _may_be_backward(trial, reading) else ""), reading


def _may_be_backward(trial: Trial, reading: Reading) -> bool:
    """Whether it would be right if its words, which are not known, named the target first."""
    if all(says_which_way(shape, form) for shape, form in reading.forms.items()):
        return False
    last = trial.outcomes[-1]
    turned = [x._replace(source=x.target, target=x.source or NOWHERE) for x in last.claims]
    return replay(last.attempt, turned).verdict in ("correct", "wrong-peg")


def _replayed(
    attempts: Sequence[Attempt], channel: Channel, outputs: Outputs, reading: Reading
) -> Trial:
    counts = _counts(outputs, reading) if channel == "printed" else []
    outcomes = [
        replay(attempt, reading.claims(reports, disks), count)
        for attempt, (disks, reports), count in zip_longest(attempts, outputs, counts)
    ]
    return Trial(outcomes, channel, reading.labels)


def _counts(outputs: Outputs, reading: Reading) -> list[str | None]:
    """A lone number is the count if every size has it, unless it is a fixed one at the end."""
    counts = [reading.stated_count(reports, disks) for disks, reports in outputs]
    if None in (*counts[1:], counts[-1]):
        return []
    is_fixed = len(counts) > 2 and len(set(counts)) == 1
    return [] if is_fixed and outputs[-1][1][0].text.strip() != counts[0] else counts


def readings(outputs: Outputs, labels: Labels) -> Iterator[Reading]:
    """Each reading that the reports allow, likeliest first."""
    runs = [[split(x.text, labels, x.fields) for x in reports] for _, reports in outputs]
    shapes = [(disks, [x for x, _ in run]) for (disks, _), run in zip(outputs, runs, strict=True)]
    for forms in _choices(learn(runs, labels), shapes):
        yield from _numberings(Reading(labels, forms), outputs)


def _numberings(reading: Reading, outputs: Outputs) -> Iterator[Reading]:
    disks, reports = outputs[0]
    usual = int([claim.disk for claim in reading.claims(reports, disks)] == [0])
    yield reading._replace(numbering=usual)
    if any(form.disk is not None for form in reading.forms.values()):
        for other in {0, 1, 2, 3} - {usual}:
            yield reading._replace(numbering=other, is_long_shot=True)


def _choices(forms: dict[Shape, Form], shapes: Shapes) -> Iterator[dict[Shape, Form]]:
    """Which shapes are the moves. One that reads as a move is left out only for a reason."""
    plain = {shape: form for shape, form in forms.items() if form.weight}
    if plain:
        yield plain
    if len(forms) > len(plain):
        yield forms
    rivals = plain or forms
    if 1 < len(rivals) <= 12:
        runs = [(disks, [shape for shape in seen if shape in rivals]) for disks, seen in shapes]
        yield from _without_remarks(rivals, runs)


def _without_remarks(forms: dict[Shape, Form], runs: Shapes) -> Iterator[dict[Shape, Form]]:
    """A remark may be passed over for a shape that is at least as much like a move."""
    for dropped in _sets_of_remarks(forms, runs):
        kept = {shape: form for shape, form in forms.items() if shape not in dropped}
        least = max(0 if _is_heading(shape, runs) else forms[shape].weight for shape in dropped)
        if any(form.weight >= least for form in kept.values()):
            yield kept


def _sets_of_remarks(forms: dict[Shape, Form], runs: Shapes) -> Iterator[list[Shape]]:
    remarks = [shape for shape in forms if not forms[shape].weight or _may_be_remark(shape, runs)]
    if remarks:
        yield remarks
    yield from ([shape] for shape in remarks)
    for shape in remarks if len(remarks) > 2 else ():
        yield [other for other in remarks if other != shape]


def _may_be_remark(shape: Shape, runs: Shapes) -> bool:
    """A remark heads or ends the output; or each call makes it, beside a full set of moves."""
    counts = [(2**disks - 1, shapes.count(shape), len(shapes)) for disks, shapes in runs]
    return _is_heading(shape, runs) or all(min(n, total - n) >= moves for moves, n, total in counts)


def _is_heading(shape: Shape, runs: Shapes) -> bool:
    is_first = all(shapes[:1] == [shape] and shapes.count(shape) == 1 for _, shapes in runs)
    is_last = all(shapes[-1:] == [shape] and shapes.count(shape) == 1 for _, shapes in runs)
    return len(runs[-1][1]) > 3 and (is_first or is_last)
