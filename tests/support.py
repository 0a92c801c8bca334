"""What many tests need: the command line, outside programs, and the repository's folders."""

import os
import shutil
import subprocess
import sys
import sysconfig
from pathlib import Path

import pytest

ROOT = Path(__file__).parent.parent
HANOI_EDU = shutil.which("hanoi-edu", path=sysconfig.get_path("scripts"))


def hanoi_edu(*arguments, env=None, timeout=120, **options):
    """Run the installed command, and give back its status and output."""
    return subprocess.run(
        [HANOI_EDU, *map(str, arguments)],
        capture_output=True,
        encoding="utf-8",
        env={**os.environ, "PYTHONIOENCODING": "utf-8", **(env or {})},
        timeout=timeout,
        **options,
    )


def python(code, **options):
    """What some code prints in a fresh interpreter."""
    command = [sys.executable, "-X", "utf8", "-c", code]
    return subprocess.check_output(command, encoding="utf-8", timeout=120, **options)


def program(*names, package):
    """The path of an outside program. Without it the test skips, saying how to get it."""
    for name in names:
        if path := shutil.which(name):
            return path
    return pytest.skip(f"{names[0]} is missing. On Debian or Ubuntu: sudo apt install {package}")
