"""The places where a run may have left its moves, each as lines of text."""

import ast
import re
from collections import defaultdict, deque
from collections.abc import Iterator, Sequence
from enum import Enum
from itertools import pairwise
from numbers import Integral
from typing import Any, Literal, NamedTuple

from hanoi_edu.tracing.run import Moment, Run
from hanoi_edu.tracing.sentences import ARROW
from hanoi_edu.tracing.values import attributes, brief, listed

MAX_LINES = 2500  # of a run that had to be stopped
_NUMBER_LIST = r"\[[\d, ]*\]"
_ARROW_MOVE = rf"\b\w{{1,30}} ?(?:{ARROW}) ?\w+"
_TOKEN = r"(?<![A-Za-z])[A-C](?![A-Za-z])|\d+"


class Channel(NamedTuple):
    kind: Literal["printed", "returned", "yielded", "collected", "lists"]
    name: str = ""  # of the list that collects


class Line(NamedTuple):
    at: Moment
    text: str


def channels(run: Run) -> dict[Channel, list[Line]]:
    """What a run printed, returned, yielded and added to its lists."""
    most = MAX_LINES if run.stop and run.stop.is_runaway else None
    found = {
        Channel("printed"): _printed(run.printed[:most]),
        Channel("returned"): _returned(run),
        Channel("yielded"): [Line(at, x) for at, item in run.yielded[:most] for x in _texts(item)],
    }
    for history in run.lists:
        # A list that was there before the first line ran is one that the caller can read.
        if history.entries[0][0].time == 0 or "self" in history.path:
            found[Channel("collected", history.path[-1])] = _collected(run, history.items, most)
    return {channel: lines for channel, lines in found.items() if lines}


def last_resorts(run: Run) -> list[list[Line]]:
    """Other ways to take its output: the error stream; or two lines to a move, from either line."""
    lines = _printed(run.printed[:MAX_LINES])
    pairs = [Line(b.at, f"{a.text.strip()} {b.text.strip()}") for a, b in pairwise(lines)]
    return [_printed(run.logged[:MAX_LINES]), pairs[::2], pairs[1::2]]


def text_lines(text: str) -> list[str]:
    """The lines of some text, with those that hold many moves taken apart.

    >>> text_lines("A->B, A->C, B->C"), text_lines("[(1, 2), (1, 3)]")
    (['A->B', 'A->C', 'B->C'], ['1, 2', '1, 3'])
    """
    lines = []
    for line in re.sub(r"\x1b\[[\d;]*m", "", text).splitlines():
        if line.count("[") >= 3 and len(re.findall(_NUMBER_LIST, line)) == 3 and _shows_pegs(line):
            line = re.sub(rf"(['\"]?\b\w+['\"]?\s*[:=]\s*)?{_NUMBER_LIST}", "", line)
        if items := _literal(line):
            lines += [text for item in items for text in _texts(item)]
        elif len(many := re.findall(_ARROW_MOVE, line)) > 1 and (
            len(re.findall(_TOKEN, line)) == 2 * len(many)
        ):
            lines += many
        elif re.fullmatch(r"\W*(?:[A-C]{2}\b[\s,;]*){2,}", line):
            lines += re.findall(r"[A-C]{2}", line)
        elif line.strip():
            lines.append(line)
    return lines


def _shows_pegs(line: str) -> bool:
    """Whether a line's three lists of numbers are a picture of the pegs: no disk comes twice."""
    disks = re.findall(r"\d+", " ".join(re.findall(_NUMBER_LIST, line)))
    is_move = re.search(rf"\]\W*({ARROW}|to|에서)\s*\[", line)
    return len(set(disks)) == len(disks) and not is_move


def _literal(line: str) -> list[Any]:
    """The items of a list of moves that was printed whole."""
    found = re.search(r"\[\s*[\[({'\"].*\]", line) if "[" in line[:80] else None
    try:
        items = ast.literal_eval(found[0]) if found else []
    except (ValueError, SyntaxError, TypeError, MemoryError, RecursionError):
        return []
    return items if isinstance(items, list) and not _is_record(items) else []


