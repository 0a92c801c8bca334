"""From the text of a class list to its rows."""

import csv
import io
import re
import unicodedata
from collections import Counter

from hanoi_edu.errors import HanoiError
from hanoi_edu.locales import tr
from hanoi_edu.printing.roster.headings import heading_rank

Rows = list[list[str]]
_BINARY = re.compile(
    r"[\x00-\x08\x0e-\x19\x1b]|\A%PDF|\A\{\\rtf|\A\s*<(\?xml|!doctype|html|table)", re.I
)
_LIST_MARK = re.compile(r"\s*(\d{1,3}\s*[.)번]\s*|\d+\s+|[-*•·]\s+)(?=\D)")


def is_other_format(text: str) -> bool:
    """A picture, a PDF or a web page decodes to something too, but not to names."""
    return bool(_BINARY.search(text))


def not_a_list() -> HanoiError:
    return HanoiError(tr("This file is not a class list. Save it as CSV (UTF-8) or xlsx."))


def split_rows(text: str) -> Rows:
    """Rows of cells, by whichever separator fits. A plain list has one cell to a row."""
    text = unicodedata.normalize("NFC", text).replace("\ufeff", "").rstrip("\x1a")
    text = re.sub(r"\r\n?|[\x0b\x0c\x85\u2028\u2029]", "\n", text)
    if declared := re.match(r'"?sep=(.)"?\n', text):
        return _parse(text[declared.end() :], declared[1])
    lines = [line for line in text.split("\n") if line.strip()]
    tables = {separator: _parse(text, separator) for separator in "\t;|,"}
    if len(lines) == 1 and (names := _names_in_a_line(tables)):
        return [[name] for name in names]
    return _best_table(text, tables) or _plain_list(lines)


def _best_table(text: str, tables: dict[str, Rows]) -> Rows:
    """The rows by the separator that fits best, or none if the text is no table."""
    separator = max(tables, key=lambda separator: _merit(tables[separator]))
    headed, share = _merit(tables[separator])
    in_names = separator == "," and not re.search(r",[^ ]|,.*,|[\d@]", text)  # Díaz, Inés
    return tables[separator] if headed or (share > 0.5 and not in_names) else []


def _plain_list(lines: list[str]) -> Rows:
    """A row for each line, without its number or bullet if nearly all have one."""
    if sum(bool(_LIST_MARK.match(line)) for line in lines) >= max(len(lines) - 1, 2):
        lines = [line[mark.end() :] if (mark := _LIST_MARK.match(line)) else line for line in lines]
    return [[_unquoted(line.strip().rstrip(",;"))] for line in lines]


def _parse(text: str, separator: str) -> Rows:
    try:
        return list(csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=True))
    except (csv.Error, ValueError):
        return []


def _merit(rows: Rows) -> tuple[bool, float]:
    """Whether a separator uncovers a heading, and the share of the rows that it splits alike."""
    filled = [row for row in rows if any(row)]
    widths = Counter(len(row) for row in filled if len(row) > 1)
    headed = any(len(row) > 1 and any(map(heading_rank, row)) for row in filled[:30])
    return headed and (widths.total() > 1 or len(filled) == 1), max(
        widths.values(), default=0
    ) / max(len(filled), 1)


def _names_in_a_line(tables: dict[str, Rows]) -> list[str]:
    """The names in "Ann, Bo, Cy". But "Díaz, Inés" is one name, and "1,Ann,9b" is a row."""
    for separator, rows in tables.items():
        cells = [cell.strip() for row in rows for cell in row if cell.strip()]
        whole = separator != "," or all(re.search(r"\s|[가-힣]{3}", cell) for cell in cells)
        if len(cells) > (1 if whole else 2) and not any(map(_is_no_name, cells)):
            return cells
    return []


def _is_no_name(cell: str) -> bool:
    return bool(re.search(r"[\d@]", cell) or heading_rank(cell))


def _unquoted(line: str) -> str:
    quoted = re.fullmatch(r'"((?:[^"]|"")*)"', line)
    return quoted[1].replace('""', '"') if quoted else line
