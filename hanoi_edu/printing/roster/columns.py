"""Find the names among the rows of a class list."""

import re
from collections import Counter
from itertools import takewhile
from string import ascii_lowercase
from typing import NamedTuple

from hanoi_edu.errors import HanoiError, shown
from hanoi_edu.locales import tr
from hanoi_edu.printing.roster.headings import heading_kind, heading_rank, plain
from hanoi_edu.printing.roster.text import Rows

_SUMMARY = re.compile(
    r"((grand|sub)?total|count|average|date|points(possible)?|합계|총계|소계|총원|총|계|평균|이하여백)"
    r"\d*(students|pupils|명)?\d*"
)
_NOTE = re.compile(r"\d+[-/.] ?\d+[-/.] ?\d+|\d{4}년|^[\w ]+: *\d|^※")  # a date, or "Boys: 14"
_TITLE = re.compile(
    r"^[\w ]+:|^#\s|^\d+[a-z]?\b|\b(class|year|grade|period|room|group|list|roster)\b"
    r"|학년|\d\s*반|명단|명렬",
    re.I,
)


class Found(NamedTuple):
    names: list[str]
    columns: list[str]  # their headings, or their numbers; none for a plain list
    skipped: list[str]  # rows among or after the names that gave no name


def find_names(rows: Rows, asked: str | None) -> Found:
    """The names in tidy rows: from the columns `asked` for, or else the only likely ones."""
    width = max(map(len, rows), default=0)
    rows = [row + [""] * (width - len(row)) for row in rows if any(row)]
    start = _heading_row(rows, asked)
    headings = [""] * width if start is None else rows[start]
    titles, body = _split_titles(rows) if start is None else ([], rows[start + 1 :])
    body = [row for row in body if row != headings]
    if not body:
        return Found([], [], [])
    columns = _asked_for(asked, headings, body) if asked else _likely(headings, body)
    names, skipped = [], [" ".join(filter(None, row)) for row in titles]
    for row, name in zip(body, _names(body, columns), strict=True):
        if not _is_filler(row, name, columns):
            names.append(name)
        elif any(map(_has_letters, row)):
            skipped.append(" ".join(filter(None, row)))
    labels = [headings[column] or str(column + 1) for column in columns]
    return Found(names, labels if start is not None or width > 1 else [], skipped)


def has_heading(rows: Rows) -> bool:
    return any(heading_rank(cell) == 2 for row in rows[:30] for cell in row)


def _heading_row(rows: Rows, asked: str | None) -> int | None:
    """The fullest of the first rows with a name heading, or one with words above numbers."""
    wanted = {plain(part) for part in (asked or "").split(",") if len(part.strip()) > 1}

    def merit(index: int) -> tuple[int, int]:
        row = rows[index]
        rank = max(
            3 if cell and plain(cell) in wanted - {""} else heading_rank(cell) for cell in row
        )
        in_list = rank == 1 and index > 0 and len(row) == 1
        return (0 if in_list or any(map(str.isdigit, row)) else rank), _filled(row)

    best = max(range(min(len(rows), 30)), key=merit, default=None)
    if best is not None and merit(best)[0]:
        return best
    titles, body = _split_titles(rows)
    for first, *rest in zip(*body, strict=True):
        is_worded = any(re.search(r"[^\W\d]{2}", x) and "@" not in x for x in rest)  # as in Ann 2
        if rest and first and not _is_data(first) and all(map(_is_data, rest)) and not is_worded:
            return len(titles)
    return None


def _split_titles(rows: Rows) -> tuple[Rows, Rows]:
    """With no heading to go by, a title is a lone cell above fuller rows, or reads like one."""
    usual = Counter(map(_filled, reversed(rows))).most_common(1)[0][0] if rows else 0
    plain_list = sum(bool(_TITLE.search("".join(row))) for row in rows) <= len(rows) / 2

    def is_title(row: list[str]) -> bool:
        return _filled(row) == 1 and (
            usual > 1 or (plain_list and bool(_TITLE.search("".join(row))))
        )

    titles = list(takewhile(is_title, rows[:-1]))
    return titles, rows[len(titles) :]


