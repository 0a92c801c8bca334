"""Weigh a finding: is this program the puzzle at all, and can its failure be believed?"""

import re

from hanoi_edu.locales import tr
from hanoi_edu.running.guard import MAX_STEPS
from hanoi_edu.running.values import is_nothing
from hanoi_edu.trace import Stop
from hanoi_edu.tracing.guessing.channels import channels
from hanoi_edu.tracing.guessing.names import mentions_hanoi, size_likeness
from hanoi_edu.tracing.guessing.search import Finding, finding_of
from hanoi_edu.tracing.guessing.ways import Way, labels_of
from hanoi_edu.tracing.replay import LETTERS, Attempt, Outcome
from hanoi_edu.tracing.roles import Signature, move_lines, pegs_of, signatures
from hanoi_edu.tracing.trial import Trial, unreadable

_LACKING = r"ModuleNotFoundError|ImportError|TclError|FileNotFoundError|error: .*(video|display)"
_ITS_OWN = r"NameError|UnboundLocalError|TypeError: .* argument"  # whatever it is given
_ABOUT_ARGUMENTS = (
    r"AttributeError: '(str|int|list|tuple|dict)'|KeyError|IndexError|ValueError: invalid literal"
    r"|TypeError: .*(indices must|has no len|'(str|int|list|dict)' object is not)"
)


def signs(finding: Finding) -> int:
    """How many things show that this is the puzzle. Each alone is found in other programs too."""
    trial = finding.trial
    outcome = max(trial.outcomes, key=lambda x: len(x.attempt.trace.calls))
    likeliest = {code: options[0] for code, options in signatures(trial).items()}
    hands_round = any(_hands_round(trial, outcome.attempt, x, likeliest[x]) for x in likeliest)
    is_named = any(mentions_hanoi(call.function) for call in outcome.attempt.trace.calls[:6])
    named_roles = len(set(trial.roles.values())) if outcome.attempt.pegs or likeliest else 0
    has_roles = named_roles + hands_round >= 3
    return is_named + has_roles + hands_round + _signs_in_moves(finding, outcome)


def _hands_round(trial: Trial, attempt: Attempt, code: object, signature: Signature) -> bool:
    """Whether a call shares the three pegs out between two calls of its own function."""
    calls, pegs = attempt.trace.calls[:400], pegs_of(trial, attempt)
    first = next((at for at, call in enumerate(calls) if call.code is code), None)
    inner = [call for call in attempt.trace.calls if call.parent == first and call.code is code]
    given = {signature.letters(call, pegs) for call in inner}
    return len(given) > 1 and {letter for letters in given for letter in letters} == set(LETTERS)


def _signs_in_moves(finding: Finding, outcome: Outcome) -> int:
    """Its reports speak of moving; there are as many as a solution has; they are a long one."""
    claims, disks = outcome.claims, outcome.attempt.disks
    if not claims or not all(claim.is_on_board for claim in claims):
        return 0
    # Choosing two of A, B and C gives the moves for two disks, so a short list proves little.
    is_telling = disks > 2 or not getattr(finding.way, "extras", None)
    is_telling &= disks > 1 or finding.trial.labels == LETTERS
    is_whole = is_telling and len(claims) == 2**disks - 1
    return (finding.weight == 2) + is_whole + (disks > 2 and outcome.verdict == "correct")


def lacking(stop: Stop | None) -> str:
    """Why a program cannot run on this computer, if that is what stopped it."""
    if stop is None or not (stop.is_in_a_package or re.match(_LACKING, stop.error)):
        return ""
    return tr(
        "It may need a package, a file or a screen that this computer lacks: {error}",
        error=stop.error or stop.message,
    )


def doubt(finding: Finding) -> str:
    """Why a failure may come from a wrong guess, and not from the program."""
    trial = finding.trial
    if trial.is_correct:
        return ""
    return (
        lacking(trial.outcome.attempt.trace.stop)
        or _about_the_limits(trial)
        or _about_the_call(finding)
        or about_the_moves(finding)
    )


