"""What a release offered, every later one must: released.json only ever grows."""

import inspect
import json
import re
from pathlib import Path

import hanoi_edu
from hanoi_edu.checking.answers.questions import QUESTIONS
from hanoi_edu.cli import COMMANDS
from tests import support

RELEASED = Path(__file__).with_name("released.json")


def parameters(function):
    """Each parameter, with its place if it may be given by position."""
    found = enumerate(inspect.signature(function).parameters.values())
    return [p.name if p.kind >= p.KEYWORD_ONLY else f"{place}:{p.name}" for place, p in found]


def offered():
    names = hanoi_edu.__all__
    surface = {n: parameters(getattr(hanoi_edu, n)) if n.islower() else [] for n in names}
    surface |= {f"question {name}": parameters(ask) for name, ask in QUESTIONS.items()}
    for command in COMMANDS:
        flags = re.findall(r"^  (--[a-z-]+)", support.hanoi_edu(command, "--help").stdout, re.M)
        surface[f"hanoi-edu {command}"] = flags
    return surface


def test_no_name_argument_question_or_flag_has_gone():
    now = offered()
    for name, parts in json.loads(RELEASED.read_bytes()).items():
        assert set(parts) <= set(now[name]), name
