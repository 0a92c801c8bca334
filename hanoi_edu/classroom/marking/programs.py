"""Judge one piece of work. This runs the student's code, so it is done in a process of its own."""

import ast
import linecache
import re
import warnings
from dataclasses import replace

from hanoi_edu.checking.counting import judge_count
from hanoi_edu.checking.judging import judge, unfilled
from hanoi_edu.checking.verdict import Verdict
from hanoi_edu.classroom.marking.entries import entry, subjects
from hanoi_edu.classroom.marking.handins import Work
from hanoi_edu.classroom.marking.loading import Loaded, load
from hanoi_edu.classroom.marking.scripts import FILENAME, Script, parse, sizes_written_in
from hanoi_edu.locales import tr
from hanoi_edu.tracing.calling import ways_to_call
from hanoi_edu.tracing.names import stated_roles
from hanoi_edu.tracing.study import Finding, study
from hanoi_edu.tracing.subject import Subject


def judge_work(work: Work) -> Verdict:
    warnings.simplefilter("ignore")
    try:
        tree = _parse(work)
    except (SyntaxError, ValueError, RecursionError, MemoryError) as error:
        what = tr(
            "Python cannot read line {line}: {error}",
            line=getattr(error, "lineno", None) or 1,
            error=f"{type(error).__name__}: {getattr(error, 'msg', error)}",
        )
        return Verdict("error", what, mistake="syntax-error")
    loaded = load(tree, work.imports)
    return _judge_program(tree, loaded) if work.kind == "program" else _judge_cell(work, loaded)


def _parse(work: Work) -> ast.Module:
    text = work.text.replace("\xa0", " ")  # a web form turns spaces into no-break ones
    linecache.cache[FILENAME] = (len(text), None, [f"{x}\n" for x in text.split("\n")], FILENAME)
    try:
        return parse(text)
    except SyntaxError:
        if work.kind == "program":
            raise
        return parse(
            re.sub(r"(?m)^([ \t]*)((\w+ *= *)?[%!?].*|[\w.]+\?+ *)$", r"\1pass", text)
        )  # magics


def _judge_cell(work: Work, loaded: Loaded) -> Verdict:
    """The function that the tag names; if it was renamed, the one in its place."""
    everything = subjects(loaded)
    subject = next(
        (x for x in everything if x.target is loaded.namespace.get(str(work.exercise))), None
    )
    if subject is None and (found := entry(loaded, everything)):
        subject = found[0]
    if subject is None:
        what = tr("The cell has no function called {name}.", name=work.exercise)
        return Verdict("no-moves", what, mistake="not-started")
    if work.kind == "count-exercise":
        return judge_count(subject)
    return _judge_function(subject, study(ways_to_call(subject)))


def _judge_function(subject: Subject, finding: Finding | None) -> Verdict:
    blank = unfilled(subject)
    return judge(finding, subject.name) if blank is None else blank


def _judge_program(tree: ast.Module, loaded: Loaded) -> Verdict:
    whole = study([Script(tree)]) if loaded.reads_input else None
    if whole and _speaks_for_itself(whole):
        return judge(whole, FILENAME)
    subject, finding = entry(loaded, subjects(loaded)) or (None, None)
    verdict = _judge_function(subject, finding) if subject else None
    if verdict:
        crash = None if whole else _crash(loaded, subject)
        return verdict if crash is None else crash
    if verdict is not None and not _may_need_its_file(verdict, finding):
        return verdict
    whole = whole or study(sizes_written_in(tree))
    if whole and whole.reading and (whole.is_correct or _is_at_a_loss(verdict, whole)):
        return judge(whole, FILENAME)
    if verdict is not None:
        return verdict
    return _without_function(tree, loaded)


def _speaks_for_itself(whole: Finding) -> bool:
    """A script that reads a size is judged by what it prints, with two exceptions.

    It may ask for more than the size; or it may choose lettered pegs of its own, as in "A to B".
    """
    attempt, reading = whole.outcome.attempt, whole.reading
    if whole.is_correct:
        return True
    chooses_pegs = (
        reading is not None
        and not "".join(reading.labels).isdigit()
        and whole.outcome.kind == "wrong-peg"
        and attempt.disks == 1
        and not any(data.strip().isdigit() for _, data in attempt.run.printed)
    )
    stop = attempt.run.stop
    wants_a_longer_line = stop and "not enough values" in stop.error and not attempt.run.calls[1:]
    return attempt.run.questions <= 1 and not wants_a_longer_line and not chooses_pegs


def _may_need_its_file(verdict: Verdict, finding: Finding | None) -> bool:
    """Whether a function may fail only because its file has not set things up for the size."""
    if (
        verdict.mistake in ("not-started", "blank-left", "hard-coded-peg")
        or verdict.verdict == "wrong-peg"
    ):
        return False
    is_misnamed = (
        finding and verdict.move == verdict.disks == 1 and stated_roles(list(finding.way.roles))
    )
    return not is_misnamed


def _is_at_a_loss(verdict: Verdict | None, whole: Finding) -> bool:
    is_vague = verdict is None or verdict.verdict in ("error", "no-moves", "unclear")
    is_size = len({len(outcome.claims) for outcome in whole.outcomes}) > 1 or whole.passed > 0
    return is_vague and is_size and (verdict is None or whole.passed >= (verdict.disks or 1))


def _crash(loaded: Loaded, subject: Subject | None) -> Verdict | None:
    """A fault in the rest of the file. A demonstration that is merely too long is none."""
    own = {function.__code__ for function in subject.functions} if subject else set()
    for run in loaded.failures:
        stop = run.stop
        assert stop
        is_demonstration = stop.is_runaway and any(call.code in own for call in run.calls)
        if is_demonstration:
            break  # what follows may miss its result
        if stop.reason != "exit":
            is_endless = stop.is_runaway and stop.reason != "memory"
            what = tr("The file does not get past line {line}.", line=stop.at.line)
            return Verdict("never-ends" if is_endless else "error", f"{what} {stop}", disks=1)
    return None


def _without_function(tree: ast.Module, loaded: Loaded) -> Verdict:
    if (crash := _crash(loaded, None)) is not None:
        return crash
    whole = study([Script(tree)])
    hint = tr(
        "Write a function like {call}, or read the number of disks with input().",
        call="hanoi(n, source, target, spare)",
    )
    if whole and whole.reading:
        return Verdict("unclear", tr("It prints moves, but its size cannot be changed."), hint)
    verdict = Verdict("no-moves", tr("The file has no function that moves a tower."), hint)
    return verdict if tree.body else replace(verdict, mistake="not-started")
