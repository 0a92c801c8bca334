"""What a run gave out that may be moves: lines that it printed, and values that it handed back."""

import ast
import re
from collections import deque
from collections.abc import Iterable, Iterator, Sequence
from enum import Enum
from functools import lru_cache
from itertools import pairwise
from numbers import Integral
from typing import Any, NamedTuple

from hanoi_edu.running.values import attributes, brief, listed
from hanoi_edu.trace import Moment, Trace
from hanoi_edu.tracing.sentences import ARROW, Fields

MAX_ITEMS = 100_000
MAX_RUNAWAY = 2500  # reports that are read of a run that had to be stopped
_NUMBER_LIST = r"\[[\d, ]*\]"
_ARROW_MOVE = rf"\b\w{{1,30}} ?(?:{ARROW}) ?\w+"
_TOKEN = r"(?<![A-Za-z])[A-C](?![A-Za-z])|\d+"


class Report(NamedTuple):
    at: Moment
    text: str  # a line; or a value, as it is quoted
    fields: Fields = ()  # a value's parts, each with its name if it has one


def most_read(trace: Trace) -> int:
    return MAX_RUNAWAY if trace.stop and trace.stop.is_runaway else MAX_ITEMS


def printed(pieces: Iterable[tuple[Moment, str]]) -> list[Report]:
    """What some prints report: as a rule, one report to a line."""
    return [report for line in _by_line(pieces) for report in _one_line(line)]


def whole_lines(pieces: Iterable[tuple[Moment, str]]) -> list[Report]:
    """The lines that some prints make, exactly as printed, but for the empty ones."""
    lines = [Report(x[-1].at, "".join(part.text for part in x)) for x in _by_line(pieces)]
    return [line for line in lines if line.text.strip()]


def _by_line(pieces: Iterable[tuple[Moment, str]]) -> Iterator[list[Report]]:
    """For each line, the part that each print added to it."""
    held: list[Report] = []
    for at, data in pieces:
        *ended, rest = data.encode(errors="replace").decode().split("\n")
        for text in ended:
            yield [*held, Report(at, text)]
            held = []
        if rest:
            held.append(Report(at, rest))
    if held:
        yield held


def _one_line(pieces: list[Report]) -> list[Report]:
    """Several prints make one report, unless each has a move of its own, as with end=" "."""
    parts = [part for part in pieces if part.text.strip(" ,;|")]
    if parts and not _are_moves(parts):
        return in_text("".join(part.text for part in pieces), parts[-1].at)
    return [report for part in parts for report in in_text(part.text, part.at)]


def _are_moves(parts: list[Report]) -> bool:
    is_many = len(parts) > 2 or len({part.at.call for part in parts}) > 1
    return is_many and all(len(re.findall(_TOKEN, part.text)) > 1 for part in parts)


def in_pairs(lines: list[Report]) -> list[list[Report]]:
    """Two lines to a report, as in "lift from A", "drop on C": starting at either line."""
    pairs = [Report(b.at, f"{a.text.strip()} {b.text.strip()}") for a, b in pairwise(lines)]
    return [pairs[::2], pairs[1::2]]


def in_text(text: str, at: Moment) -> list[Report]:
    """The lines of some text, with those that hold many moves taken apart.

    >>> [report.text for report in in_text("A->B, A->C\\n[(1, 2), (1, 3)]", Moment())]
    ['A->B', 'A->C', '1, 2', '1, 3']
    """
    parse = _parsed if len(text) < 200 else _parsed.__wrapped__
    return [Report(at, line, fields) for _, line, fields in parse(text)]


@lru_cache(maxsize=1024)  # moves repeat
def _parsed(text: str) -> list[Report]:
    reports = []
    for line in map(_without_board, re.sub(r"\x1b\[[\d;]*m", "", text).splitlines()):
        if items := _literal(line):
            reports += [report for item in items for report in in_item(item, Moment())]
        else:
            reports += [Report(Moment(), part) for part in _moves_in_a_row(line) if part.strip()]
    return reports


def _moves_in_a_row(line: str) -> list[str]:
    many = re.findall(_ARROW_MOVE, line)
    if len(many) > 1 and len(re.findall(_TOKEN, line)) == 2 * len(many):
        return many
    if re.fullmatch(r"\W*(?:[A-C]{2}\b[\s,;]*){2,}", line):
        return re.findall(r"[A-C]{2}", line)
    return [line]


