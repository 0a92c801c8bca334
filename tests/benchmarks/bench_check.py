"""Marking a class against starting Python once a file, and how recording grows with its steps."""

import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from hanoi_edu.tracing import record
from hanoi_edu.tracing.textbook import hanoi
from tests.benchmarks.timing import compare, seconds
from tests.checking.corpus import PROGRAMS
from tests.support import hanoi_edu

RIGHT = [x for x, program in PROGRAMS.items() if program["verdict"] == "correct"][:20]
WRONG = [x for x, program in PROGRAMS.items() if program["verdict"] == "illegal-move"][:10]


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
    # The sizes take turns, so that a slow spell of the machine falls on both.
    rounds = [(microseconds_a_step(10), microseconds_a_step(7)) for _ in range(5)]
    large, small = map(min, zip(*rounds, strict=True))
    yield compare("recording one step, 10 / 7 disks", large, small, "µs", at_most=1.5)
