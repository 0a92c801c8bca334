"""Tell which part of a report is the source, the target and the disk, whatever its wording.

Reports that differ only in their pegs and numbers have one *shape*, and those pegs and numbers are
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
Fields = tuple[tuple[str, str], ...]  # the parts of a value, each with its name if it has one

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
    ("source", rf"(\b(from|frm|off|source|src|start)|출발|从)\W*{_PEG}", None),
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
def split(line: str, labels: Labels, fields: Fields = ()) -> tuple[Shape, Row]:
    """A report's shape, and the values in its columns. A value's columns are its fields.

    >>> split("  Disk 2: A에서 C로", ("A", "B", "C"))
    (('disk ', '#: ', '@에서 ', '@로'), ('2', 'A', 'C'))
    """
    pieces = _columns(labels).split(line[:400]) if not fields else _between(fields)
    row = tuple(pieces[1::2])
    first, *others = map(_plain, pieces[::2])
    after = [("#" if _is_number(x) else "@") + text for x, text in zip(row, others, strict=True)]
    shape = [re.sub(r"^[\W_]+", "", first), *after]
    return (*shape[:-1], re.sub(r"(?<=.)[\W_]+$", "", shape[-1])), row


def _between(fields: Fields) -> list[str]:
    return [*(piece for name, value in fields for piece in (f", {name} ", value)), ""]


def _plain(text: str) -> str:
    """Text without what changes from move to move: padding, and the endings of numbers."""
    text = re.sub(r"^(st|nd|rd)\b", "th", re.sub(r"(\W)\1+", r"\1", text.lower()))
    return text.replace("으로", "로").replace("를", "을")


def learn(runs: Sequence[Sequence[tuple[Shape, Row]]], labels: Labels) -> dict[Shape, Form]:
    """The shapes that may be moves, in the reports of several runs of one program."""
    tables: dict[Shape, dict[int, list[Row]]] = defaultdict(lambda: defaultdict(list))
    for number, reports in enumerate(runs):
        for shape, row in reports:
            tables[shape][number].append(row)
    forms = {shape: _form(shape, list(rows.values()), labels) for shape, rows in tables.items()}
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
    """What the words around each column call it."""
    cues: list[str | None] = []
    for before, after in pairwise(shape):
        if cues[-1:] == ["disk"]:  # in "1번 원반 1 3", the word belongs to the first number
            before = re.sub(_DISK, "", before)
        cues.append(_cue(before[-60:], after[1:], is_number=after[0] == "#"))
    return tuple(cues)


def _cue(before: str, after: str, is_number: bool) -> str | None:
    for cue, lead, trail in _CUES:
        fits = (lead and re.search(f"(?:{lead})$", before)) or (trail and re.match(trail, after))
        if fits and (is_number or cue not in ("disk", "amount")):
            return cue
    return None


def _form(shape: Shape, runs: list[list[Row]], labels: Labels) -> Form | None:
    """How to read a shape as a move, if it can be one."""
    if len(shape) > 12:
        return None
    rows, cues = set().union(*runs), _cues(shape)
    pegs = _peg_columns(shape, rows, labels)
    weight = _weight(shape)
    if len(pegs) == 3 and weight:  # the spare is named too, as when a call announces itself
        pegs, weight = [at for at in pegs if cues[at] in ("source", "target")], 0
    disk = _disk_column(shape, runs, pegs)
    if len(pegs) == 2:
        return _between_pegs(shape, rows, labels, Form(pegs[0], pegs[1], disk, weight))
    is_sent = len(pegs) == 1 and _cues_of(shape, disk, pegs[0]) == ["disk", "target"]
    return Form(None, pegs[0], disk, 0) if is_sent else None


def says_which_way(shape: Shape, form: Form) -> bool:
    """Between two pegs with no words, the source comes first. Unknown words may say otherwise."""
    first, last = sorted((form.source or 0, form.target))
    has_words = re.search(r"[^\W\d]", "".join(shape[first + 1 : last + 1]))
    return not has_words or bool({"source", "target"} & {*_cues_of(shape, first, last)})


def _cues_of(shape: Shape, *columns: int | None) -> list[str | None]:
    return [None if at is None else _cues(shape)[at] for at in columns]


def _weight(shape: Shape) -> int:
    text = "".join(shape)
    return 0 if re.search(_ASIDE, text) else 2 if re.search(_MOVING, text) else 1


def _between_pegs(shape: Shape, rows: set[Row], labels: Labels, form: Form) -> Form | None:
    """Two numbers among words are pegs only if the words point, or the values mostly fit."""
    assert form.source is not None
    pairs = [{row[form.source], row[form.target]} for row in rows]
    first, second = _cues_of(shape, form.source, form.target)
    if second == "source" != first:  # as in "put on C the disk from A"
        form, second = form._replace(source=form.target, target=form.source), first
    is_worded = _is_number(labels[0]) and re.search(r"[^\W\d]", "".join(shape))
    sound = sum(len(pair & set(labels)) == 2 for pair in pairs)
    return None if is_worded and second != "target" and 2 * sound < len(rows) else form


def _peg_columns(shape: Shape, rows: set[Row], labels: Labels) -> list[int]:
    """Narrow the columns down to the pegs, by one test after another while too many are left."""
    pegs = _columns_marked("#" if _is_number(labels[0]) else "@", shape)
    if len(pegs) != 2 or _fitting(pegs, rows, labels) != pegs:
        pegs = [at for at in pegs if _cues(shape)[at] != "disk"]
    if len(pegs) <= 2:
        return pegs
    fitting = _fitting(pegs, rows, labels)
    return _all_three(fitting, rows) or _likeliest_two(shape, rows, pegs, fitting)


def _fitting(columns: list[int], rows: set[Row], labels: Labels) -> list[int]:
    return [at for at in columns if all(row[at] in labels for row in rows)]


def _columns_marked(mark: str, shape: Shape) -> list[int]:
    """The columns of numbers ("#") or of names ("@"), without those that count something."""
    return [
        at for at, cue in enumerate(_cues(shape)) if shape[at + 1][0] == mark and cue != "amount"
    ]


def _all_three(fitting: list[int], rows: set[Row]) -> list[int]:
    threes = combinations(fitting, 3) if len(rows) > 2 else ()
    return next((list(three) for three in threes if _always_differ(three, rows)), [])


def _likeliest_two(shape: Shape, rows: set[Row], pegs: list[int], fitting: list[int]) -> list[int]:
    ends = [at for at in pegs if _cues(shape)[at] in ("source", "target")]
    changing = [at for at in fitting if len({row[at] for row in rows}) > 1]
    for fewer in (ends, fitting, changing):
        if len(fewer) == 2:
            return fewer
    return pegs if shape[pegs[0] + 1][0] == "@" else _last_pair(pegs, rows)


def _last_pair(numbers: list[int], rows: set[Row]) -> list[int]:
    pairs = [list(pair) for pair in pairwise(numbers) if _always_differ(pair, rows)]
    return pairs[-1] if pairs else numbers[-2:] if len(numbers) == 3 else []


def _always_differ(columns: Sequence[int], rows: set[Row]) -> bool:
    return all(len({row[at] for at in columns}) == len(columns) for row in rows)


def _disk_column(shape: Shape, runs: list[list[Row]], pegs: list[int]) -> int | None:
    """The number that is called a disk; else a lone small one that goes up and down like one."""
    numbers = [at for at in _columns_marked("#", shape) if at not in pegs]
    named = [at for at in numbers if _cues(shape)[at] == "disk"]
    wavering = [at for at in numbers if _wavers(at, runs)]
    return named[0] if named else wavering[0] if len(wavering) == 1 else None


def _wavers(column: int, runs: list[list[Row]]) -> bool:
    series = [[float(row[column]) for row in run] for run in runs]
    is_unsorted = any(run not in (sorted(run), sorted(run, reverse=True)) for run in series)
    return is_unsorted and max(map(max, series)) <= 21
