"""From the bytes of a spreadsheet (xlsx, xls or ods) to the rows of each of its tabs."""

import io
import re
import zipfile
import zlib

from python_calamine import CalamineError, CalamineWorkbook, SheetVisibleEnum

from hanoi_edu.printing.roster.text import Rows, not_a_list

SIGNATURES = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")
MAX_UNPACKED = 50_000_000
MAX_CELLS = 2_000_000


def read_tabs(data: bytes) -> dict[str, Rows]:
    """The rows of each tab that is not hidden."""
    try:
        if data.startswith(b"PK") and _is_vast(zipfile.ZipFile(io.BytesIO(data))):
            raise not_a_list()
        book = CalamineWorkbook.from_filelike(io.BytesIO(data))
        return {
            tab.name: [
                [_text(cell) for cell in row]
                for row in book.get_sheet_by_name(tab.name).to_python(skip_empty_area=False)
            ]
            for tab in book.sheets_metadata
            if tab.visible == SheetVisibleEnum.Visible
        }
    except (
        CalamineError,
        zipfile.BadZipFile,
        zlib.error,
        RuntimeError,
        EOFError,
        OSError,
        ValueError,
    ) as error:
        raise not_a_list() from error


def _is_vast(archive: zipfile.ZipFile) -> bool:
    """A small file can unpack to gigabytes, and one far-off cell makes a grid of billions."""
    if sum(part.file_size for part in archive.infolist()) > MAX_UNPACKED:
        return True
    for name in archive.namelist():
        cells = re.findall(rb'<(?:\w+:)?c [^>]*?r="([A-Z]+)(\d+)"[^>/]*>', archive.read(name))
        columns = 26 ** max((len(letters) for letters, _ in cells), default=0)
        if columns * max((int(row) for _, row in cells), default=0) > MAX_CELLS:
            return True
    return False


def _text(cell: object) -> str:
    return str(int(cell) if isinstance(cell, float) and cell.is_integer() else cell)
