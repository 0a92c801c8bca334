"""Find out how a program wants to be called and read, by trying it on small towers."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from contextvars import ContextVar
from itertools import islice, takewhile
from time import process_time
from typing import Any, NamedTuple, Protocol, TypeVar

from hanoi_edu.locales import tr
from hanoi_edu.tracing.channels import Channel, Line, channels, last_resorts
from hanoi_edu.tracing.reading import Reading, readings
from hanoi_edu.tracing.replay import NOWHERE, Kind, Outcome, replay
from hanoi_edu.tracing.run import Attempt
from hanoi_edu.tracing.stacks import moves_on_lists
from hanoi_edu.tracing.values import name_of

FIRST_SIZES = (1, 2, 3, 4)  # with four disks, a disk's number cannot be taken for a peg's
MAX_WAYS = 120
PATIENCE = 0.5  # seconds of work, after which a runaway is not tried in yet another way
MAX_STUDY = 3.0  # seconds of work, after which no program is
# Is told each size before it is tried, so that the size is known even if the process is killed.
size_listener: ContextVar[Callable[[int], object] | None] = ContextVar("listener", default=None)
# When two ways fail on one size, the one that made more sense of the program is believed.
_SENSE: dict[Kind, int] = {
    "error": 0,
    "unclear": 1,
    "no-moves": 1,
    "never-ends": 2,
    "too-many-moves": 4,
}


class Runner(Protocol):
    """A way to run a program: a call of a function, or a whole script."""

    @property
    def is_long_shot(self) -> bool: ...
    @property
    def family(self) -> object: ...
    def attempt(self, disks: int, route: str = "ACB", **options: Any) -> Attempt: ...
    def describe(self, attempt: Attempt) -> str: ...


R = TypeVar("R", bound=Runner)


class Finding(NamedTuple):
    """A way to run a program, a way to read it, and what they show."""

    way: Any
    reading: Reading | None  # None if no moves were found
    outcomes: list[Outcome]  # one for each attempt

    @property
    def outcome(self) -> Outcome:
        """The first failure, or else the last success."""
        return next((x for x in self.outcomes if x.kind != "correct"), self.outcomes[-1])

    @property
    def is_correct(self) -> bool:
        return self.outcome.kind == "correct"

    @property
    def passed(self) -> int:
        """How many attempts succeed before the first failure."""
        return [*(x.kind == "correct" for x in self.outcomes), False].index(False)

    @property
    def attempts(self) -> list[Attempt]:
        return [outcome.attempt for outcome in self.outcomes]

    def rank(self) -> tuple[int, ...]:
        """Greater for a finding that is more to be believed."""
        outcome = self.outcome
        claim = outcome.illegal
        is_on_board = not claim or NOWHERE not in (claim.source, claim.target)
        lasted = outcome.attempt.run.time if outcome.kind == "error" else 0
        sense = 4 if outcome.wrong_count else _SENSE.get(outcome.kind, 3)
        is_all_read = len(outcome.claims) >= 2**outcome.attempt.disks - 1
        return self.passed, sense, is_all_read, is_on_board, lasted

    def describe(self, outcome: Outcome) -> str:
        """How the program was called, and how its moves were read."""
        sentences = [self.way.describe(outcome.attempt)]
        if self.reading:
            sentences.append(_where(self.reading.channel))
            if self.reading.labels not in ((), ("A", "B", "C")):
                labels = ", ".join(self.reading.labels)
                sentences.append(tr("Its pegs {labels} are A, B, C here.", labels=labels))
        return " ".join(sentences)


def study(ways: Iterable[Runner]) -> Finding | None:
    """The first way that makes the program right, or else the one that gets it furthest."""
    best: Finding | None = None
    settled, began = [], process_time()
    for way in within(islice(ways, MAX_WAYS), MAX_STUDY):
        if way.family in settled:
            continue
        attempts = attempts_on(way, FIRST_SIZES)
        finding = interpret(way, attempts)
        if finding.is_correct:
            return finding
        if best is None or (finding.rank() > best.rank() and not way.is_long_shot):
            best = finding
        if all(map(_is_read_in_full, finding.outcomes)):
            settled.append(way.family)
        stop = attempts[-1].run.stop
        if stop and stop.is_runaway and process_time() - began > PATIENCE:
            break
    return best


def within(ways: Iterable[R], seconds: float) -> Iterator[R]:
    """The ways, until trying them has taken so long."""
    deadline = process_time() + seconds
    return takewhile(lambda _: process_time() < deadline, ways)


def _is_read_in_full(outcome: Outcome) -> bool:
    """Whether it gave a whole solution's worth of moves, so that its pegs were the right kind."""
    told = [x for x in outcome.claims if x.text and NOWHERE not in (x.source, x.target)]
    are_plain = all(len(name_of(peg) or "") == 1 for peg in outcome.attempt.pegs)  # words mislead
    is_whole = len(told) == len(outcome.claims) == 2**outcome.attempt.disks - 1
    return are_plain and is_whole and not outcome.attempt.run.stop


