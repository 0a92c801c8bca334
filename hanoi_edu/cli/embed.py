"""`hanoi-edu embed`"""

import sys
from typing import Annotated

import typer

from hanoi_edu.cli.options import Goal, Language, Start, VariantName
from hanoi_edu.errors import HanoiError
from hanoi_edu.locales import tr
from hanoi_edu.puzzle import read_count


def register(app: typer.Typer) -> None:
    app.command("embed", help=tr("Write the board as one HTML file, for a course page."))(command)


def command(
    disks: Annotated[
        str | None,
        typer.Option(
            metavar="N", help=tr("How many disks. The default is the player's last size, else 3.")
        ),
    ] = None,
    start: Start = None,
    goal: Goal = None,
    variant: VariantName = "classic",
    daily: Annotated[
        bool, typer.Option("--daily", help=tr("Show the daily challenge, a new one every day."))
    ] = False,
    no_helpers: Annotated[
        bool, typer.Option("--no-helpers", help=tr("Leave out Hint, One move and Solve for me."))
    ] = False,
    lang: Language = None,
    out: Annotated[
        str,  # a Path would drop the slash of "folder/"
        typer.Option(
            metavar="FILE",
            help=tr("Where to write: a file, or a folder ending in /. The default is hanoi.html."),
        ),
    ] = ".",
) -> None:
    from hanoi_edu.classroom.embed import iframe, write_page
    from hanoi_edu.widgets.board.game import read_game

    game = read_game(disks if start is None else start, goal, variant, daily=daily)
    if disks is not None and read_count(disks) != game.puzzle.start.disks:
        raise HanoiError(tr("--disks and --from disagree about the size. Give only --from."))
    path = write_page(game, out, helpers=not no_helpers)
    print(
        tr("Wrote {path}. Upload it beside your course page, and paste this there:", path=path),
        file=sys.stderr,
    )
    print(iframe(path, game))
