"""Whatever a function does, `check` comes back, and leaves Python as it found it."""

import builtins
import os
import signal
import sys
import time
from functools import partial
from unittest.mock import Mock

import pytest
from IPython.core.autocall import ZMQExitAutocall

from hanoi_edu import check
from hanoi_edu.tracing import record
from tests.checking.corpus import PROGRAMS, define

BODIES = {
    "while True: pass": "never-ends",
    "while True:\n  try: f(n, a, b, c)\n  except: pass": "never-ends",
    "while True:\n  try:\n   while 1: pass\n  finally: continue": "never-ends",
    "from contextlib import suppress\n while 1:\n  with suppress(BaseException):\n"
    "   while 1: print('x' * 999)": "never-ends",
    "import time\n while 1: time.sleep(1)": "never-ends",
    "import itertools; return itertools.cycle([(a, b)])": "never-ends",
    "[0 for _ in iter(int, 1)]": "never-ends",
    "while 1: sum(range(10**6))": "never-ends",
    "while 1: yield a, b": "never-ends",
    "import sys; sys.setrecursionlimit(10**6); f(n, a, b, c)": "never-ends",
    "x = [1]\n while 1: x += x": "error",
    "while 1:\n  try: input()\n  except BaseException: pass": "error",
    "raise KeyboardInterrupt": "error",
    "import os; os._exit(1)": "error",
    "import sys; sys.stdout = None": "no-moves",
}


def state():
    streams = sys.stdout, sys.stderr, sys.stdin
    swapped = builtins.input, time.sleep, os._exit, os.read, os.write
    return *streams, *swapped, sys.gettrace(), sys.getrecursionlimit(), sys.exception()


@pytest.mark.parametrize("body", BODIES)
@pytest.mark.slow
def test_it_is_stopped_and_everything_is_put_back(body, capsys):
    function, before = define(f"def f(n, a, b, c):\n {body}", "f"), state()
    assert check(function).verdict == BODIES[body]
    assert state() == before
    assert capsys.readouterr() == ("", "")


def test_input_gets_a_message():
    assert "input()" in check(lambda n: input("How many?")).message


def test_ipythons_exit_ends_only_the_run():
    shell = Mock()
    function = define("def f(n, a, b, c):\n exit()", "f")
    function.__globals__["exit"] = own = ZMQExitAutocall(shell)
    assert "exit()" in check(function).message
    assert (shell.mock_calls, function.__globals__["exit"]) == ([], own)


def test_a_cache_hides_no_call_and_keeps_nothing():
    code = PROGRAMS["pairs_by_addition"]["code"]
    function = define(f"import functools\n@functools.cache\n{code}hanoi(3, 'A', 'C', 'B')")
    assert len(record(function, 1).calls) == 3
    assert check(function)
    assert function.cache_info().currsize == 0


def test_a_real_interrupt_gets_through():
    before = state()
    handler = signal.signal(signal.SIGINT, signal.default_int_handler)  # background jobs have none
    with pytest.raises(KeyboardInterrupt):
        check(lambda n: signal.raise_signal(signal.SIGINT))
    signal.signal(signal.SIGINT, handler)
    assert state() == before


def test_the_learners_variables_are_left_as_they_were():
    code = (
        "log, count = ['old'], 5\n"
        "def f(n, a, b):\n global count\n if n:\n  f(n - 1, a, 6 - a - b)\n"
        "  log.append((a, b)); count += 1\n  f(n - 1, 6 - a - b, b)"
    )
    function = define(code, "f")
    assert check(function)
    assert len(record(function, 3).moves) == 7
    assert (function.__globals__["log"], function.__globals__["count"]) == (["old"], 5)


def test_a_slow_program_is_not_tried_in_every_way(monkeypatch):
    seconds = []  # each run takes one
    monkeypatch.setattr("hanoi_edu.tracing.guessing.search.process_time", lambda: len(seconds))
    function = define("def f(n, a, b, c): tick()", "f")
    function.__globals__["tick"] = partial(seconds.append, 1)
    assert check(function).verdict == "no-moves"
    assert len(seconds) == 4  # one way, on 1 to 4 disks
