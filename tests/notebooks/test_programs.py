"""The programs of the last notebook are compiled and run against `solve`."""

import shutil
import subprocess
import sys

import pytest

from hanoi_edu import solve
from tests.support import ROOT, program

PACKAGES = {"cc": "gcc", "c++": "g++", "node": "nodejs", "mcs": "mono-mcs", "mono": "mono-mcs"}
PACKAGES |= {"java": "default-jdk-headless", "javac": "default-jdk-headless"}
RECIPES = {
    "hanoi.py": ["python hanoi.py"],
    "Hanoi.java": ["javac -Werror Hanoi.java", "java -cp . Hanoi"],
    "hanoi.c": ["cc -Wall -Wextra -Werror hanoi.c -o hanoi", "./hanoi"],
    "hanoi.cpp": ["c++ -Wall -Wextra -Werror hanoi.cpp -o hanoi", "./hanoi"],
    "Hanoi.cs": ["mcs -warnaserror Hanoi.cs", "mono Hanoi.exe"],
    "hanoi.mjs": ["node hanoi.mjs"],
}


@pytest.fixture
def run(tmp_path):
    folder = shutil.copytree(ROOT / "notebooks/programs", tmp_path / "programs")

    def run(line, typed=""):
        name, *arguments = line.split()
        path = {"python": sys.executable, "./hanoi": folder / "hanoi"}.get(name)
        command = [path or program(name, package=PACKAGES[name]), *arguments]
        output = subprocess.check_output(command, cwd=folder, input=typed, text=True, timeout=120)
        return output.splitlines()

    return run


@pytest.mark.parametrize("name", RECIPES)
def test_a_program_prints_the_shortest_solution(run, name):
    *building, running = RECIPES[name]
    for line in building:
        run(line)
    for disks in (0, 1, 2, 9):
        assert run(running, f"{disks}\n") == [f"{m.source} -> {m.target}" for m in solve(disks)]


def test_a_java_long_holds_63_disks_but_not_64(run):
    run("javac Overflow.java")
    assert run("java -cp . Overflow")[-2:] == [f"63 {2**63 - 1} {2**63 - 1}", f"64 -1 {2**64 - 1}"]
