"""`hanoi-edu doctor`"""

import typer

from hanoi_edu.classroom.doctor import examine
from hanoi_edu.cli.options import Language
from hanoi_edu.locales import tr


def register(app: typer.Typer) -> None:
    app.command("doctor", help=tr("Try out the install, and say how to mend any fault."))(command)


def command(lang: Language = None) -> None:
    healthy = True
    for finding in examine():
        print(finding, flush=True)
        healthy &= finding.healthy
    print(tr("Ready for class.") if healthy else tr("Mend the faults above, then run this again."))
    raise typer.Exit(0 if healthy else 1)
