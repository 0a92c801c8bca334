"""Find the work to be marked among files and folders."""

import json
import os
import re
import unicodedata
from collections import Counter
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any, Literal, NamedTuple

from hanoi_edu.errors import HanoiError
from hanoi_edu.files import read_path
from hanoi_edu.locales import tr

SUFFIXES = (".py", ".ipynb")
MAX_FILES = 2000
MAX_BYTES = {".py": 1_000_000, ".ipynb": 50_000_000}
_TAG = re.compile(r"(count-)?exercise:(\w+)")
# A proper string; or else all up to the comment, as beginners put the quotes anywhere.
_NAME = re.compile(r'^\s*name *= *(?:f?"([^"\n]+)"|([^#\n]*))', re.M)


class Work(NamedTuple):
    """One thing to mark: a program, or one exercise of a notebook."""

    file: str
    student: str
    kind: Literal["program", "exercise", "count-exercise", "unreadable"]
    text: str  # the code; or why there is none
    exercise: str | None = None
    imports: str = ""  # the import lines of the notebook's other cells


def find_work(paths: Sequence[Any]) -> list[Work]:
    """Everything to mark, in order. A path that leads to nothing is an error; a bad file is not."""
    paths = [x for path in paths for x in (path if isinstance(path, list | tuple) else [path])]
    if not paths:
        raise HanoiError(tr("Name the files or folders to mark."))
    files: dict[Path, tuple[Path, str]] = {}
    for path in paths:
        for file, folder in _files(path):
            files.setdefault(file.resolve(), (file, folder))
            if len(files) > MAX_FILES:
                raise HanoiError(
                    tr(
                        "That is more than {most:,} files. Name the homework's own folder.",
                        most=MAX_FILES,
                    )
                )
    # Files of one name from several folders, such as */hanoi.py, are known by their folders.
    homes = Counter(
        stem for _, stem in {(whole.parent, file.stem) for whole, (file, _) in files.items()}
    )
    work = []
    for whole, (file, folder) in files.items():
        student = folder or (whole.parent.name if homes[file.stem] > 1 else file.stem)
        work += _read(file, _tidy(student))
    return work


def decode(data: bytes) -> str:
    """A file's text, however an editor saved it.

    >>> decode("원반".encode("cp949")), decode("원반".encode("utf-16"))
    ('원반', '원반')
    """
    is_wide = data[:2] in (b"\xff\xfe", b"\xfe\xff")
    for encoding in ["utf-16"] if is_wide else ["utf-8-sig", "cp949", "cp1252"]:
        try:
            return unicodedata.normalize("NFC", re.sub(r"\r+\n|\r", "\n", data.decode(encoding)))
        except UnicodeDecodeError:
            continue
    return data.decode("latin-1")


def _files(given: Any) -> Iterator[tuple[Path, str]]:
    """Each file, with the student's own folder if it is in one."""
    path = read_path(given)
    if path.is_dir():
        if not (found := sorted(_walk(path))):
            raise HanoiError(tr("There are no .py files or notebooks in {path}.", path=path))
        shared = Path(os.path.commonpath([file.parent for file in found])) if found[1:] else path
        for file in found:
            folders = file.relative_to(shared).parts[:-1]
            yield file, folders[0] if folders else ""
    elif path.exists():
        yield path, ""
    elif matches := sorted(path.parent.glob(path.name)) if "*" in path.name else []:
        yield from (pair for match in matches for pair in _files(match))  # Windows leaves * to us
    else:
        raise HanoiError(
            tr("There is no file or folder called {path}. Check its spelling.", path=path)
        )


def _walk(folder: Path) -> Iterator[Path]:
    for parent, folders, names in os.walk(folder):
        folders[:] = [
            name
            for name in folders
            if not name.startswith((".", "__")) and not Path(parent, name, "pyvenv.cfg").exists()
        ]
        names = [name for name in names if not name.startswith((".", "__init__"))]
        yield from (Path(parent, name) for name in names if name.lower().endswith(SUFFIXES))


def _read(path: Path, student: str) -> list[Work]:
    file, suffix = str(path), path.suffix.lower()
    most = MAX_BYTES.get(suffix, MAX_BYTES[".py"])
    try:
        if not path.is_file() or path.stat().st_size > most:
            problem = tr("This is not an ordinary file of at most {most:,} bytes.", most=most)
            return [Work(file, student, "unreadable", problem)]
        text = decode(path.read_bytes())
    except OSError as error:
        problem = tr("The file could not be opened: {reason}", reason=error.strerror)
        return [Work(file, student, "unreadable", problem)]
    if suffix == ".ipynb" or re.match(r'\s*\{\s*"(cells|metadata|nbformat)"', text):
        return _exercises(file, student, text)
    return [Work(file, student, "program", text)]


def _exercises(file: str, student: str, text: str) -> list[Work]:
    """Only tagged cells are marked, so that worked examples earn nothing."""
    try:
        cells = [
            (
                "".join(cell["source"]),
                [str(tag) for tag in cell.get("metadata", {}).get("tags", ())],
            )
            for cell in json.loads(text, strict=False)["cells"]
        ]
    except (ValueError, KeyError, TypeError, AttributeError, RecursionError):
        problem = tr("This notebook is damaged. Ask for it to be saved and handed in again.")
        return [Work(file, student, "unreadable", problem)]
    typed = [name for code, tags in cells if "name" in tags for name in _NAME.findall(code)]
    names = [_tidy("".join(name)).strip("\"'“”‘’. ") for name in typed]
    student = next(filter(None, reversed(names)), student)
    imports = "\n".join(
        re.findall(r"^(?:import|from) [\w., *]+", "\n".join(x for x, _ in cells), re.M)
    )
    exercises: dict[tuple[Any, str], str] = {}
    for code, tags in cells:
        for found in filter(None, map(_TAG.fullmatch, tags)):
            key = (found[0].split(":")[0], found[2])
            # A copied cell keeps its tag. The later one wins, unless it was left with its blanks.
            if (
                key not in exercises
                or "..." in exercises[key]
                or ("def " in code and "..." not in code)
            ):
                exercises[key] = code if "def " in code else exercises.get(key, code)
    work = [
        Work(file, student, kind, code, name, imports) for (kind, name), code in exercises.items()
    ]
    problem = tr("This notebook has no cell tagged as an exercise, so there is nothing to mark.")
    return work or [Work(file, student, "unreadable", problem)]


def _tidy(name: str) -> str:
    return " ".join(unicodedata.normalize("NFC", name).split())[:100]
