"""`hanoi-edu solve`"""

import errno
import sys
from functools import cache
from itertools import islice
from typing import Annotated

import typer

from hanoi_edu.cli import stop_writing
from hanoi_edu.cli.options import Goal, Language, Start, VariantName
from hanoi_edu.errors import HanoiError
from hanoi_edu.locales import tr
from hanoi_edu.puzzle import Move, Solution, read_count, read_position, read_variant, solve

MAX_ON_SCREEN = 2**20


def register(app: typer.Typer) -> None:
    app.command(
        "solve",
        help=tr("Print a shortest solution, one move to a line."),
        context_settings={"ignore_unknown_options": True},  # so that -3 is a size, not a flag
    )(command)


def command(
    disks: Annotated[
        str | None,
        typer.Argument(metavar="DISKS", help=tr("How many disks. The default is 3.")),
    ] = None,
    start: Start = None,
    goal: Goal = None,
    variant: VariantName = "classic",
    count: Annotated[
        bool, typer.Option("--count", help=tr("Print only the number of moves."))
    ] = False,
    lang: Language = None,
) -> None:
    if disks is not None and disks.startswith("--"):
        raise HanoiError(tr("There is no option {given}. Try --help.", given=disks))
    solution = solve(_start(disks, start, goal, variant), goal, variant=variant)
    if count:
        print(solution.length)
    elif solution.length > MAX_ON_SCREEN and sys.stdout.isatty():
        raise HanoiError(
            tr(
                "That is {moves:,} moves, too many for a screen. "
                "Use --count, or pipe them into another program.",
                moves=solution.length,
            )
        )
    else:
        _stream(solution)


def _start(disks: str | None, start: str | None, goal: str | None, variant: str) -> int | str:
    rules = read_variant(variant)
    if start is not None:
        size = read_position(start, rules).disks
        if disks is not None and read_count(disks) != size:
            raise HanoiError(tr("DISKS and --from disagree about the size. Give only --from."))
        return start
    if disks is None and goal is not None and ":" in goal:
        return read_position(goal, rules).disks
    return 3 if disks is None else disks


def _stream(solution: Solution) -> None:
    lines = map(_line, solution)
    try:
        while text := "".join(islice(lines, 4096)):
            sys.stdout.write(text)
        sys.stdout.flush()
    except OSError as error:
        if error.errno not in (errno.EPIPE, errno.EINVAL):  # Windows gives EINVAL for a shut pipe
            raise
        stop_writing()


@cache
def _line(move: Move) -> str:
    return tr("disk {disk}: {source} -> {target}", **move._asdict()) + "\n"
