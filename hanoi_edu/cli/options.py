"""Options that several subcommands share."""

from typing import Annotated

import typer

from hanoi_edu.locales import languages, tr
from hanoi_edu.puzzle import VARIANTS

# `main` has put this into effect before a subcommand runs.
Language = Annotated[
    str | None,
    typer.Option(
        "--lang",
        metavar="|".join(languages()),
        help=tr("The language. The default is this computer's."),
    ),
]
VariantName = Annotated[
    str,
    typer.Option(
        "--variant", metavar="NAME", help=tr("One of: {choices}.", choices=", ".join(VARIANTS))
    ),
]
Start = Annotated[
    str | None,
    typer.Option("--from", metavar="POSITION", help=tr('Start here, such as "A:3,1 B:2".')),
]
Goal = Annotated[
    str | None,
    typer.Option("--to", metavar="POSITION", help=tr("End at this position, or on this peg.")),
]
