"""Find where some attempts left their moves, and what they call the pegs."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import permutations, product, zip_longest
from typing import NamedTuple

from hanoi_edu.locales import tr
from hanoi_edu.running.functions import parameter_names
from hanoi_edu.trace import Moment
from hanoi_edu.tracing import reports
from hanoi_edu.tracing.guessing.lists import History
from hanoi_edu.tracing.guessing.names import in_a_row, stated_roles
from hanoi_edu.tracing.guessing.stacks import moves_on_lists
from hanoi_edu.tracing.reading import read
from hanoi_edu.tracing.replay import LETTERS, Attempt, replay
from hanoi_edu.tracing.reports import Report
from hanoi_edu.tracing.roles import name_of
from hanoi_edu.tracing.sentences import Labels
from hanoi_edu.tracing.trial import Channel, Trial, without_moves

Source = tuple[Channel, str]  # with the name of the list, where one collects
_PARTICLE = r"(기둥|막대|탑)?(에서|부터|으로|로|까지|에)$"
# When two trials fail on one size, the one that made more sense of the program is believed.
_SENSE = {"error": 0, "no-moves": 1, "never-ends": 2, "too-many-moves": 4}


class Found(NamedTuple):
    trial: Trial
    weight: int  # how surely what was read is meant as moves, from 0 to 2


def interpret(attempts: Sequence[Attempt]) -> Found:
    """The best reading of some attempts. Moves that are given twice must be right both times."""
    on_lists = _on_lists(attempts)
    has_no_use = not on_lists and isinstance((attempts[0].pegs or "A")[0], list | tuple)
    found = [*filter(None, [on_lists]), *([] if has_no_use else _in_reports(attempts))]
    best = max(found, key=lambda x: rank(x.trial), default=None) or _as_last_resort(attempts)
    if best is None:
        return Found(_with_roles(without_moves(attempts)), 0)
    rivals = [other for other in found if _is_also_moves(other, best.trial)]
    trial, weight = min([best, *rivals], key=lambda x: x.trial.passed)
    return Found(_with_roles(trial), weight)


def rank(trial: Trial) -> tuple[int, ...]:
    """Greater for a trial that is more to be believed."""
    outcome = trial.outcome
    is_on_board = not outcome.illegal or outcome.illegal.is_on_board
    lasted = outcome.attempt.trace.length if outcome.verdict == "error" else 0
    sense = 4 if outcome.wrong_count else _SENSE.get(outcome.verdict, 3)
    is_all_read = len(outcome.claims) >= 2**outcome.attempt.disks - 1
    return trial.passed, sense, is_all_read, is_on_board, lasted


def _with_roles(trial: Trial) -> Trial:
    """The trial, with the roles that its functions' parameters are named for."""
    codes = {call.code for attempt in trial.attempts[:4] for call in attempt.trace.calls}
    stated = [stated_roles(parameter_names(code)) for code in codes]
    return trial._replace(roles={name: role for roles in stated for name, role in roles.items()})


def _is_also_moves(other: Found, best: Trial) -> bool:
    """Whether a second channel is meant as the moves too, and is not just remarks."""
    trial = other.trial
    if trial.channel == "lists" and _has_the_same_routes(trial, best):
        return False  # they are kept as sets, in no order
    if trial.channel not in ("printed", "collected") and trial.passed:
        return True
    claims = trial.outcomes[-1].claims
    is_sound = len({claim.text for claim in claims}) > 1 and all(x.is_on_board for x in claims)
    return _lengths(trial) == _lengths(best) and other.weight + is_sound > 1


def _lengths(trial: Trial) -> list[int]:
    return [len(outcome.claims) for outcome in trial.outcomes]


def _has_the_same_routes(one: Trial, other: Trial) -> bool:
    pairs = list(zip_longest(one.outcomes[-1].claims, other.outcomes[-1].claims))
    return all(a and b and (a[:2] == b[:2] or not a.is_on_board) for a, b in pairs)


def _on_lists(attempts: Sequence[Attempt]) -> Found | None:
    account = tr("The moves were read from the changes to its three lists of disks.")
    usual = []
    for is_upturned, is_swapped in product((False, True), repeat=2):
        outcomes = [replay(x, moves_on_lists(x, is_swapped, is_upturned)) for x in attempts]
        trial = Trial(outcomes, "lists", account=account)
        if not any(outcome.claims for outcome in outcomes):
            return None
        if trial.is_correct:
            return Found(trial, 2)
        usual += [] if is_upturned else [trial]
    return Found(max(usual, key=lambda x: (x.passed, bool(x.outcome.moves))), 2)


def _in_reports(attempts: Sequence[Attempt]) -> Iterator[Found]:
    runs = [channels(attempt) for attempt in attempts]
    for source in dict.fromkeys(source for run in runs for source in run):
        if found := _read(attempts, source, [run.get(source, []) for run in runs]):
            yield found


def _as_last_resort(attempts: Sequence[Attempt]) -> Found | None:
    """The version of the output that has the most moves, if it starts with a legal one."""
    versions = zip(*map(_other_outputs, attempts), strict=True)
    found = filter(None, (_read(attempts, ("printed", ""), version) for version in versions))
    best = max(found, key=lambda x: len(x.trial.outcomes[-1].claims), default=None)
    return best if best and best.trial.outcomes[0].moves else None