def _printed(pieces: Sequence[tuple[Moment, bytes]]) -> list[Line]:
    """Several prints make one line, unless each has a move of its own, as with end=" "."""
    lines: list[Line] = []
    held: list[Line] = []

    def end_line() -> None:
        parts = [part for part in held if part.text.strip(" ,;|")]
        is_many = len(parts) > 2 or len({part.at.call for part in parts}) > 1
        if parts and not (is_many and all(len(re.findall(_TOKEN, x.text)) > 1 for x in parts)):
            parts = [Line(parts[-1].at, "".join(part.text for part in held))]
        lines.extend(Line(at, line) for at, text in parts for line in text_lines(text))
        held.clear()

    for at, data in pieces:
        *ended, rest = data.decode(errors="replace").split("\n")
        for text in ended:
            held.append(Line(at, text))
            end_line()
        if rest:
            held.append(Line(at, rest))
    end_line()
    return lines


def _returned(run: Run) -> list[Line]:
    result = _moves_in(run.result)
    if any(result is x.items for x in run.lists) and not _are_passed_up(run):
        return _collected(run, result, None)
    items = result if isinstance(result, list | tuple) and not _is_record(result) else [result]
    texts = [text for item in items[:100_000] for text in _texts(item)]
    moments = _moments(run) if texts else []
    if len(moments) != len(texts):
        moments = [run.calls[0].ended or Moment() if run.calls else Moment()] * len(texts)
    return list(map(Line, moments, texts))


def _moves_in(result: Any) -> Any:
    """The list in a result such as (count, moves)."""
    if isinstance(result, tuple | dict):
        parts = list(result.values() if isinstance(result, dict) else result)
        lists = [part for part in parts if isinstance(part, list)]
        if len(lists) == 1 and len(parts) > 1:
            return lists[0]
    return result


def _are_passed_up(run: Run) -> bool:
    """Whether calls return lists of their own, rather than all adding to one."""
    takes_list = any(
        isinstance(x, list) for call in run.calls[1:3] for x in call.arguments.values()
    )
    return (
        not takes_list
        and len(_moments(run)) == len(_moves_in(run.result))
        and (any(_count(call.result) for call in run.calls[1:]))
    )


def _count(result: Any) -> int:
    result = _moves_in(result)
    if isinstance(result, str):
        return len(text_lines(result))
    return (1 if _is_record(result) else len(result)) if isinstance(result, list | tuple) else 0


def _moments(run: Run) -> list[Moment]:
    """When returned moves were made: a call makes those that its own calls did not give it."""
    children = defaultdict(list)
    for call in run.calls:
        children[call.parent].append(call)
    moments = []
    for index, call in enumerate(run.calls):
        inner = children[index]
        own = _count(call.result) - sum(_count(child.result) for child in inner)
        if own > 0 and call.ended:
            moments += [inner[-1].made if len(inner) > 1 else call.ended] * min(own, 100_000)
    return sorted(moments)


def _collected(run: Run, items: Any, most: int | None) -> list[Line]:
    moments: list[Moment] = []
    for at, length, _ in next(x for x in run.lists if x.items is items).entries:
        moments[length:] = []
        moments += [at] * (min(length, most or 100_000) - len(moments))
    pairs = zip(moments, items, strict=False)
    return [Line(at, text) for at, item in pairs if at.time for text in _texts(item)]


def _texts(item: Any) -> Iterator[str]:
    """One item of a list of moves, as text."""
    item = listed(item)
    if isinstance(item, str):
        yield from text_lines(item)
        return
    fields = item if isinstance(item, dict) else attributes(item)
    if isinstance(item, tuple) and hasattr(type(item), "_fields"):
        fields = dict(zip(type(item)._fields, item, strict=False))  # type: ignore[attr-defined]
    if fields and _is_record(list(fields.values())):
        yield ", ".join(f"{_word(k).replace('_', ' ')}: {_word(v)}" for k, v in fields.items())
    elif _is_record(item):
        yield ", ".join(map(_word, item))


def _is_record(value: Any) -> bool:
    """Whether a value is one move, such as (1, "A", "C"), rather than a list of moves."""
    return (
        isinstance(value, list | tuple | deque)
        and 2 <= len(value) <= 5
        and all(map(_is_word, value))
    )


def _is_word(value: Any) -> bool:
    if isinstance(value, str):
        is_move = len(re.findall(_TOKEN, value)) > 1 or re.search(
            rf"^[A-C]{{2}}$|\w\W*({ARROW}| to |에서)", value
        )
        return len(value) <= 30 and not is_move
    return isinstance(value, Integral | Enum)


def _word(value: Any) -> str:
    return (
        value if type(value) is str else brief(int(value) if isinstance(value, Integral) else value)
    )
