"""The result for a function that moves a tower: what happened, in words and in a picture."""

from dataclasses import replace

from hanoi_edu.advice import Advice, diagnose
from hanoi_edu.checking.blanks import unfilled
from hanoi_edu.checking.result import Result
from hanoi_edu.locales import tr, trn
from hanoi_edu.pictures.board import board_svg
from hanoi_edu.trace import Stop, Trace
from hanoi_edu.tracing.replay import SPARE, TARGET, Outcome
from hanoi_edu.tracing.trial import TOWERS, Trial


def judge(trial: Trial) -> Result:
    if trial.function and (blank := unfilled(trial.function)) is not None:
        return blank
    if trial.crash:
        what = tr("The file does not get past line {line}.", line=trial.crash.at.line)
        verdict = "error" if trial.crash.reason in ("error", "memory") else "never-ends"
        return Result(verdict, f"{what} {trial.crash.message}", disks=1)
    if trial.doubt:
        return _doubtful(trial)
    if not trial.outcomes:
        return Result("no-moves", tr("There is nothing in it yet."), mistake="not-started")
    return _praise(trial) if trial.is_correct else _failure(trial, diagnose(trial))


def _doubtful(trial: Trial) -> Result:
    """That no moves were found is no doubt, where the program itself shows why."""
    if not trial.outcomes or trial.is_correct:
        return Result("unclear", trial.doubt)
    outcome = trial.outcome
    if outcome.verdict == "no-moves" and (advice := diagnose(trial)).mistake:
        return _failure(trial, advice)
    disks = outcome.attempt.disks
    return Result("unclear", trial.doubt, disks=disks, reading=trial.describe(outcome))


def _praise(trial: Trial) -> Result:
    what = tr(
        "Every tower from 1 to {most} disks is moved by the rules, in the fewest moves.",
        most=len(TOWERS),
    )
    note = tr("One thing to know: with 0 disks it would not end properly. Can you see why?")
    hint, shown = note if trial.fails_on_zero else "", trial.outcomes[2]
    picture = board_svg(shown.position, width=300)
    return Result("correct", what, hint, reading=trial.describe(shown), picture=picture)


def _failure(trial: Trial, advice: Advice) -> Result:
    outcome = trial.outcome
    result = advised(outcome.verdict, what_happened(outcome), advice, outcome.attempt.disks)
    move = len(outcome.moves) + 1 if outcome.verdict == "illegal-move" else None
    return replace(result, move=move, reading=trial.describe(outcome), picture=_picture(outcome))


def advised(verdict: str, what: str, advice: Advice, disks: int) -> Result:
    code, call = advice.place.quoted if advice.place else "", advice.call and advice.call.written
    return Result(
        verdict, what, advice.hint, disks, None, advice.mistake, code=code, call=call or None
    )


def with_disks(disks: int, route: str = "ACB") -> str:
    if route == "ACB":
        return trn("With {n} disk", "With {n} disks", disks)
    return trn("With {n} disk going from B to A", "With {n} disks going from B to A", disks)


def what_happened(outcome: Outcome) -> str:
    attempt, made = outcome.attempt, len(outcome.moves)
    tower, target = with_disks(attempt.disks, attempt.route), attempt.route[TARGET]
    if outcome.wrong_count:
        return tr(
            "{with_disks}, the moves are right, but it prints {count} as their number, not {made}.",
            with_disks=tower,
            count=outcome.wrong_count[:40],
            made=made,
        )
    match outcome.verdict:
        case "illegal-move":
            first = tr("{with_disks}, move {move} breaks a rule.", with_disks=tower, move=made + 1)
            return f"{first} {outcome.broken_rule()}"
        case "never-ends" | "error":
            assert attempt.trace.stop
            return stopped(attempt.trace.stop, tower)
        case "wrong-peg":
            return tr(
                "{with_disks}, every move is legal, but the tower ends on peg {peg}, "
                "not on peg {target}.",
                with_disks=tower,
                peg=attempt.route[SPARE],
                target=target,
            )
        case "too-many-moves":
            return tr(
                "{with_disks}, the tower arrives after {made:,} moves, but it can be "
                "done in {fewest:,}.",
                with_disks=tower,
                made=made,
                fewest=2**attempt.disks - 1,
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
    return _no_moves(attempt.trace)


def _no_moves(trace: Trace) -> str:
    if trace.calls and trace.calls[0].function == "<module>":
        return tr("The file prints no move.")
    return tr("No move was printed, returned, yielded or made on a list.")


def stopped(stop: Stop, tower: str) -> str:
    """Why a run did not return."""
    if stop.is_runaway or not stop.at.line:
        first = tr("{with_disks}, it does not finish.", with_disks=tower)
    else:
        first = tr("{with_disks}, it stops on line {line}.", with_disks=tower, line=stop.at.line)
    return f"{first} {stop.message}"


def _picture(outcome: Outcome) -> str:
    if outcome.verdict in ("never-ends", "error", "no-moves"):
        return ""
    notes = dict(zip(outcome.attempt.route, (tr("source"), tr("target"), tr("spare")), strict=True))
    move = outcome.illegal_move()
    arrow = (move.source, move.target) if move and move.source != move.target else None
    marked = move.disk if move else None
    return board_svg(
        outcome.position, move=arrow, illegal=True, marked=marked, notes=notes, width=340
    )