def attempts_on(way: Runner, sizes: Iterable[int], route: str = "ACB") -> list[Attempt]:
    """Try each size, up to the first that has to be stopped."""
    attempts = []
    for disks in sizes:
        if listener := size_listener.get():
            listener(disks)
        attempts.append(way.attempt(disks, route))
        if (stop := attempts[-1].run.stop) and stop.reason != "exit":
            break
    return attempts


def interpret(way: Any, attempts: Sequence[Attempt]) -> Finding:
    """The best reading of some attempts. Moves that are given twice must be right both times."""
    found = [channels(attempt.run) for attempt in attempts]
    findings = [_best(_on_lists(way, attempts))]
    if not findings[0] and any(isinstance(peg, list | tuple) for peg in attempts[0].pegs):
        found = [{} for _ in attempts]  # it has no use for lists, and would only print them
    for channel in dict.fromkeys(channel for run in found for channel in run):
        texts = [run.get(channel, []) for run in found]
        findings.append(_best(_in_text(way, attempts, channel, texts)))
    best = max(filter(None, findings), key=Finding.rank, default=None)
    if best is None:
        best = _as_last_resort(way, attempts)
    if best is None:
        return Finding(way, None, [_without_moves(attempt, found) for attempt in attempts])
    others = [other for other in findings if other and _is_also_moves(other, best)]
    return min([best, *others], key=lambda finding: finding.passed)


def _best(findings: Iterable[Finding]) -> Finding | None:
    believable = []
    for finding in findings:
        if finding.is_correct:
            return finding
        assert finding.reading
        if not finding.reading.is_long_shot and any(x.claims for x in finding.outcomes):
            believable.append(finding)
    return max(believable, key=lambda x: (x.passed, bool(x.outcome.moves)), default=None)


def _as_last_resort(way: Any, attempts: Sequence[Attempt]) -> Finding | None:
    """The version that has the most moves, if it starts with a legal one."""
    versions = zip(*(last_resorts(attempt.run) for attempt in attempts), strict=True)
    findings = [_best(_in_text(way, attempts, Channel("printed"), list(x))) for x in versions]
    best = max(filter(None, findings), key=lambda x: len(x.outcomes[-1].claims), default=None)
    return best if best and best.outcomes[0].moves else None


def _on_lists(way: Any, attempts: Sequence[Attempt]) -> Iterator[Finding]:
    for is_swapped in (False, True):
        outcomes = [replay(attempt, moves_on_lists(attempt, is_swapped)) for attempt in attempts]
        yield Finding(way, Reading(Channel("lists")), outcomes)


def _in_text(
    way: Any, attempts: Sequence[Attempt], channel: Channel, texts: list[list[Line]]
) -> Iterator[Finding]:
    given = tuple(filter(None, map(name_of, attempts[0].pegs)))
    given = given if len(set(given)) == 3 else ()
    runs = list(zip(attempts, texts, strict=True))
    outputs = [(attempt.disks, lines) for attempt, lines in runs]
    for reading in readings(channel, outputs, given):
        # A lone number is the count only if it is there for every size.
        counts = [reading.stated_count(lines, disks) for disks, lines in outputs]
        has_count = counts[-1] is not None and None not in counts[1:]
        outcomes = [
            replay(attempt, reading.claims(lines, attempt.disks), count if has_count else None)
            for (attempt, lines), count in zip(runs, counts, strict=True)
        ]
        yield Finding(way, reading, outcomes)


def _is_also_moves(other: Finding, best: Finding) -> bool:
    """Whether a second channel is meant as the moves too, and is not just remarks."""
    assert other.reading
    if other.reading.channel.kind not in ("printed", "collected") and other.passed:
        return True
    pairs = zip(other.outcomes, best.outcomes, strict=True)
    is_as_long = all(len(one.claims) == len(another.claims) for one, another in pairs)
    is_varied = len({claim.text for claim in other.outcomes[-1].claims}) > 1
    return is_as_long and all(x.weight + is_varied > 1 for x in other.reading.forms.values())


def _without_moves(attempt: Attempt, found: list[dict[Channel, list[Line]]]) -> Outcome:
    """It makes no moves, unless it gives about as many lines with words as there should be."""
    outcome = replay(attempt, [])
    if outcome.kind != "unfinished":
        return outcome
    lines = max(found[-1].values(), key=len, default=[])
    is_wordy = len(lines) >= 15 and len({x.text for x in lines if not x.text.strip().isdigit()}) > 1
    return outcome._replace(kind="unclear" if is_wordy else "no-moves")


def _where(channel: Channel) -> str:
    match channel.kind:
        case "printed":
            return tr("The moves were read from what it printed.")
        case "returned":
            return tr("The moves were read from what it returned.")
        case "yielded":
            return tr("The moves were read from what it yielded.")
        case "collected":
            return tr("The moves were read from the list {name}.", name=channel.name)
        case "lists":
            return tr("The moves were read from the changes to its three lists of disks.")