def _likely(headings: list[str], body: Rows) -> list[int]:
    filled = [
        column for column in range(len(headings)) if any(_has_letters(r[column]) for r in body)
    ]
    wordy = [column for column in filled if _holds_names([row[column] for row in body])]
    kinds = {column: heading_kind(headings[column]) for column in filled}
    whole, first, last, maybe = (
        [column for column in filled if kinds[column] == kind]
        for kind in ("whole", "first", "last", "maybe")
    )
    whole = [column for column in whole if column in wordy] or whole
    last = [c for c in last if not all(row[c] in ("남", "여", "") for row in body)]
    if len(whole) == len(last) == 1 and not first:
        complete = all(
            row[whole[0]].startswith(row[last[0]]) or row[last[0]] in row[whole[0]].split()
            for row in body
        )
        return whole if complete else whole + last
    if len(first) == len(last) == 1 and len(whole) != 1:
        return first + last
    if has_heading([headings]):
        candidates = whole or first + last
    else:
        varied = [c for c in filled if len({row[c] for row in body if row[c][1:]}) == len(body)]
        candidates = sorted({*maybe, *wordy}) or (varied if len(headings) > 1 else filled)
    if len(candidates) == 1:
        return candidates
    if not candidates:
        return []
    raise HanoiError(
        tr(
            "The names could be in more than one column: {columns}. Choose with --name-column "
            "(name_column= in Python), such as --name-column {one}. For a name in two columns, "
            "give the first name's first: --name-column {one},{two}.",
            columns=_described(candidates, headings, body),
            one=candidates[0] + 1,
            two=candidates[1] + 1,
        )
    )


def _asked_for(asked: str, headings: list[str], body: Rows) -> list[int]:
    """Columns given by heading, by number or by a spreadsheet's letter."""
    known = {str(column + 1): column for column in range(len(headings))}
    known |= dict(zip(ascii_lowercase, range(len(headings)), strict=False))
    known |= {plain(heading): column for column, heading in reversed(list(enumerate(headings)))}
    known.pop("", None)
    by_heading = plain(asked) in map(plain, headings)
    parts = [plain(part) for part in ([asked] if by_heading else re.split(r"[,+]", asked))]
    if all(part in known for part in parts):
        return [known[part] for part in parts]
    raise HanoiError(
        tr(
            "The class list has no column {given}. Its columns are: {columns}.",
            given=shown(asked),
            columns=_described(list(range(min(len(headings), 20))), headings, body),
        )
    )


def _described(columns: list[int], headings: list[str], body: Rows) -> str:
    return "; ".join(
        " ".join(
            filter(None, [str(column + 1), headings[column][:30], f"({body[0][column][:30]}, …)"])
        )
        for column in columns[:20]
    )


def _names(body: Rows, columns: list[int]) -> list[str]:
    """First names and family names, joined in each language's order.

    >>> _names([["An", "Nguyễn"], ["하늘", "김"]], [0, 1])
    ['An Nguyễn', '김하늘']
    """
    rows = [[row[column] for column in columns if row[column]] for row in body]
    korean = [row for row in rows if len(row) == 2 and re.fullmatch(r"[가-힣一-鿿]+", "".join(row))]
    # Korean family names are the shorter, whichever column was given first.
    order = 1 if sum(len(first) - len(second) for first, second in korean) < 0 else -1
    return ["".join(row[::order]) if row in korean else " ".join(row) for row in rows]


def _is_filler(row: list[str], name: str, columns: list[int]) -> bool:
    """A row of totals, a ruled line or a lone note. When in doubt, a row is a student."""
    labels = [name] if 0 in columns else [name, row[0]]  # Date and 계 are family names too
    is_summary = any(_SUMMARY.fullmatch(plain(label)) for label in labels)
    is_note = _filled(row) == 1 and bool(_NOTE.search(name))
    return is_summary or is_note or not name.strip("-–—=_:. ")


def _holds_names(cells: list[str]) -> bool:
    """Most rows have one, and they vary, which classes and marks such as M and F do not."""
    names = [cell for cell in cells if _is_name(cell) and len(cell) > 1]
    return len(names) > 0.6 * len(cells) and len(set(names)) > min(len(names) / 2, 3)


def _is_name(cell: str) -> bool:
    return _has_letters(cell) and not _is_data(cell)


def _is_data(cell: str) -> bool:
    return bool(re.search(r"[\d@]", cell))


def _has_letters(cell: str) -> bool:
    return any(map(str.isalpha, cell))


def _filled(row: list[str]) -> int:
    return sum(map(bool, row))