def _about_the_limits(trial: Trial) -> str:
    """A program that was right and already slow on the size before may only need longer."""
    stop = trial.outcome.attempt.trace.stop
    before = trial.attempts[trial.passed - 1].trace.length if trial.passed else 0
    if stop and stop.reason in ("steps", "time") and before > MAX_STEPS / 20:
        return tr("It is right as far as it could be tried, but is too slow for larger towers.")
    return ""


def _about_the_call(finding: Finding) -> str:
    way, trial = finding.way, finding.trial
    if not isinstance(way, Way):
        return ""
    if has_a_size(finding) and not (
        _may_want_other_arguments(way, trial) or _fits_its_own_call(way)
    ):
        return ""
    stop = trial.outcome.attempt.trace.stop
    return f"{stop.message if stop else ''} {uncallable(way.subject.name)}".strip()


def uncallable(name: str) -> str:
    return f"{tr('It is not clear how {name} should be called.', name=name)} {be_explicit()}"


def be_explicit() -> str:
    return tr("To be clear, write one function like hanoi(n, source, target, spare).")


def has_a_size(finding: Finding) -> bool:
    """Whether the parameter that was taken for the size is named, used or felt as one."""
    way, trial = finding.way, finding.trial
    code = way.subject.function.__code__
    if way.size is None:
        return trial.channel == "lists" or "len" in code.co_names
    is_felt = len({len(outcome.claims) for outcome in trial.outcomes}) > 1
    is_shown = way.size in way.subject.example and bool(way.roles or signatures(trial))
    return bool(way.is_listed or is_felt or is_shown or size_likeness(way.size, code) > 0)


def _may_want_other_arguments(way: Way, trial: Trial) -> bool:
    stop = trial.outcome.attempt.trace.stop
    if trial.passed or stop is None or stop.reason != "error" or re.match(_ITS_OWN, stop.error):
        return False
    is_made_up = bool(way.extras) or way.pegs != labels_of(way.pegs)
    return not trial.outcome.claims and (is_made_up or bool(re.match(_ABOUT_ARGUMENTS, stop.error)))


def _fits_its_own_call(way: Way) -> bool:
    """Whether its other arguments seem to be made for its own call, and for no other."""
    size = way.subject.example.get(way.size or "")
    others = [way.subject.example.get(name) for name in way.extras]
    if any(type(other) is str and other in labels_of(way.pegs) for other in others):
        return True  # a fourth peg
    if not way.extras or type(size) is not int or not 3 <= size <= 8:
        return False
    return finding_of(way, [way.attempt(size)]).trial.is_correct


def about_the_moves(finding: Finding) -> str:
    """Whether it gives moves that were not read, or what was read as moves is something else."""
    trial, outcome = finding.trial, finding.trial.outcome
    if trial.channel is None:
        is_unread = outcome.verdict == "no-moves" and _does_something(trial)
    else:
        is_unread = not trial.passed and _is_misread(finding)
    return unreadable() if is_unread else trial.doubt


def _is_misread(finding: Finding) -> bool:
    """Remarks, or numbers that are no pegs, which fail from the first move."""
    outcome = finding.trial.outcome
    if outcome.verdict in ("never-ends", "error") or finding.trial.channel == "lists":
        return False
    is_astray = outcome.illegal is not None and not outcome.illegal.is_on_board
    return is_astray or (finding.weight == 0 and not outcome.moves)


def _does_something(trial: Trial) -> bool:
    """Whether it gives about as many reports as there are moves, or works on two pegs at once."""
    last = trial.attempts[-1]
    most = max(channels(last).values(), key=len, default=[])
    is_wordy = len(most) >= 2**last.disks - 1 > 0 and any(not x.text.isdigit() for x in most)
    pegs = {code: options[0].pegs for code, options in signatures(trial).items()}
    uses_pegs = any(move_lines(call, pegs.get(call.code, ())) for call in last.trace.calls[:40])
    return is_wordy or uses_pegs or not is_nothing(last.trace.result)
