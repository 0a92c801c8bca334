"""Judge one piece of work. This runs the student's code, so it is done in a process of its own."""

import inspect
import warnings
from collections.abc import Callable
from dataclasses import replace
from typing import Any

from hanoi_edu.checking import Result, check, check_count
from hanoi_edu.checking.exercises import EXERCISES, Declaration
from hanoi_edu.checking.towers import judge
from hanoi_edu.classroom.marking.cells import as_one_file, define
from hanoi_edu.classroom.marking.handins import Work
from hanoi_edu.locales import tr
from hanoi_edu.running.functions import reachable, read_function
from hanoi_edu.tracing import guessing

Functions = dict[str, Callable[..., Any]]


def judge_work(work: Work) -> Result:
    warnings.simplefilter("ignore")
    try:
        if work.kind == "program":
            return judge(guessing.try_file(work.text))
        if work.kind == "notebook":
            return _judge_notebook(work)
        return _judge_cell(work)
    except SyntaxError as error:
        what = tr(
            "Python cannot read line {line}: {error}",
            line=error.lineno or 1,
            error=f"{type(error).__name__}: {error.msg}",
        )
        return Result("error", what, mistake="syntax-error")


def _judge_notebook(work: Work) -> Result:
    result = judge(guessing.try_file(as_one_file(work.above)))
    note = tr("Its code cells were read as one file, and lines are counted through them all.")
    return replace(result, reading=f"{result.reading} {note}".strip())


def _judge_cell(work: Work) -> Result:
    """One of the course's exercises is judged as the notebook judges it; any other, freely."""
    name = str(work.exercise)
    exercise = EXERCISES.get(name)
    own = define(work.text, work.above, work.below, shares_code=exercise is not None)
    function = own.get(name) or _renamed(own, exercise)
    if function is None:
        what = tr("The cell has no function called {name}.", name=name)
        if own:
            return Result("off-task", what, mistake="changed-signature")
        return Result("no-moves", what, mistake="not-started")
    if exercise:
        return check(function, name)
    return check_count(function) if work.kind == "count-exercise" else check(function)


def _renamed(own: Functions, exercise: Declaration | None) -> Callable[..., Any] | None:
    """The function in the missing one's place: the last that is no helper, and that fits."""
    helpers = {x for function in own.values() for x in reachable(read_function(function))[1:]}
    for function in reversed(own.values()):
        names = list(inspect.signature(function).parameters)
        fits = exercise is None or names == list(exercise.parameters)
        if fits and read_function(function) not in helpers:
            return function
    return None
