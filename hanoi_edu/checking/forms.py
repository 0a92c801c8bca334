"""Read the moves in the form that an exercise asks for, and say so if they come in another."""

import re
from collections.abc import Sequence

from hanoi_edu.advice import Advice, diagnose
from hanoi_edu.checking.exercises import SIZE, Declaration
from hanoi_edu.checking.result import Result
from hanoi_edu.checking.towers import advised, with_disks
from hanoi_edu.locales import tr
from hanoi_edu.running.source import Place
from hanoi_edu.running.values import brief
from hanoi_edu.trace import Trace
from hanoi_edu.tracing import reports
from hanoi_edu.tracing.reading import read
from hanoi_edu.tracing.replay import LETTERS, NOWHERE, Attempt, Claim, Outcome, replay
from hanoi_edu.tracing.trial import Trial, unreadable, without_moves

_NUMBERED = {"1": "A", "2": "B", "3": "C"}


def read_answers(exercise: Declaration, attempts: Sequence[Attempt]) -> Trial:
    if exercise.answer == "prints moves":
        trial = _in_any_wording(attempts)
    elif exercise.answer == "returns pairs":
        trial = Trial([replay(x, _pairs(x.trace)) for x in attempts], "returned", LETTERS)
    else:
        key = tr("Its pegs {labels} are A, B, C here.", labels=", ".join(_NUMBERED))
        trial = Trial(list(map(_for_a_judge, attempts)), "printed", tuple(_NUMBERED), account=key)
    if not any(outcome.claims for outcome in trial.outcomes):
        trial = without_moves(attempts)._replace(doubt=trial.doubt)
    roles = {name: role for name, role in exercise.parameters.items() if role != SIZE}
    return trial._replace(roles=roles or {"source": 0, "target": 1, "spare": 2})


def _lines(trace: Trace) -> list[reports.Report]:
    return reports.printed(trace.printed[: reports.most_read(trace)])


def _in_any_wording(attempts: Sequence[Attempt]) -> Trial:
    """A move to a line; or failing that, two lines to a move."""
    lines = [_lines(attempt.trace) for attempt in attempts]
    alphabets = [LETTERS, ("a", "b", "c")]
    if found := read(attempts, "printed", lines, alphabets):
        return found[0]
    for paired in zip(*map(reports.in_pairs, lines), strict=True):
        if (found := read(attempts, "printed", paired, alphabets)) and found[0].outcomes[0].moves:
            return found[0]
    is_unread = any(lines) and not attempts[-1].trace.stop
    return Trial(doubt=unreadable() if is_unread else "")


def _is_pairs(result: object) -> bool:
    return isinstance(result, list | tuple) and all(map(_is_pair, result))


def _is_pair(item: object) -> bool:
    if not isinstance(item, list | tuple) or len(item) != 2:
        return False
    return all(type(peg) is str and len(peg) == 1 for peg in item)


def _pairs(trace: Trace) -> list[Claim]:
    told = reports.returned(trace) if _is_pairs(trace.result) else []
    pegs = dict(zip(LETTERS, LETTERS, strict=True))
    return [_claim(report, [peg for _, peg in report.fields], pegs) for report in told]


def _for_a_judge(attempt: Attempt) -> Outcome:
    lines = _judges_lines(attempt.trace)
    if not lines or _misfit(attempt.trace):
        return replay(attempt, [])
    claims = [_claim(line, line.text.split(), _NUMBERED) for line in lines[1:]]
    return replay(attempt, claims, lines[0].text.strip())


def _claim(report: reports.Report, pair: list[str], pegs: dict[str, str]) -> Claim:
    source, target = (pegs.get(peg, NOWHERE) for peg in pair)
    return Claim(source, target, None, report.at, report.text)


def _judges_lines(trace: Trace) -> list[reports.Report]:
    return reports.whole_lines(trace.printed[: reports.most_read(trace)])


def _misfit(trace: Trace) -> str | None:
    """What a judge would not take in the output, if anything."""
    first, *others = [line.text.strip() for line in _judges_lines(trace)] or ["0"]
    if not re.fullmatch(r"-?[\d.]+", first):
        return tr('Its first line is "{text}", where the number of moves belongs.', text=first[:80])
    for text in others:
        if not re.fullmatch(r"-?\d+ +-?\d+", text):
            return tr('It prints "{text}", where a move such as "1 3" belongs.', text=text[:80])
    return None


def wrong_form(exercise: Declaration, trial: Trial) -> Result | None:
    """The result for a run that ended well, but not with the kind of answer that was asked for."""
    trace, disks = trial.outcome.attempt.trace, trial.outcome.attempt.disks
    if trace.stop:
        return None
    if exercise.answer == "returns pairs":
        return None if _is_pairs(trace.result) else _not_pairs(trial)
    if _hands_back_moves(trial) and not trace.printed:
        what = tr("It hands its moves back, but this exercise asks it to print them.")
        return Result("off-task", what, disks=disks, mistake="returning-not-printing")
    if exercise.answer == "prints for a judge" and (misfit := _misfit(trace)):
        hint = tr("A judge compares the text exactly: the count first, then one move to a line.")
        return Result("off-task", misfit, hint, disks, mistake="wrong-form")
    return None


def _not_pairs(trial: Trial) -> Result:
    attempt = trial.outcome.attempt
    what = tr(
        '{with_disks}, it returns {result}, which is not a list of pairs such as [("A", "C")].',
        with_disks=with_disks(attempt.disks),
        result=brief(attempt.trace.result),
    )
    advice = diagnose(trial, must_return=True)
    if advice.mistake == "printing-not-returning":
        return advised("off-task", what, advice, attempt.disks)
    if _hands_back_moves(trial):
        return Result("off-task", what, disks=attempt.disks, mistake="wrong-form")
    first = next((call for call in attempt.trace.finished() if not _is_pairs(call.result)), None)
    if not advice.mistake and first and first.ended:
        advice = Advice(place=Place(first.code, first.ended.line), call=first)
    return advised("wrong-result", what, advice, attempt.disks)


def _hands_back_moves(trial: Trial) -> bool:
    """Whether it returns or yields as many moves as each tower needs, and nothing besides."""
    for attempt in trial.attempts:
        trace, needed = attempt.trace, 2**attempt.disks - 1
        is_padded = isinstance(trace.result, list) and len(trace.result) != needed
        if is_padded or len(trace.yielded or reports.returned(trace)) != needed:
            return False
    return True