def _other_outputs(attempt: Attempt) -> list[list[Report]]:
    """The error stream; or two lines to a move, from either line."""
    pairs = reports.in_pairs(reports.printed(attempt.trace.printed[: reports.MAX_RUNAWAY]))
    return [reports.printed(attempt.trace.logged[: reports.MAX_RUNAWAY]), *pairs]


def _read(
    attempts: Sequence[Attempt], source: Source, runs: Sequence[Sequence[Report]]
) -> Found | None:
    given = tuple(filter(None, map(name_of, attempts[0].pegs)))
    found = read(attempts, source[0], runs, alphabets(runs, given if len(set(given)) == 3 else ()))
    if found is None:
        return None
    trial, reading = found
    account = _where(*source)
    if trial.labels != LETTERS:
        account += " " + tr("Its pegs {labels} are A, B, C here.", labels=", ".join(trial.labels))
    return Found(trial._replace(account=account), reading.weight)


def _where(channel: Channel, name: str) -> str:
    return {
        "printed": tr("The moves were read from what it printed."),
        "returned": tr("The moves were read from what it returned."),
        "yielded": tr("The moves were read from what it yielded."),
        "collected": tr("The moves were read from the list {name}.", name=name),
    }[channel]


def channels(attempt: Attempt) -> dict[Source, list[Report]]:
    """What a run printed, returned, yielded and added to its lists."""
    trace, most = attempt.trace, reports.most_read(attempt.trace)
    yielded = [x for at, item in trace.yielded[:most] for x in reports.in_item(item, at)]
    found: dict[Source, list[Report]] = {
        ("printed", ""): reports.printed(trace.printed[:most]),
        ("returned", ""): _returned(attempt),
        ("yielded", ""): yielded,
    }
    for history in attempt.lists.histories:
        if history.outlives_the_run:
            found["collected", history.path[-1]] = _collected(history, most)
    return {source: told for source, told in found.items() if told}


def _returned(attempt: Attempt) -> list[Report]:
    """Calls may hand up lists of their own, or all add to the one that is returned."""
    history, inner = attempt.lists.returned, attempt.trace.calls[1:]
    if history is None:
        return reports.returned(attempt.trace)
    takes_list = any(isinstance(x, list) for call in inner[:2] for x in call.given.values())
    hands_up = any(isinstance(reports.moves_in(call.result), list) for call in inner)
    if hands_up and not takes_list and not history.outlives_the_run:
        return reports.returned(attempt.trace)
    return _collected(history, reports.MAX_ITEMS)


def _collected(history: History, most: int) -> list[Report]:
    moments: list[Moment] = []
    for at, length, _ in history.entries:
        moments[length:] = []
        moments += [at] * (min(length, most) - len(moments))
    pairs = zip(moments, history.items, strict=False)
    return [report for at, item in pairs if at.time for report in reports.in_item(item, at)]


def alphabets(runs: Sequence[Sequence[Report]], given: Labels = ()) -> Iterator[Labels]:
    """What the program may call A, B and C, likeliest first. It was handed `given`."""
    is_named = bool(given) and not given[0].isdigit()
    if is_named:
        yield given
    for labels in dict.fromkeys([LETTERS, *_changing_words(runs), ("a", "b", "c")]):
        if not is_named or not any(label in name for label in labels for name in given):
            yield from [labels] if in_a_row(labels) else permutations(labels)
    if not is_named:
        yield from _numbers(runs, given)


def _numbers(runs: Sequence[Sequence[Report]], given: Labels) -> list[Labels]:
    first: Sequence[Report] = next(filter(None, runs), ())
    seen = {number for report in first for number in re.findall(r"\d+", report.text)}
    usual: list[Labels] = [("1", "2", "3"), ("0", "1", "2")]
    usual = usual[::-1] if "0" in seen and "3" not in seen else usual
    return [*usual, given] if given and given not in usual else usual


def _changing_words(runs: Sequence[Sequence[Report]]) -> list[Labels]:
    """Threes of words that take turns in reports that are otherwise alike."""
    alike = defaultdict(list)
    for report in (report for run in runs for report in run[:40]):
        words = _words(report)
        alike[0 if report.fields else report.at.line, len(words)].append(words)
    threes = (words for words in map(_those_that_change, alike.values()) if len(words) == 3)
    return [in_a_row(words) or (words[0], words[2], words[1]) for words in threes][:3]


def _words(report: Report) -> list[str]:
    if report.fields:
        return [value for _, value in report.fields if not value.isdigit()]
    words = re.findall(r"[A-Za-z]+|[^\W\dA-Za-z_]+", report.text[:400])
    return [re.sub(_PARTICLE, "", word) or "_" for word in words]


def _those_that_change(rows: list[list[str]]) -> list[str]:
    columns = [set(column) for column in zip(*rows, strict=True)]
    endings = {"을", "를", "st", "nd", "rd", "th"}
    changing = [at for at, words in enumerate(columns) if len(words) > 1 and words - endings]
    return list(dict.fromkeys(row[at] for row in rows for at in changing))
