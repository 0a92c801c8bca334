"""Write several files all together or not at all, so that sheets and key always match."""

import secrets
import shutil
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path

from hanoi_edu.errors import HanoiError
from hanoi_edu.locales import tr


def check_writable(folder: Path) -> None:
    """Fail now, and not after the typesetting, if nothing can be saved in a folder."""
    with _workspace(folder):
        pass


def save_together(folder: Path, files: Mapping[str, bytes]) -> None:
    """Earlier files are moved aside, never written over, and are put back if any step fails."""
    with _workspace(folder) as aside:
        renames = []
        for name, contents in files.items():
            if (folder / name).is_dir():
                raise IsADirectoryError(None, tr("{name} is a folder", name=name))
            (aside / name).write_bytes(contents)
            if (folder / name).exists():
                renames.append((folder / name, aside / f"earlier-{name}"))
        renames += [(aside / name, folder / name) for name in files]
        started = []
        try:
            for source, target in renames:
                started.append((source, target))
                source.replace(target)
        except BaseException:
            for source, target in reversed(started):
                if not source.exists():
                    target.replace(source)
            raise


@contextmanager
def _workspace(folder: Path) -> Iterator[Path]:
    # Not `tempfile`'s folders: on Windows their files stay private when moved, and it retries
    # for hours where it may not write.
    aside = folder / f".worksheets-{secrets.token_hex(4)}"
    try:
        aside.mkdir(parents=True)
        try:
            yield aside
        finally:
            shutil.rmtree(aside, ignore_errors=True)
    except OSError as error:
        raise HanoiError(
            tr(
                "Cannot save in {folder} ({reason}). Close the earlier PDFs if they are open, or "
                "choose another folder with --out (out= in Python). Nothing was changed.",
                folder=folder,
                reason=error.strerror,
            )
        ) from error
