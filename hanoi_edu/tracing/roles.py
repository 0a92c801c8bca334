"""What each call was asked to do: how many disks, between which pegs, as which of three steps."""

import ast
from collections.abc import Iterator, Mapping, Sequence
from enum import Enum
from itertools import permutations
from types import CodeType
from typing import Any, NamedTuple

from hanoi_edu.errors import as_text
from hanoi_edu.running.functions import passes_everything_on
from hanoi_edu.running.source import counted_down, is_call_of, nodes, self_calls
from hanoi_edu.running.values import parts
from hanoi_edu.trace import Call, Roles, Subgoal, Trace
from hanoi_edu.tracing.replay import LETTERS, Attempt, Outcome
from hanoi_edu.tracing.trial import Trial

Pegs = Sequence[Any]  # what stands for A, B and C


class Signature(NamedTuple):
    """What a recursive function's parameters are for."""

    size: str
    pegs: tuple[str, ...] = ()  # those for the source, the target and, if it has one, the spare

    def disks(self, call: Call) -> int | None:
        return _size(call.given.get(self.size))

    def letters(self, call: Call, pegs: Pegs) -> tuple[str | None, ...]:
        """The board's letter for each peg that a call was given; None for what is no peg."""
        return tuple(letter_of(call.given.get(name), pegs) for name in self.pegs)

    def roles(self, call: Call, pegs: Pegs) -> Roles | None:
        letters = self.letters(call, pegs)
        if not letters or None in letters[:2]:
            return None
        given = [*filter(None, letters), *(peg for peg in LETTERS if peg not in letters)]
        return Roles(*given[:3])


def name_of(peg: Any) -> str | None:
    """What a peg would be called in a printed move.

    >>> name_of(3), name_of(([2, 1], "left")), name_of([2, 1])
    ('3', 'left', None)
    """
    if isinstance(peg, Enum):
        return peg.name
    if isinstance(peg, int | str):
        return as_text(peg)
    return next((part for part in parts(peg).values() if isinstance(part, str)), None)


def letter_of(value: Any, pegs: Pegs) -> str | None:
    for letter, peg in zip(LETTERS, pegs, strict=True):
        are_labels = type(value) in (int, str) and type(peg) in (int, str)
        if value is peg or (are_labels and name_of(value) == name_of(peg)):
            return letter
    return None


def pegs_of(trial: Trial, attempt: Attempt) -> Pegs:
    """The pegs that it was given; else those that its first call with pegs seems to use."""
    if attempt.pegs:
        return attempt.pegs
    calls = (call for call in attempt.trace.calls[:20] if len(call.given) > 2)
    given = next((list(call.given.values()) for call in calls), [])
    if any(isinstance(value, str) for value in given):
        return trial.labels or LETTERS
    return _numbered(given, trial.labels[:1])


def _numbered(given: list[Any], first_label: tuple[str, ...]) -> Pegs:
    numbers = {value for value in given if type(value) is int}
    is_from_zero = first_label == ("0",) or (0 in numbers and not {1, 3} <= numbers)
    return (0, 1, 2) if is_from_zero else (1, 2, 3)


def recursive_functions(trial: Trial) -> set[CodeType]:
    """Those that were seen to call themselves, or are written to."""
    traces = [attempt.trace for attempt in trial.attempts[:4]]
    found = set().union(*map(Trace.recursive, traces))
    found |= set(filter(self_calls, {call.code for trace in traces for call in trace.calls}))
    return {code for code in found if not passes_everything_on(code)}


def signatures(trial: Trial) -> dict[CodeType, list[Signature]]:
    """What each recursive function's parameters may be for, going by its first call.

    The first signature gives that call the attempt's own route, unless known roles forbid it.
    """
    found = {}
    for code in recursive_functions(trial):
        firsts = list(_first_calls(trial, code))
        if size := _size_parameter(firsts, trial.roles):
            attempt, call = firsts[0]
            letters = _peg_parameters(trial, attempt, call, size)
            orders = _orders(letters, attempt.route, trial.roles)
            found[code] = [Signature(size, order) for order in orders] or [Signature(size)]
    return found


def _first_calls(trial: Trial, code: CodeType) -> Iterator[tuple[Attempt, Call]]:
    for attempt in trial.attempts[:4]:
        if call := next((call for call in attempt.trace.calls if call.code is code), None):
            yield attempt, call


def _size(value: Any) -> int | None:
    """A number of disks, or the length of a list of them."""
    return value if type(value) is int else len(value) if type(value) is list else None


def _size_parameter(firsts: list[tuple[Attempt, Call]], known: Mapping[str, int]) -> str | None:
    """The one that starts as the tower's size and is counted down, or the nearest to that."""
    call = firsts[0][1]

    def evidence(name: str) -> float:
        is_whole = all(_size(x.given.get(name)) == attempt.disks for attempt, x in firsts)
        is_number = type(call.given[name]) is int
        return is_whole * (1 + is_number / 10) + 0.75 * min(counted_down(call.code).count(name), 2)

    names = [x for x in call.given if x not in known and _size(call.given[x]) is not None]
    return max(filter(evidence, names), key=evidence, default=None)


