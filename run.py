"""Set the kit up in .venv beside this file, and run it. Only Python 3.11 or later is needed.

    python run.py lab           open the lesson in JupyterLab
    python run.py worksheets    or any other hanoi-edu command
    python run.py test          run the tests
    python run.py bench         run the benchmarks

The first run downloads what is needed. Later runs need no internet.
"""

import hashlib
import os
import signal
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent
HOME = ROOT / ".venv"
PROGRAMS = HOME / ("Scripts" if os.name == "nt" else "bin")
PYTHON = str(PROGRAMS / "python")
TASKS = {
    "test": ["-m", "pytest", "--numprocesses=auto", "--maxprocesses=4", "--dist=loadscope"],
    "bench": ["-m", "tests.benchmarks"],
}


def succeeds(*command: str) -> bool:
    return subprocess.call(command, cwd=ROOT, stdout=sys.stderr) == 0


def get_uv() -> bool:
    """Make the environment and put uv in it. Debian's Python may lack its own copy of pip."""
    venv = [sys.executable, "-m", "venv", "--clear", str(HOME)]
    if subprocess.run(venv, capture_output=True).returncode == 0:
        succeeds(PYTHON, "-m", "pip", "install", "--quiet", "uv")  # pip will do if this fails
        return True
    pip = [sys.executable, "-m", "pip", "--python", PYTHON]
    return succeeds(*venv, "--without-pip") and succeeds(*pip, "install", "--quiet", "pip", "uv")


def install(target: str) -> None:
    """Install the kit, unless this very version is installed in this very place."""
    recipe = (ROOT / "pyproject.toml").read_bytes() + f"{ROOT} {sys.version}".encode()
    stamp = HOME / f"installed-{hashlib.sha256(recipe).hexdigest()[:16]}"
    done = stamp.read_text(encoding="utf-8").split() if stamp.exists() else []
    if target in done or ".[test]" in done:
        return
    print("Setting up hanoi_edu. This happens once, and needs the internet.", file=sys.stderr)
    if not done and not get_uv():
        sys.exit(
            f"Python could not make an environment in {HOME}. Check that you may write there. "
            "On Debian or Ubuntu, run: sudo apt install python3-venv"
        )
    # uv is much the quicker, but pip knows a school's own proxy and mirror settings.
    uv = [PYTHON, "-m", "uv", "pip", "install", "--quiet", "--python", PYTHON, "-e", target]
    if not succeeds(*uv) and not succeeds(PYTHON, "-m", "pip", "install", "-e", target):
        sys.exit("The install failed. Check the internet connection, then run this again.")
    stamp.write_text(" ".join([*done, target]), encoding="utf-8")


def main(task: str = "lab", *arguments: str) -> int:
    if sys.version_info < (3, 11):  # noqa: UP036
        sys.exit("hanoi_edu needs Python 3.11 or later. Get it from python.org.")
    install(".[test]" if task in TASKS else ".")
    if task in TASKS:
        os.chdir(ROOT)
    command = [PYTHON, *TASKS.get(task, ["-m", "hanoi_edu", task]), *arguments]
    if os.name != "nt":
        os.execv(PYTHON, command)
    signal.signal(signal.SIGINT, lambda *_: None)  # Ctrl-C is for the command to handle
    return subprocess.call(command)


if __name__ == "__main__":
    try:
        sys.exit(main(*sys.argv[1:]))
    except KeyboardInterrupt:
        sys.exit(130)
