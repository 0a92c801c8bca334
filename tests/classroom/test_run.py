"""run.py and the other files that set the kit up. The real installs are in tests/install."""

import json
import re
import shutil
import subprocess
import sys
import venv

import pytest

import run
from tests.support import ROOT


@pytest.mark.slow
def test_the_environment_that_runs_the_script_is_not_cleared(tmp_path):
    for name in ("run.py", "pyproject.toml"):
        shutil.copy(ROOT / name, tmp_path)
    venv.create(tmp_path / ".venv", symlinks=sys.platform != "win32")
    mine, outdated = tmp_path / ".venv/my-library", tmp_path / ".venv/installed-0123"
    mine.touch()
    outdated.touch()
    (tmp_path / "ensurepip.py").touch()  # the real one is slow
    code = "import run; run.download = lambda target: True; run.install('.')"
    python = tmp_path / run.PROGRAMS.relative_to(run.ROOT) / "python"
    subprocess.run([python, "-c", code], cwd=tmp_path, check=True)
    assert (mine.exists(), outdated.exists()) == (True, False)


def test_uv_takes_only_wheels_and_pip_after_it_prefers_them(monkeypatch):
    tried = []
    for name in ("succeeds", "succeeds_quietly"):
        monkeypatch.setattr(run, name, lambda *command: tried.append(command))
    assert not run.download(".")
    by_uv, by_pip = (command for command in tried if "-e" in command)
    assert "--only-binary=:all:" in by_uv
    assert "--prefer-binary" in by_pip


def test_node_does_not_take_the_scripts_in_the_environment_for_modules():
    """The nearest package.json above .venv decides, and JupyterLab's yarn.js is no module."""
    assert "type" not in json.loads((ROOT / "package.json").read_bytes())


def test_binder_is_given_an_exact_python():
    exact = re.search(r"- python=3\.(\d+)", (ROOT / "environment.yml").read_text("utf-8"))
    assert int(exact[1]) >= 11
