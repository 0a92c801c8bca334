"""From the bytes of a text file to its characters, and from those to rows."""

import codecs
import csv
import io
import re
import unicodedata
from collections import Counter
from collections.abc import Callable
from contextlib import suppress

from hanoi_edu.errors import HanoiError
from hanoi_edu.locales import tr
from hanoi_edu.printing.roster.headings import heading_rank

Rows = list[list[str]]
_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
    codecs.BOM_UTF8: "utf-8-sig",
}
_BINARY = re.compile(
    r"[\x00-\x08\x0e-\x19\x1b]|\A%PDF|\A\{\\rtf|\A\s*<(\?xml|!doctype|html|table)", re.I
)
_LIST_MARK = re.compile(r"\s*(\d{1,3}\s*[.)번]\s*|\d+\s+|[-*•·]\s+)(?=\D)")


def decode(data: bytes) -> tuple[str, str | None]:
    """A file's text, and the name of its encoding if that had to be guessed."""
    for encoding, plausible in _encodings(data):
        with suppress(UnicodeError):
            text = data.decode(encoding)
            if plausible(text) and not _BINARY.search(text):
                return text.rstrip("\x1a"), None
    from charset_normalizer import from_bytes

    guess = None if data.startswith(tuple(_MARKS)) else from_bytes(data[:100_000]).best()
    if guess and not guess.encoding.startswith("utf"):
        with suppress(UnicodeError):
            if not _BINARY.search(text := data.decode(guess.encoding)):
                return text, guess.encoding
    raise not_a_list()


def not_a_list() -> HanoiError:
    return HanoiError(tr("This file is not a class list. Save it as CSV (UTF-8) or xlsx."))


def _encodings(data: bytes) -> list[tuple[str, Callable[[str], bool]]]:
    for mark, encoding in _MARKS.items():
        if data.startswith(mark):
            return [(encoding, lambda text: True)]
    wide = [(order, _is_wide) for order in ("utf-16-le", "utf-16-be") if b"\0" in data]
    return [("utf-8", lambda text: True), *wide, ("cp949", _is_korean), ("cp1252", _is_western)]


def _is_wide(text: str) -> bool:
    """With its bytes the wrong way round, UTF-16 has no line breaks and few letters of ours."""
    return len(re.findall(r"[\t\n\r -ɏ가-힣ᄀ-ᇿ]", text)) > 0.9 * len(text)


def _is_korean(text: str) -> bool:
    """Western accents can pass for CP949, but give lone syllables in the middle of Latin words."""
    common = "".join(c for c in text if len(c.encode("euc-kr", "ignore")) <= 2)
    return bool(re.search(r"[가-힣]{2}|(?<![A-Za-z])[가-힣](?![A-Za-z])", common))


def _is_western(text: str) -> bool:
    """Other code pages can pass for Windows-1252, but give runs of accents, or signs in words."""
    return not re.search(r"[^\x00-\xa0]{4}|[A-Za-z][¡-¬®-³¹»-¿ˆ˜‚„†‡‰Ÿ]|[£¥³¹¼-¿ƒ][a-z]", text)


def split_rows(text: str) -> Rows:
    """Rows of cells, by whichever separator fits. A plain list has one cell to a row."""
    text = unicodedata.normalize("NFC", text).replace("\ufeff", "")
    text = re.sub(r"\r\n?|[\x0b\x0c\x85\u2028\u2029]", "\n", text)
    if declared := re.match(r'"?sep=(.)"?\n', text):
        return _parse(text[declared.end() :], declared[1])
    lines = [line for line in text.split("\n") if line.strip()]
    tables = {separator: _parse(text, separator) for separator in "\t;|,"}
    if len(lines) == 1 and (names := _names_in_a_line(tables)):
        return [[name] for name in names]
    separator = max(tables, key=lambda separator: _merit(tables[separator]))
    headed, share = _merit(tables[separator])
    in_names = separator == "," and not re.search(r",[^ ]|,.*,|[\d@]", text)  # Díaz, Inés
    if headed or (share > 0.5 and not in_names):
        return tables[separator]
    if lines and sum(bool(_LIST_MARK.match(line)) for line in lines) >= max(len(lines) - 1, 2):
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
