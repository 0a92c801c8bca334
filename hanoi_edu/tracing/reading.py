"""The ways in which a program's lines of text might be read as moves."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence
from itertools import permutations
from typing import NamedTuple

from hanoi_edu.tracing.channels import Channel, Line
from hanoi_edu.tracing.names import in_a_row
from hanoi_edu.tracing.replay import NOWHERE, Claim
from hanoi_edu.tracing.sentences import Form, Labels, Shape, learn, split

Outputs = Sequence[tuple[int, Sequence[Line]]]  # each run's number of disks, and its lines
_NUMBERINGS: tuple[Callable[[int, int], int], ...] = (
    lambda number, disks: number,
    lambda number, disks: number + 1,
    lambda number, disks: disks + 1 - number,
    lambda number, disks: disks - number,
)
_PARTICLE = r"(기둥|막대|탑)?(에서|부터|으로|로|까지|에)$"


class Reading(NamedTuple):
    """One way to read a channel."""

    channel: Channel
    labels: Labels = ()  # the program's names for A, B and C
    forms: Mapping[Shape, Form] = {}
    numbering: int = 0  # from 1 or from 0, at the smallest disk; or likewise at the largest
    is_long_shot: bool = False  # to be believed only if it makes every move right

    def claims(self, lines: Sequence[Line], disks: int) -> list[Claim]:
        pegs = defaultdict(lambda: NOWHERE, zip(self.labels, "ABC", strict=True))
        claims = []
        for at, text in lines:
            shape, row = split(text, self.labels)
            if form := self.forms.get(shape):
                source = None if form.source is None else pegs[row[form.source]]
                disk = None if form.disk is None else int(float(row[form.disk]))
                disk = None if disk is None else _NUMBERINGS[self.numbering](disk, disks)
                claims.append(Claim(source, pegs[row[form.target]], disk, at, text))
        return claims

    def stated_count(self, lines: Sequence[Line], disks: int) -> str | None:
        """The number of moves, if it stands alone before or after them, as online judges ask."""
        numbers = [x for x in lines if re.fullmatch(r"\s*-?[0-9]+(\.0)?\s*", x.text)]
        if self.channel.kind != "printed" or len(numbers) != 1 or len(lines) < 2:
            return None
        count = numbers[0].text.strip()
        is_bare = not any(re.search(r"[^#\s]", "".join(shape)) for shape in self.forms)
        is_at_an_end = numbers[0] in (lines[0], lines[-1])
        return count if is_at_an_end and (is_bare or count != str(disks)) else None


def readings(channel: Channel, outputs: Outputs, given: Labels = ()) -> Iterator[Reading]:
    """Each reading that the text allows, likeliest first. The program was handed `given`."""
    texts = [[line.text for line in lines] for _, lines in outputs]
    for labels in _alphabets(outputs, given):
        forms = learn(texts, labels)
        for order in [labels] if labels == given or in_a_row(labels) else permutations(labels):
            for chosen in _choices(forms, outputs, labels):
                reading = Reading(channel, order, chosen)
                if all(form.disk is None for form in chosen.values()):
                    yield reading
                    continue
                named = [claim.disk for claim in reading.claims(outputs[0][1], outputs[0][0])]
                usual = int(named == [0])
                yield reading._replace(numbering=usual)
                for other in {0, 1, 2, 3} - {usual}:
                    yield reading._replace(numbering=other, is_long_shot=True)


def _alphabets(outputs: Outputs, given: Labels) -> Iterator[Labels]:
    is_named = bool(given) and not given[0].isdigit()
    if is_named:
        yield given
    for labels in dict.fromkeys([("A", "B", "C"), *_changing_words(outputs), ("a", "b", "c")]):
        if not is_named or not any(label in name for label in labels for name in given):
            yield labels
    if not is_named:
        first = next((lines for _, lines in outputs if lines), ())
        numbers = {x for line in first for x in re.findall(r"\d+", line.text)}
        usual = [("1", "2", "3"), ("0", "1", "2")]
        usual = usual[::-1] if "0" in numbers and "3" not in numbers else usual
        yield from dict.fromkeys([*usual, given] if given and given not in usual else usual)


def _changing_words(outputs: Outputs) -> list[Labels]:
    """Threes of words that take turns in lines that are otherwise alike."""
    alike = defaultdict(list)
    for _, lines in outputs:
        for at, text in lines[:40]:
            words = re.findall(r"[A-Za-z]+|[^\W\dA-Za-z_]+", text[:400])
            alike[at.line, len(words)].append([re.sub(_PARTICLE, "", x) or "_" for x in words])
    found = []
    for rows in alike.values():
        columns = [set(column) for column in zip(*rows, strict=True)]
        changing = [at for at, column in enumerate(columns) if len(column) > 1]
        changing = [
            at for at in changing if not columns[at] <= {"을", "를", "st", "nd", "rd", "th"}
        ]
        words = list(dict.fromkeys(row[at] for row in rows for at in changing))
        if len(words) == 3:
            found.append(in_a_row(words) or (words[0], words[2], words[1]))
    return found[:3]


def _choices(
    forms: Mapping[Shape, Form], outputs: Outputs, labels: Labels
) -> Iterator[dict[Shape, Form]]:
    """Which shapes are the moves. One that reads as a move is left out only for a reason."""
    plain = {shape: form for shape, form in forms.items() if form.weight}
    if plain:
        yield plain
    if len(forms) > len(plain):
        yield dict(forms)
    rivals = plain or forms
    if not 1 < len(rivals) <= 12:
        return
    shapes = [(disks, [split(x.text, labels)[0] for x in lines]) for disks, lines in outputs]
    runs = [(disks, [shape for shape in seen if shape in rivals]) for disks, seen in shapes]
    remarks = [shape for shape in rivals if not forms[shape].weight or _may_be_remark(shape, runs)]
    all_but_one = [[x for x in remarks if x != shape] for shape in remarks if len(remarks) > 2]
    for dropped in [remarks, *([shape] for shape in remarks), *all_but_one] if remarks else []:
        kept = {shape: form for shape, form in rivals.items() if shape not in dropped}
        is_heading = all(_is_heading(shape, runs) for shape in dropped)
        heaviest = max(forms[shape].weight for shape in dropped)
        if any(is_heading or form.weight >= heaviest for form in kept.values()):
            yield kept


def _may_be_remark(shape: Shape, runs: Sequence[tuple[int, list[Shape]]]) -> bool:
    """A remark heads or ends the output; or each call makes it, beside a full set of moves."""
    counts = [(2**disks - 1, shapes.count(shape), len(shapes)) for disks, shapes in runs]
    return _is_heading(shape, runs) or all(min(n, total - n) >= moves for moves, n, total in counts)


def _is_heading(shape: Shape, runs: Sequence[tuple[int, list[Shape]]]) -> bool:
    is_first = all(shapes[:1] == [shape] and shapes.count(shape) == 1 for _, shapes in runs)
    is_last = all(shapes[-1:] == [shape] and shapes.count(shape) == 1 for _, shapes in runs)
    return len(runs[-1][1]) > 3 and (is_first or is_last)
