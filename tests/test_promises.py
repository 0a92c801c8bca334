"""What a release offered, every later one must: released.json only ever grows."""

import inspect
import json
import re
from importlib import import_module
from pathlib import Path

import pytest

import hanoi_edu
from hanoi_edu.checking.answers.questions import QUESTIONS
from hanoi_edu.cli import COMMANDS
from hanoi_edu.tracing import record
from hanoi_edu.tracing.textbook import hanoi
from tests import support

RELEASED = Path(__file__).with_name("released.json")


def parameters(function):
    """Each parameter, with its place if it may be given by position."""
    found = enumerate(inspect.signature(function).parameters.values())
    return [p.name if p.kind >= p.KEYWORD_ONLY else f"{place}:{p.name}" for place, p in found]


def results():
    """One of each kind of thing that the kit gives back."""
    trace = record(hanoi, 1)
    marks = hanoi_edu.mark_homework(hanoi.__code__.co_filename)
    return {
        "check": hanoi_edu.check(hanoi),
        "check_count": hanoi_edu.check_count(lambda n: n),
        "check_answer": hanoi_edu.check_answer("waiting peg", "B"),
        "call_tree": hanoi_edu.call_tree(1),
        "solve": hanoi_edu.solve(1),
        "scramble": hanoi_edu.scramble(2, 1),
        "mark_homework": marks,
        "Mark": marks[0],
        "Trace": trace,
        "Call": trace.calls[0],
        "Step": trace.steps[0],
        "Fault": record(lambda n: 1 / n, 0).fault,
        "Roles": trace.calls[0].roles,
    }


def offered():
    names = hanoi_edu.__all__
    surface = {n: parameters(getattr(hanoi_edu, n)) if n.islower() else [] for n in names}
    surface |= {f"question {name}": parameters(ask) for name, ask in QUESTIONS.items()}
    for name, result in results().items():
        surface[f"result {name}"] = dir(result)
        surface[f"fields {name}"] = [" ".join(getattr(result, "_fields", ()))]  # so it unpacks
    for part in ("tracing", "checking", "printing", "puzzle"):
        surface[f"hanoi_edu.{part}"] = dir(import_module(f"hanoi_edu.{part}"))
    for command in COMMANDS:
        flags = re.findall(r"^  (--[a-z-]+)", support.hanoi_edu(command, "--help").stdout, re.M)
        surface[f"hanoi-edu {command}"] = flags
    return surface


@pytest.mark.slow
def test_no_name_argument_attribute_question_or_flag_has_gone():
    now = offered()
    for name, parts in json.loads(RELEASED.read_bytes()).items():
        assert set(parts) <= set(now[name]), name
