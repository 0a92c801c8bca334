"""Show that a long job is under way."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from itertools import count

QUIET_UP_TO = 40  # sheets; so few are done before anyone wonders


@contextmanager
def showing_progress(sheets: int, stages: int) -> Iterator[Callable[[str], None]]:
    """Gives a function to call as each stage begins: a live bar on a terminal, else plain lines."""
    done = count()
    if sheets <= QUIET_UP_TO:
        yield lambda stage: None
    elif not sys.stderr.isatty():
        yield lambda stage: print(
            f"[{next(done) + 1}/{stages}] {stage}…", file=sys.stderr, flush=True
        )
    else:
        from rich.console import Console
        from rich.progress import BarColumn, Progress, TimeElapsedColumn

        columns = ("{task.description}", BarColumn(), TimeElapsedColumn())
        with Progress(*columns, console=Console(stderr=True), transient=True) as bar:
            task = bar.add_task("", total=stages)
            yield lambda stage: bar.update(
                task, description=stage, completed=next(done), refresh=True
            )
