import subprocess

import pytest

from tests.support import HANOI_EDU, hanoi_edu

pytestmark = pytest.mark.slow  # each starts the command


def test_moves_come_one_to_a_line():
    assert hanoi_edu("solve", 2).stdout == "disk 1: A -> B\ndisk 2: A -> C\ndisk 1: B -> C\n"


@pytest.mark.parametrize(
    ("arguments", "count"),
    [
        ([], 7),
        ([0], 0),
        ([64], 2**64 - 1),
        ([64, "--variant", "four-pegs"], 18_433),
        ([3, "--variant", "two-color"], 23),
        ([3, "--variant", "cyclic", "--to", "b"], 15),
        (["--from", "a:3 b:2,1", "--to", "A:2,1 B:3"], 5),
        (["--to", "A:2 B:1"], 1),
        ([20, "--lang", "ko"], 2**20 - 1),
    ],
)
def test_count_prints_digits_alone(arguments, count):
    assert hanoi_edu("solve", *arguments, "--count").stdout == f"{count}\n"


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (["solve", -3], "whole number"),
        (["solve", 2.5], "whole number"),
        (["solve", 10**9], "1,000"),
        (["solve", "--from", "A:1,2"], "smaller disk"),
        (["solve", 4, "--from", "A:2,1"], "disagree"),
        (["solve", "--cuont"], "no option --cuont"),
        (["solve", "--lang", "xx"], "en, ko"),
        (["solve", "x", "--lang=ko"], "정수"),
        (["slove"], "solve"),
    ],
)
def test_bad_input_exits_2_with_a_message(arguments, words):
    done = hanoi_edu(*arguments)
    assert (done.returncode, done.stdout) == (2, "")
    assert words in done.stderr
    assert "Traceback" not in done.stderr


def test_it_stops_quietly_when_the_reader_leaves():
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    with subprocess.Popen([HANOI_EDU, "solve", "64"], **pipes) as solver:
        assert solver.stdout.readline().strip() == b"disk 1: A -> B"
        solver.stdout.close()
        assert (solver.wait(60), solver.stderr.read()) == (0, b"")


def test_the_language_follows_the_system():
    assert "원반" in hanoi_edu("solve", 1, env={"LANGUAGE": "ko_KR"}).stdout
    assert "활동지" in hanoi_edu("--help", env={"LANGUAGE": "ko_KR"}).stdout


@pytest.mark.parametrize("arguments", [["--help"], ["solve", "1"]])
def test_a_console_that_cannot_show_korean_does_not_crash_it(arguments):
    done = hanoi_edu(*arguments, env={"LANGUAGE": "ko", "PYTHONIOENCODING": "ascii"})
    assert (done.returncode, done.stderr) == (0, "")
