"""Marking against starting Python, a declared check against a free one, and recording's growth."""

import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from hanoi_edu import check
from hanoi_edu.tracing import record, textbook
from hanoi_edu.tracing.textbook import hanoi
from tests.benchmarks.timing import compare, seconds
from tests.checking.corpus import PROGRAMS, define
from tests.support import hanoi_edu

RIGHT = [x for x, program in PROGRAMS.items() if program["verdict"] == "correct"][:20]
WRONG = [x for x, program in PROGRAMS.items() if program["verdict"] == "illegal-move"][:10]
PRINTS = Path(textbook.__file__).read_text(encoding="utf-8")
DECLARED = {"hanoi": PRINTS, "list_moves": PROGRAMS["pairs_by_addition"]["code"]}


def free_and_declared(exercise):
    """The two take turns, so that a slow spell of the machine falls on both."""
    function = define(DECLARED[exercise])
    assert check(function) and check(function, exercise)
    rounds = [
        (seconds(lambda: check(function), 2), seconds(lambda: check(function, exercise), 2))
        for _ in range(10)
    ]
    return (1000 * min(times) for times in zip(*rounds, strict=True))


def start_python(times):
    for _ in range(times):
        subprocess.run([sys.executable, "-c", "pass"], check=True)


def microseconds_a_step(disks):
    return 1e6 * seconds(lambda: record(hanoi, disks), 2) / len(record(hanoi, disks).steps)


def measure():
    with TemporaryDirectory() as folder:
        for name in RIGHT + WRONG:
            Path(folder, f"{name}.py").write_text(PROGRAMS[name]["code"], encoding="utf-8")
        marking = seconds(lambda: hanoi_edu("check", folder, "--json"))
    starting = seconds(lambda: start_python(30))
    yield compare("marking 30 files / starting Python 30 times", marking, starting, at_most=3)
    for exercise in DECLARED:
        what = f"{exercise}: a free reading / the declared check"
        yield compare(what, *free_and_declared(exercise), "ms", at_least=2)
    rounds = [(microseconds_a_step(10), microseconds_a_step(7)) for _ in range(5)]
    large, small = map(min, zip(*rounds, strict=True))
    yield compare("recording one step, 10 / 7 disks", large, small, "µs", at_most=1.5)
