"""Find the moves in lines of text, whatever their wording.

Lines that differ only in their pegs and numbers have one *shape*, and those pegs and numbers are
its *columns*. The words around a column, and the values in it, tell what the column means.
"""

import re
from collections import defaultdict
from collections.abc import Sequence
from functools import lru_cache
from itertools import combinations, pairwise
from typing import NamedTuple

Labels = tuple[str, ...]
Shape = tuple[str, ...]  # the text between the columns; "#" starts each number, "@" each name
Row = tuple[str, ...]

_PEG = r"(?:the\W+)?(?:(?!mov)[a-z]+\W*){0,2}"
_PEG_KO = r"\W*(?:번째|번)?\s*(?:기둥|막대기?|탑|봉|장대|축|타워|위치|자리)?\W*"
_DISK = r"dis[ck]o?|ring|plate|scheibe|disque|원반|원판|디스크|고리|盘子?"
ARROW = r"[-=–—]{1,20}>+|>>|[→⇒➡➔➜⟶▶]"
_BACK_ARROW = r"<+[-=]+|[←⇐]"
_CUES = (  # what a column is, by the text before it or the text after it; the first match wins
    ("source", None, rf"{_PEG_KO}(에서|부터|から|의\s)"),
    ("target", None, rf"{_PEG_KO}(로|까지|에(?!서)|へ|に)"),
    (
        "source",
        rf"({_BACK_ARROW})\W*{_PEG}",
        rf"\W*(peg|rod|기둥|번)?\W*?({ARROW})(?!\W*({_DISK}|mov))",
    ),
    ("target", rf"({ARROW})\W*(?!{_DISK}){_PEG}", rf"\W*({_BACK_ARROW})"),
    ("amount", r"\b(step|total|count|depth|level)\W*", r"\s*(dis[ck]s?\b|rings|moves|steps|개|회)"),
    ("disk", rf"({_DISK})\W*(no|num|number|of size|size)?\W*", rf"\W*(번째|번|th)\s*({_DISK})"),
    ("source", rf"(\b(from|off|source|src|start)|출발|从)\W*{_PEG}", None),
    ("target", rf"(\b((on|in)?to|target|dest\w*|dst|end)\b|도착|목표|到)\W*{_PEG}", None),
    ("spare", rf"(\b(via|using|with|through|spare|aux\w*|helper)|보조|경유)\W*{_PEG}", None),
)
_MOVING = rf"{ARROW}|{_BACK_ARROW}|\bmov(e|ed|ing)\b|이동|옮"
_ASIDE = (
    r"\b(call\w*|enter\w*|exit\w*|leav\w*|return\w*|solv\w*|solution|debug|trace|recurs\w*|begin\w*"
    r"|starting|done|finish\w*|complete\w*|total|moves|steps|dis[ck]s|rings|hanoi|depth|level"
    r"|height|need\w*|goal|task|before|after|state)\b|\bn\s*[=:]|\b(?!move\b|disk\b)\w+\([#@]"
    r"|tower of|호출|진입|반환|총|완료|종료|횟수|하노이|디버그|깊이|#개"
)


class Form(NamedTuple):
    """How to read a shape as a move: the column of each part."""

    source: int | None  # None in "disk 2 to C"
    target: int
    disk: int | None
    weight: int  # 0 if it may well be a remark; 1 if it is bare; 2 if it speaks of moving


@lru_cache(maxsize=4096)
def split(line: str, labels: Labels) -> tuple[Shape, Row]:
    """A line's shape, and the values in its columns.

    >>> split("  Disk 2: A에서 C로", ("A", "B", "C"))
    (('disk ', '#: ', '@에서 ', '@로'), ('2', 'A', 'C'))
    """
    pieces = _columns(labels).split(line[:400])
    row = tuple(pieces[1::2])
    texts = [re.sub(r"(\W)\1+", r"\1", text.lower()) for text in pieces[::2]]
    texts = [
        re.sub(r"^(st|nd|rd)\b", "th", x).replace("으로", "로").replace("를", "을") for x in texts
    ]
    marks = ["#" if _is_number(value) else "@" for value in row]
    after = [mark + text for mark, text in zip(marks, texts[1:], strict=True)]
    shape = [re.sub(r"^[\W_]+", "", texts[0]), *after]
    return (*shape[:-1], re.sub(r"(?<=.)[\W_]+$", "", shape[-1])), row


def learn(outputs: Sequence[Sequence[str]], labels: Labels) -> dict[Shape, Form]:
    """The shapes that may be moves, in the outputs of several runs of one program."""
    tables: dict[Shape, dict[int, list[Row]]] = defaultdict(lambda: defaultdict(list))
    for number, lines in enumerate(outputs):
        for line in lines:
            shape, row = split(line, labels)
            tables[shape][number].append(row)
    forms = {shape: _form(shape, list(runs.values()), labels) for shape, runs in tables.items()}
    return {shape: form for shape, form in forms.items() if form}


