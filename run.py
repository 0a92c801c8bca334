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


def succeeds_quietly(*command: str) -> bool:
    """For a step whose failure is no news, because there is another way."""
    return subprocess.run(command, cwd=ROOT, capture_output=True).returncode == 0


def make_environment() -> bool:
    """Make an environment with pip in it. Debian's Python may lack its own copy of pip."""
    if Path(sys.prefix).resolve() == HOME.resolve():  # clearing it would delete this very Python
        succeeds_quietly(PYTHON, "-m", "ensurepip")
        return True
    venv = [sys.executable, "-m", "venv", "--clear", str(HOME)]
    pip = [sys.executable, "-m", "pip", "--python", PYTHON, "install", "--quiet", "pip"]
    return succeeds_quietly(*venv) or (succeeds(*venv, "--without-pip") and succeeds(*pip))


def download(target: str) -> bool:
    """Take an older wheel before newer source code, which would need a compiler.

    uv is much the quicker, but pip knows a school's own proxy and mirror settings.
    """
    pip = [PYTHON, "-m", "pip", "install", "--prefer-binary"]
    uv = [PYTHON, "-m", "uv", "pip", "install", "--only-binary=:all:", "--python", PYTHON]
    succeeds_quietly(*pip, "uv")
    return succeeds_quietly(*uv, "-e", target) or succeeds(*pip, "-e", target)


def install(target: str) -> None:
    """Install the kit, unless this very version is installed in this very place."""
    recipe = (ROOT / "pyproject.toml").read_bytes() + f"{ROOT} {sys.version}".encode()
    stamp = HOME / f"installed-{hashlib.sha256(recipe).hexdigest()[:16]}"
    done = stamp.read_text(encoding="utf-8").split() if stamp.exists() else []
    if target in done or ".[test]" in done:
        return
    print("Setting up hanoi_edu. This happens once, and needs the internet.", file=sys.stderr)
    if not done and not make_environment():
        sys.exit(
            f"Python could not make an environment in {HOME}. Check that you may write there. "
            "On Debian or Ubuntu, run: sudo apt install python3-venv"
        )
    for outdated in set(HOME.glob("installed-*")) - {stamp}:
        outdated.unlink()
    if not download(target):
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
