"""Judge a function that moves a tower."""

from collections.abc import Callable

from hanoi_edu.checking.mistakes import diagnose
from hanoi_edu.checking.verdict import Verdict
from hanoi_edu.locales import tr, trn
from hanoi_edu.pictures.board import board_svg
from hanoi_edu.tracing.calling import Way, labels_of, ways_to_call
from hanoi_edu.tracing.replay import Outcome
from hanoi_edu.tracing.run import Moment, Run
from hanoi_edu.tracing.source import first_blank, line_of
from hanoi_edu.tracing.study import Finding, attempts_on, interpret, study
from hanoi_edu.tracing.subject import Subject, read_subject

UP_TO = 6


def check(function: Callable[..., object]) -> Verdict:
    """Replay a function's moves on a board, for 1 disk and upward, and report the first failure.

    >>> def hanoi(n, source, target, spare):
    ...     print(source, "->", target)
    >>> verdict = check(hanoi)
    >>> verdict.verdict, verdict.disks
    ('unfinished', 2)
    """
    subject = read_subject(function)
    blank = unfilled(subject)
    return judge(study(ways_to_call(subject)), subject.name) if blank is None else blank


def unfilled(subject: Subject) -> Verdict | None:
    """The verdict on an exercise that still has a blank in it."""
    blanks = {function.__code__: first_blank(function.__code__) for function in subject.functions}
    untouched = [code for code, blank in blanks.items() if blank and blank.is_untouched]
    if untouched and blanks[subject.function.__code__]:
        what = tr("Write your code in {name}, then run the cell again.", name=untouched[0].co_name)
        return Verdict("no-moves", what, mistake="not-started")
    for code, blank in blanks.items():
        if blank and blank.line != code.co_firstlineno:
            what = tr(
                "Line {line} still has a blank. Put your code in place of each ...", line=blank.line
            )
            line = line_of(code, blank.line)
            return Verdict(
                "no-moves", what, mistake="blank-left", code=line and f"{blank.line}  {line}"
            )
    return None


def judge(finding: Finding | None, name: str) -> Verdict:
    """The verdict on a program that has been studied on small towers."""
    if finding is None:
        return uncallable(name, "n, source, target, spare")
    if finding.is_correct:
        finding = _tried_further(finding)
    return _praise(finding) if finding.is_correct else failure(finding)


def uncallable(name: str, parameters: str) -> Verdict:
    what = tr("It is not clear how {name} should be called.", name=name)
    hint = tr("Give it parameters like these: {call}", call=f"{name}({parameters})")
    return Verdict("unclear", what, hint)


def _tried_further(finding: Finding) -> Finding:
    """Try larger towers; and other pegs, where the function is told which to use."""
    way, small = finding.way, finding.attempts
    finding = interpret(way, small + attempts_on(way, range(len(small) + 1, UP_TO + 1)))
    if finding.is_correct and isinstance(way, Way) and way.roles and labels_of(way.pegs):
        other = interpret(way, small + attempts_on(way, (1, 2, 3), "BAC"))
        if not other.is_correct and not _keeps_its_own_pegs(finding):
            return other
    return finding


def _keeps_its_own_pegs(finding: Finding) -> bool:
    """Whether it is handed a board, which was built with the tower on the first peg."""
    return bool(finding.way.extras) and any(x.entries[0][2] for x in finding.attempts[0].run.lists)


def _praise(finding: Finding) -> Verdict:
    outcome, hint = finding.outcome, ""
    what = tr(
        "Every tower from 1 to {most} disks is moved by the rules, in the fewest moves.",
        most=outcome.attempt.disks,
    )
    if isinstance(finding.way, Way) and finding.way.attempt(0, max_steps=5000).run.stop:
        hint = tr("One thing to know: with 0 disks it would not end properly. Can you see why?")
    shown = finding.outcomes[2]
    picture = board_svg(shown.position, width=300)
    return Verdict("correct", what, hint, reading=finding.describe(shown), picture=picture)


def failure(finding: Finding) -> Verdict:
    """What went wrong, where, and what to think about."""
    outcome, mistake = finding.outcome, diagnose(finding)
    return Verdict(
        outcome.kind,
        what_happened(outcome),
        mistake.hint,
        outcome.attempt.disks,
        len(outcome.moves) + 1 if outcome.kind == "illegal-move" else None,
        mistake.name,
        finding.describe(outcome),
        quoted(outcome.attempt.run, mistake.at),
        _picture(outcome),
    )


def quoted(run: Run, at: Moment | None) -> str:
    """A line of the program, with its number."""
    line = line_of(run.calls[at.call].code, at.line) if at and run.calls else ""
    return f"{at.line}  {line}" if at and line else ""


def with_disks(disks: int) -> str:
    return trn("With {n} disk", "With {n} disks", disks)


def what_happened(outcome: Outcome) -> str:
    disks, stop, (source, target, spare) = (
        outcome.attempt.disks,
        outcome.attempt.run.stop,
        list(outcome.attempt.route),
    )
    tower = with_disks(disks)
    if source != "A":
        tower = trn("With {n} disk going from B to A", "With {n} disks going from B to A", disks)
    made = len(outcome.moves)
    if outcome.kind == "illegal-move":
        first = tr("{with_disks}, move {move} breaks a rule.", with_disks=tower, move=made + 1)
        return f"{first} {outcome.broken_rule()}"
    if outcome.wrong_count:
        return tr(
            "{with_disks}, the moves are right, but it prints {count} as their number, not {made}.",
            with_disks=tower,
            count=outcome.wrong_count[:40],
            made=made,
        )
    if stop and outcome.kind in ("never-ends", "error"):
        return stopped(outcome.attempt.run, disks)
    match outcome.kind:
        case "wrong-peg":
            return tr(
                "{with_disks}, every move is legal, but the tower ends on peg {peg}, "
                "not on peg {target}.",
                with_disks=tower,
                peg=spare,
                target=target,
            )
        case "too-many-moves":
            return tr(
                "{with_disks}, the tower arrives after {made:,} moves, but it can be "
                "done in {fewest:,}.",
                with_disks=tower,
                made=made,
                fewest=2**disks - 1,
            )
        case "unfinished":
            return trn(
                "{with_disks}, it stops after {n:,} move, before the whole tower is on "
                "peg {target}.",
                "{with_disks}, it stops after {n:,} moves, before the whole tower is "
                "on peg {target}.",
                made,
                with_disks=tower,
                target=target,
            )
        case "unclear":
            return tr(
                "It gives many lines, but they do not say which peg each move is from and to."
            )
    return tr("No move was printed, returned, yielded or made on a list.")


def stopped(run: Run, disks: int) -> str:
    """Why a run did not return."""
    assert run.stop
    tower = with_disks(disks)
    if run.stop.is_runaway or not run.stop.at.line:
        return f"{tr('{with_disks}, it does not finish.', with_disks=tower)} {run.stop}"
    first = tr("{with_disks}, it stops on line {line}.", with_disks=tower, line=run.stop.at.line)
    return f"{first} {run.stop}"


def _picture(outcome: Outcome) -> str:
    if outcome.kind in ("never-ends", "error", "no-moves", "unclear"):
        return ""
    notes = dict(zip(outcome.attempt.route, (tr("source"), tr("target"), tr("spare")), strict=True))
    move = outcome.illegal_move()
    arrow = (move.source, move.target) if move and move.source != move.target else None
    marked = move.disk if move else None
    return board_svg(
        outcome.position, move=arrow, illegal=True, marked=marked, notes=notes, width=340
    )