def _peg_parameters(trial: Trial, attempt: Attempt, first: Call, size: str) -> dict[str, str]:
    """The parameters that hold pegs, each with its letter in the first call."""
    pegs = pegs_of(trial, attempt)
    letters: dict[str, str] = {}
    for name in sorted(first.given.keys() - {size}, key=lambda x: _place(first, x, trial.roles)):
        letter = letter_of(first.given[name], pegs)
        is_late = len(letters) == 2 and name not in trial.roles  # it may be a counter
        if letter and letter not in letters.values() and not (is_late and _counts(first, name)):
            letters[name] = letter
    return letters


def _place(call: Call, name: str, known: Mapping[str, int]) -> tuple[bool, int]:
    return name not in known, list(call.given).index(name)


def _counts(call: Call, name: str) -> bool:
    """Whether a number is never handed on as it is, as a peg would be."""
    handed = [x for node in self_calls(call.code) for x in (*node.args, *node.keywords)]
    names = [getattr(getattr(x, "value", x), "id", None) for x in handed]
    return type(call.given[name]) is int and bool(handed) and name not in names


def _orders(letters: dict[str, str], route: str, known: Mapping[str, int]) -> list[tuple[str, ...]]:
    orders = [
        order
        for order in permutations(letters)
        if all(known.get(name, role) == role for role, name in enumerate(order))
    ]
    orders.sort(key=lambda order: [route.index(letters[name]) for name in order])
    return orders if len(letters) > 1 else []


def size_out_of_place(code: CodeType, size: str | None) -> int | None:
    """The line of a recursive call that has something else where the size belongs."""
    names = [x for x in code.co_varnames[: code.co_argcount] if x not in ("self", "cls")]
    for node in self_calls(code) if size in names else ():
        given = dict(zip(names, map(ast.unparse, node.args), strict=False))
        there = given.pop(str(size), "")
        if there in given or f"{size} - 1" in given.values():
            return node.lineno
    return None


def move_lines(call: Call, pegs: Sequence[str]) -> list[int]:
    """The lines that a call ran which do something with two pegs, other than hand them on."""
    statements = nodes(call.code, ast.Expr, ast.Assign, ast.AugAssign, ast.Return)
    found = {
        statement.lineno
        for statement in statements
        if len(_names(statement, call.function) & set(pegs)) > 1
        if not _finds_the_spare(statement, pegs)
    }
    return [line for line in call.lines if line in found]


def _names(node: ast.AST, function: str) -> set[str]:
    """The names in some code, outside its calls of a function."""
    if isinstance(node, ast.Name):
        return {node.id}
    inside = () if is_call_of(node, function) else ast.iter_child_nodes(node)
    return set().union(*(_names(part, function) for part in inside))


def _finds_the_spare(statement: ast.stmt, pegs: Sequence[str]) -> bool:
    """As in `spare = 6 - source - target`."""
    match statement:
        case ast.Assign([ast.Name()], ast.BinOp(op=ast.Sub() | ast.BitXor() | ast.Mod())):
            return len(pegs) == 2
    return False


def with_tasks(trial: Trial, outcome: Outcome) -> list[Call]:
    """An attempt's calls as they are shown: each with its disks, its roles and its step."""
    attempt, pegs = outcome.attempt, pegs_of(trial, outcome.attempt)
    likeliest = {code: options[0] for code, options in signatures(trial).items()}
    recursive = {code for code, signature in likeliest.items() if signature.pegs}
    subgoals = _subgoals(outcome, recursive or set(likeliest), likeliest)
    calls = []
    for index, call in enumerate(attempt.trace.calls):
        disks, roles = None, None
        if call.code in (recursive or likeliest):
            disks, roles = likeliest[call.code].disks(call), likeliest[call.code].roles(call, pegs)
        elif call.parent is None and call.function != "__init__":
            disks, roles = attempt.disks, Roles(*attempt.route)
        calls.append(call._replace(disks=disks, roles=roles, subgoal=subgoals.get(index)))
    return calls


def _subgoals(
    outcome: Outcome, recursive: set[CodeType], likeliest: Mapping[CodeType, Signature]
) -> dict[int, Subgoal]:
    """Which of its caller's three steps each call is."""
    trace = outcome.attempt.trace
    calls = trace.calls
    found, moved = _movers(outcome, recursive)
    for parent, inner in enumerate(trace.inner_calls()):
        smaller = [at for at in inner if {calls[at].code, calls[parent].code} <= recursive]
        sizes = [likeliest[calls[at].code].disks(calls[at]) for at in smaller]
        steps: tuple[Subgoal, ...] = ("clear", "stack")
        if sizes[1:-1] == [1] and parent not in moved:
            steps = ("clear", "largest", "stack")
        elif len(smaller) == 1 and moved.get(parent, trace.length) <= calls[smaller[0]].made.time:
            steps = ("stack",)
        found |= dict(zip(smaller, steps, strict=False))
    return found


def _movers(
    outcome: Outcome, recursive: set[CodeType]
) -> tuple[dict[int, Subgoal], dict[int, int]]:
    """The helpers that move a recursive call's own disk; and when each call first moved one."""
    calls = outcome.attempt.trace.calls
    helpers: dict[int, Subgoal] = {}
    moved: dict[int, int] = {}
    for time, mover, _ in (claim.at for claim in outcome.claims if calls):
        parent = calls[mover].parent
        if calls[mover].code not in recursive and parent is not None:  # noqa: SIM102
            if calls[parent].code in recursive:
                helpers[mover], mover = "largest", parent
        moved.setdefault(mover, time)
    return helpers, moved
