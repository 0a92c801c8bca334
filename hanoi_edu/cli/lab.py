"""`hanoi-edu lab`"""

from typing import Annotated

import typer

from hanoi_edu.classroom.handout import fresh_folder, hand_out, sign_course
from hanoi_edu.classroom.lab import split_arguments, start_lab
from hanoi_edu.cli.options import Language
from hanoi_edu.errors import HanoiError
from hanoi_edu.files import read_path
from hanoi_edu.locales import tr, trn


def register(app: typer.Typer) -> None:
    app.command(
        "lab",
        help=tr("Copy the notebooks into a working folder, and open the lesson in JupyterLab."),
        context_settings={"ignore_unknown_options": True},
    )(command)


def command(
    arguments: Annotated[
        list[str] | None,
        typer.Argument(
            metavar="FOLDER",
            help=tr(
                "The working folder: hanoi-notebooks, unless you name one. "
                "JupyterLab's own flags, such as --no-browser and --port, are passed on."
            ),
        ),
    ] = None,
    teacher: Annotated[
        bool,
        typer.Option("--teacher", help=tr("Add the answers, the lesson plan and the class tools.")),
    ] = False,
    fresh: Annotated[
        bool, typer.Option("--fresh", help=tr("Use a new dated folder, for the next class."))
    ] = False,
    copy_only: Annotated[
        bool, typer.Option("--copy-only", help=tr("Copy the notebooks, but start nothing."))
    ] = False,
    lang: Language = None,
) -> None:
    folders, flags = split_arguments(arguments or [])
    if len(folders) > 1:
        raise HanoiError(tr("Name one folder. If its name has spaces, put it in quotes."))
    usual = "hanoi-notebooks-teacher" if teacher else "hanoi-notebooks"
    folder = read_path(folders[0] if folders else usual)
    if fresh:
        folder = fresh_folder(folder)
    copied = hand_out(folder, teacher=teacher)
    print(
        trn(
            "Working folder: {folder} ({n} new file; nothing was overwritten)",
            "Working folder: {folder} ({n} new files; nothing was overwritten)",
            len(copied),
            folder=folder.resolve(),
        )
    )
    if not teacher and any(folder.glob("*/answers")):
        print(tr("This folder holds the teacher's answers. For students, use --fresh."))
    if not sign_course(teacher=teacher):
        print(tr("The notebooks could not be marked as trusted, so saved pictures may be hidden."))
    if not copy_only:
        start_lab(folder, flags)
