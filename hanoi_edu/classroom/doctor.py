"""Try out each part of the install for real, and say how to mend what fails."""

import json
import subprocess
import warnings
from collections.abc import Callable, Iterator
from importlib.metadata import version
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from hanoi_edu.classroom.handout import LESSON, SHELF, course_language
from hanoi_edu.locales import tr

PATIENCE = 60  # seconds for a kernel to start on a slow school computer
SAMPLE = "하노이의 탑 2ⁿ − 1 Łş"
EXTENSIONS = ("@jupyter-widgets/jupyterlab-manager", "anywidget")


class Finding(NamedTuple):
    part: str
    problem: str = ""
    cure: str = ""

    @property
    def healthy(self) -> bool:
        return not self.problem

    def __str__(self) -> str:
        if self.healthy:
            return tr("[ok]    {part}", part=self.part)
        lines = (tr("[FAULT] {part}: {problem}", part=self.part, problem=self.problem), self.cure)
        return "\n        ".join(lines)


def examine() -> Iterator[Finding]:
    """One finding for each part. A part that fails does not stop the others from being tried."""
    kernel_cure = tr(
        "Run `python -m ipykernel install --sys-prefix` with the Python that has the kit. "
        "If it still fails, let Python through the firewall."
    )
    trials: list[tuple[str, Callable[[], None], str]] = [
        (tr("Notebooks"), _try_notebooks, tr("Install the kit again.")),
        (tr("Kernel"), _try_kernel, kernel_cure),
        (tr("Widget extensions"), _try_extensions, _reinstall("ipywidgets anywidget")),
        ("Graphviz", _try_graphviz, _reinstall("graphviz pygraphviz")),
        (tr("Plots and fonts"), _try_fonts, _reinstall("matplotlib pylopdf-fonts-ko")),
        (tr("PDF engine"), _try_printing, _reinstall("typst")),
    ]
    for part, trial, cure in trials:
        try:
            trial()
        except Exception as error:
            yield Finding(part, (str(error).strip() or repr(error)).splitlines()[-1], cure)
        else:
            yield Finding(part)


def _reinstall(packages: str) -> str:
    return tr(
        "With the Python that has the kit, run: {command}",
        command=f"python -m pip install --force-reinstall {packages}",
    )


def _try_notebooks() -> None:
    json.loads((SHELF / "notebooks" / course_language() / LESSON).read_bytes())


def _try_kernel() -> None:
    """Start the kernel that JupyterLab would, and have it make a board."""
    from jupyter_client.manager import start_new_kernel

    manager, client = start_new_kernel(PATIENCE, "python3", stderr=subprocess.DEVNULL)
    try:
        seen: list[str] = []
        reply = client.execute_interactive(
            "import hanoi_edu; hanoi_edu.play(3)",
            timeout=PATIENCE,
            output_hook=lambda message: seen.extend(message["content"].get("data", ())),
        )["content"]
    finally:
        client.stop_channels()
        manager.shutdown_kernel(now=True)
    if reply["status"] != "ok":
        raise RuntimeError(f"{reply.get('ename')}: {reply.get('evalue')}")
    if "application/vnd.jupyter.widget-view+json" not in seen:
        raise RuntimeError(tr("The kernel did not send a widget."))


def _try_extensions() -> None:
    """Ask JupyterLab's own code which scripts it would give to a browser, and find each one."""
    from jupyter_core.paths import jupyter_path
    from jupyterlab.commands import get_app_dir
    from jupyterlab_server.config import get_federated_extensions, get_page_config

    folders = jupyter_path("labextensions")
    found = get_federated_extensions(folders)
    page = get_page_config(folders, str(Path(get_app_dir(), "settings")))
    for name in EXTENSIONS:
        if name in page.get("disabledExtensions", ()):
            command = f"jupyter labextension enable {name}"
            raise RuntimeError(tr("An extension is switched off. Run: {command}", command=command))
        if name not in found:
            raise RuntimeError(tr("JupyterLab cannot find this extension: {name}", name=name))
        Path(found[name]["ext_path"], found[name]["jupyterlab"]["_build"]["load"]).read_bytes()
    # ipywidgets 7 needs a manager from before version 4, and ipywidgets 8 a later one.
    is_old = version("ipywidgets").startswith("7.")
    if is_old != (int(found[EXTENSIONS[0]]["version"].split(".")[0]) < 4):
        raise RuntimeError(tr("ipywidgets and its JupyterLab extension are of different ages."))


def _try_graphviz() -> None:
    from hanoi_edu.pictures.call_tree.engine import render_svg

    render_svg("digraph { a -> b }")


def _try_fonts() -> None:
    from hanoi_edu.pictures.chart import finished, two_panels

    chart, _, _ = two_panels((SAMPLE, SAMPLE), SAMPLE)
    with warnings.catch_warnings():
        warnings.filterwarnings("error", message="Glyph")
        finished(chart, SAMPLE).canvas.draw()


def _try_printing() -> None:
    from hanoi_edu.printing import make_worksheets

    with TemporaryDirectory() as folder:
        make_worksheets([SAMPLE], out=folder)