def _without_board(line: str) -> str:
    """Three lists of numbers, with no disk twice, are a picture of the pegs."""
    stacks = re.findall(_NUMBER_LIST, line) if "[" in line else []
    disks = re.findall(r"\d+", " ".join(stacks))
    if len(stacks) != 3 or len(set(disks)) < len(disks):
        return line
    if re.search(rf"\]\W*({ARROW}|to|에서)\s*\[", line):
        return line
    return re.sub(rf"(['\"]?\b\w+['\"]?\s*[:=]\s*)?{_NUMBER_LIST}", "", line)


def _literal(line: str) -> list[Any]:
    """The items of a list of moves that was printed whole."""
    found = re.search(r"\[\s*[\[({'\"].*\]", line) if "[" in line[:80] else None
    try:
        items = ast.literal_eval(found[0]) if found else []
    except (ValueError, SyntaxError, TypeError, MemoryError, RecursionError):
        return []
    return items if isinstance(items, list) and not _is_record(items) else []


def in_item(item: Any, at: Moment) -> list[Report]:
    """One item of a list of moves: a sentence, or a record such as ("A", "C")."""
    if isinstance(item, str):
        return in_text(item, at)
    named = _named(listed(item))
    if not _is_record([value for _, value in named]):
        return []
    fields = tuple((_word(name).replace("_", " "), _word(value)) for name, value in named)
    return [Report(at, ", ".join(": ".join(filter(None, field)) for field in fields), fields)]


def _named(item: Any) -> list[tuple[Any, Any]]:
    if isinstance(item, list | tuple | deque):
        names = getattr(type(item), "_fields", [""] * 6)
        return list(zip(names, item, strict=False))
    return list((item if isinstance(item, dict) else attributes(item)).items())


def _is_record(value: Any) -> bool:
    """Whether a value is one move, such as (1, "A", "C"), rather than a list of moves."""
    is_short = isinstance(value, list | tuple | deque) and 2 <= len(value) <= 5
    return is_short and all(map(_is_word, value))


def _is_word(value: Any) -> bool:
    if not isinstance(value, str):
        return isinstance(value, Integral | Enum)
    if len(value) == 1:
        return True
    is_move = re.search(rf"^[A-C]{{2}}$|\w\W*({ARROW}| to |에서)", value)
    return len(value) <= 30 and not is_move and len(re.findall(_TOKEN, value)) < 2


def _word(value: Any) -> str:
    if isinstance(value, Integral) and not isinstance(value, Enum):
        return brief(int(value))
    return value if type(value) is str else brief(value)


def in_result(result: Any, at: Moment) -> list[Report]:
    """A returned value: a list of moves, a text of them, or one move."""
    result = moves_in(listed(result))
    is_many = isinstance(result, list | tuple | deque) and not _is_record(result)
    items = list(result)[:MAX_ITEMS] if is_many else [result]
    return [report for item in items for report in in_item(item, at)]


def moves_in(result: Any) -> Any:
    """The list in a result such as (count, moves)."""
    if isinstance(result, tuple | dict):
        parts = list(result.values() if isinstance(result, dict) else result)
        lists = [part for part in parts if isinstance(part, list)]
        if len(lists) == 1 and len(parts) > 1:
            return lists[0]
    return result


def returned(trace: Trace) -> list[Report]:
    """What the run returned, each at the moment of the call that put it there."""
    reports = in_result(trace.result, Moment())
    outermost = [index for index, call in enumerate(trace.calls) if call.parent is None]
    if not reports or not outermost:
        return reports
    moments = _origins(trace, trace.inner_calls(), outermost[-1], reports)
    return [report._replace(at=at) for report, at in zip(reports, moments, strict=True)]


def _origins(
    trace: Trace, inner: list[list[int]], index: int, whole: Sequence[Report]
) -> list[Moment]:
    """A call makes the moves of its result that its own calls did not give it."""
    ended = trace.calls[index].ended or trace.calls[index].made
    moments: list[Moment] = []
    for at in inner[index]:
        if part := in_result(trace.calls[at].result, Moment()):
            starts = [x for x in places_of(part, whole) if x >= len(moments)]
            if not starts:
                return [ended._replace(line=0)] * len(whole)  # nobody can say who made which
            before = (starts[-1] if moments else starts[0]) - len(moments)
            moments += [trace.calls[at].made] * before + _origins(trace, inner, at, part)
    is_between = len(inner[index]) > 1 and not moments
    last = trace.calls[inner[index][-1]].made if is_between else ended
    return moments + [last] * (len(whole) - len(moments))


def places_of(part: Sequence[Report], whole: Sequence[Report]) -> list[int]:
    """Where one row of reports stands in another. As many again may be the same, reworded."""
    if len(part) == len(whole):
        return [0]
    starts = (at for at, report in enumerate(whole) if report == part[0])
    return [at for at in starts if whole[at : at + len(part)] == part]
