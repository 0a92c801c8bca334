"""`hanoi-edu check`"""

import sys
from typing import Annotated

import typer

from hanoi_edu.cli.options import Language
from hanoi_edu.locales import tr


def register(app: typer.Typer) -> None:
    app.command(
        "check",
        short_help=tr("Mark programs, notebooks and folders of homework."),
        help=tr(
            "Mark programs, notebooks and folders of homework. This runs the students' code on "
            "this computer, with limits on time and memory. It is no security sandbox."
        ),
    )(command)


def command(
    paths: Annotated[
        list[str],
        typer.Argument(
            metavar="PATH...",
            help=tr("A .py file, a notebook or a folder; or - for moves on standard input."),
        ),
    ],
    as_json: Annotated[bool, typer.Option("--json", help=tr("Print the marks as JSON."))] = False,
    csv: Annotated[
        str | None,
        typer.Option("--csv", metavar="FILE", help=tr("Also save the marks for a spreadsheet.")),
    ] = None,
    lang: Language = None,
) -> None:
    from hanoi_edu.classroom.marking import Marks, mark_homework
    from hanoi_edu.classroom.marking.report import read_csv_path

    table = None if csv is None else read_csv_path(csv)
    files = [path for path in paths if path != "-"]
    marks = mark_homework(*files) if files else Marks()
    if "-" in paths:
        from hanoi_edu.classroom.marking.move_lists import mark_stream

        marks = Marks([*marks, mark_stream(sys.stdin.buffer)])
    if as_json:
        print(marks.as_json())
    else:
        marks.show()
    if table:
        marks.save_csv(table)
    raise typer.Exit(any(mark.verdict != "correct" for mark in marks))
