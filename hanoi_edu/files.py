"""Name and write a user's files."""

import os
from pathlib import Path

from hanoi_edu.errors import HanoiError, shown
from hanoi_edu.locales import tr


def read_path(given: object) -> Path:
    """The path that a user typed, with ~ for their home folder."""
    if not isinstance(given, str | os.PathLike) or not str(given).strip() or "\0" in str(given):
        raise HanoiError(tr("{given} is not the name of a file or folder.", given=shown(given)))
    return Path(os.path.expanduser(given))  # noqa: PTH111 (Path's own raises for "~nobody")


def write_whole(path: Path, data: bytes) -> None:
    """Write all of a file or none of it, so that a failure leaves an earlier one as it was."""
    if path.exists() and not path.is_file():  # a pipe or a device must not be replaced
        path.write_bytes(data)
        return
    path = path.resolve()
    draft = path.with_name(f".{path.name}.{os.getpid()}")
    try:
        draft.write_bytes(data)
        draft.replace(path)
    finally:
        if draft.exists():
            draft.unlink()