@lru_cache(maxsize=64)
def _columns(labels: Labels) -> re.Pattern[str]:
    names = sorted((x for x in labels if not _is_number(x)), key=len, reverse=True)
    patterns = [rf"(?<![A-Za-z]){re.escape(name)}(?![A-Za-z])" for name in names]
    if names and all(len(name) == 1 and name.isupper() for name in names):
        letter = f"[{''.join(names)}{'D' * ('C' in names)}]"  # also as in "pegA" and "AC"
        patterns = [
            rf"(?<![A-Z]){letter}(?={letter}?(?![A-Za-z])|to{letter})",
            rf"(?<={letter})(?<![A-Z]{letter}){letter}(?![A-Za-z])",
        ]
    number = r"(?:(?<![^\s(\[,])-)?[0-9]{1,30}(?:\.[0-9]+)?"
    return re.compile(f"({'|'.join([*patterns, number])})")


def _is_number(text: str) -> bool:
    return bool(re.fullmatch(r"-?[0-9]+(\.[0-9]+)?", text))


@lru_cache(maxsize=1024)
def _cues(shape: Shape) -> tuple[str | None, ...]:
    cues: list[str | None] = []
    for before, after in pairwise(shape):
        if cues[-1:] == ["disk"]:  # in "1번 원반 1 3", the word belongs to the first number
            before = re.sub(_DISK, "", before)
        fits = (
            cue
            for cue, lead, trail in _CUES
            if (lead and re.search(f"(?:{lead})$", before[-60:]))
            or (trail and re.match(trail, after[1:]))
            if after[0] == "#" or cue not in ("disk", "amount")
        )
        cues.append(next(fits, None))
    return tuple(cues)


def _form(shape: Shape, runs: list[list[Row]], labels: Labels) -> Form | None:
    rows = {row for run in runs for row in run}
    mark = "#" if _is_number(labels[0]) else "@"
    columns = [at for at, text in enumerate(shape[1:]) if text[0] == mark]
    if not columns or len(shape) > 12:
        return None
    cues, text = _cues(shape), "".join(shape)
    is_aside = bool(re.search(_ASIDE, text))
    pegs = _peg_columns(columns, cues, rows, labels)
    if len(pegs) == 3:
        pegs = [at for at in pegs if cues[at] in ("source", "target")]
        if is_aside or len(pegs) != 2:
            return None
        is_aside = True
    disk = _disk_column(shape, runs, pegs)
    if len(pegs) == 1 and disk is not None and (cues[disk], cues[pegs[0]]) == ("disk", "target"):
        return Form(None, pegs[0], disk, 0)
    if len(pegs) != 2:
        return None
    is_reversed = cues[pegs[1]] == "source" != cues[pegs[0]]  # as in "put on C the disk from A"
    source, target = pegs[::-1] if is_reversed else pegs
    is_pointed = cues[target] == "target"
    sound = [
        row
        for row in rows
        if row[source] != row[target] and {row[source], row[target]} <= set(labels)
    ]
    is_bare = not re.search(r"[^\W\d]", text)
    if not is_pointed and not is_bare and mark == "#" and 2 * len(sound) < len(rows):
        return None
    weight = 2 if re.search(_MOVING, text) else 1
    return Form(source, target, disk, 0 if is_aside else weight)


def _peg_columns(
    columns: list[int], cues: Sequence[str | None], rows: set[Row], labels: Labels
) -> list[int]:
    """Narrow the columns down to the pegs, by one test after another while too many are left."""
    values = {at: {row[at] for row in rows} for at in columns}
    pegs = [at for at in columns if cues[at] != "amount"]
    pegs = [
        at for at in pegs if cues[at] != "disk" or (len(pegs) == 2 and values[at] <= set(labels))
    ]
    ends = [at for at in pegs if cues[at] in ("source", "target")]
    fitting = [at for at in pegs if values[at] <= set(labels)]
    for three in combinations(fitting, 3):
        if len(rows) > 2 and all(len({row[at] for at in three}) == 3 for row in rows):
            return list(three)
    for fewer in (ends, fitting, [at for at in fitting if len(values[at]) > 1]):
        if len(pegs) > 2 and len(fewer) == 2:
            return fewer
    if len(pegs) > 2 and _is_number(labels[0]):
        pairs = [[a, b] for a, b in pairwise(pegs) if all(row[a] != row[b] for row in rows)]
        return pairs[-1] if pairs else pegs[-2:] if len(pegs) == 3 else []
    return pegs


def _disk_column(shape: Shape, runs: list[list[Row]], pegs: list[int]) -> int | None:
    """The number that is called a disk; else a lone small one that goes up and down like one."""
    cues = _cues(shape)
    numbers = [at for at, text in enumerate(shape[1:]) if text[0] == "#" and at not in pegs]
    series = {at: [[float(row[at]) for row in run] for run in runs] for at in numbers}
    wavering = [
        at
        for at in numbers
        if cues[at] != "amount"
        and any(run != sorted(run) and run != sorted(run, reverse=True) for run in series[at])
        and max(map(max, series[at])) <= 21
    ]
    named = [at for at in numbers if cues[at] == "disk"]
    return named[0] if named else wavering[0] if len(wavering) == 1 else None
