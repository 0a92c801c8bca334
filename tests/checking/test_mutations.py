"""Break right programs in every small way. `check` must agree with a plain replay each time."""

from itertools import permutations, product

import pytest

from hanoi_edu import check
from tests.checking.corpus import define

# A program's head, how it calls itself, how it moves, and its tail. s, t and v are its pegs.
PRINTS = "print({s}, '->', {t})"
STYLES = {
    "printed": ("def f(n, {s}, {t}, {v}):", "f(n - 1, {s}, {t}, {v})", PRINTS, ""),
    "size last": ("def f({s}, {v}, {t}, n):", "f({s}, {v}, {t}, n - 1)", PRINTS, ""),
    "korean": (
        "def f(n, {s}=1, {t}=3, {v}=2):",
        "f(n - 1, {s}, {t}, {v})",
        "print(str({s}) + '번 기둥에서', {t}, '번 기둥으로')",
        "",
    ),
    "bare digits": (
        "def f(n): go(n, 1, 3, 2)\ndef go(n, {s}, {t}, {v}):",
        "go(n - 1, {s}, {t}, {v})",
        "print({s}, {t})",
        "",
    ),
    "two lines": (
        "def f(n, {s}, {t}, {v}):",
        "f(n - 1, {s}, {t}, {v})",
        "print('Lift a disk off', {s}); print('Drop it on', {t})",
        "",
    ),
    "listed disks": (
        "def f(disks, {s}, {t}, {v}):\n    n = len(disks)",
        "f(disks[1:], {s}, {t}, {v})",
        PRINTS,
        "",
    ),
    "yielded": (
        "def f(n, {s}, {t}, {v}):\n    yield from ()",
        "yield from f(n - 1, {s}, {t}, {v})",
        "yield {s}, {t}",
        "",
    ),
    "returned": (
        "def f(n, {s}, {t}, {v}):\n    got = []",
        "got += f(n - 1, {s}, {t}, {v})",
        "got.append([{s}, {t}])",
        "    return got",
    ),
    "collected": (
        "got = []\ndef f(n, {s}, {t}, {v}):",
        "f(n - 1, {s}, {t}, {v})",
        "got.append(({s}, {t}))",
        "",
    ),
    "lists": ("def f(n, {s}, {t}, {v}):", "f(n - 1, {s}, {t}, {v})", "{t}.append({s}.pop())", ""),
}
NAMES = {"clear names": ("source", "target", "spare"), "letters": ("x", "y", "z")}
CLEAR, LARGEST, STACK = ("call", 0, 2, 1), ("move", 0, 1, 2), ("call", 2, 1, 0)
ORDERS = [("call", *order) for order in permutations(range(3))]
MUTANTS = [
    *((first, LARGEST, second) for first, second in product(ORDERS, ORDERS)),
    *(lines for size in (2, 3) for lines in permutations((CLEAR, LARGEST, STACK), size)),
    (CLEAR, LARGEST, LARGEST, STACK),
    (CLEAR, LARGEST, STACK, STACK),
]

pytestmark = pytest.mark.slow  # hundreds of programs


def program(style, names, lines):
    head, call, move, tail = STYLES[style]

    def filled(text, order=(0, 1, 2)):
        return text.format(**{key: names[at] for key, at in zip("stv", order, strict=True)})

    body = [filled(call if kind == "call" else move, order) for kind, *order in lines]
    return "\n".join([filled(head), "    if n > 0:", *(f"        {x}" for x in body), tail])


def moves(lines, n, pegs):
    for kind, *order in lines if n else ():
        given = [pegs[at] for at in order]
        yield from moves(lines, n - 1, given) if kind == "call" else [given[:2]]


def replayed(lines):
    """The verdict, the size and the move, from the rules alone."""
    for n in range(1, 7):
        board = {"A": list(range(n, 0, -1)), "B": [], "C": []}
        for number, (source, target) in enumerate(moves(lines, n, "ACB"), start=1):
            if not board[source]:
                return "empty", n, number
            if board[target] and board[target][-1] < board[source][-1]:
                return "illegal-move", n, number
            board[target].append(board[source].pop())
        if len(board["C"]) < n:
            return "wrong-peg" if len(board["B"]) == n else "unfinished", n, None
    return "correct", None, None


@pytest.mark.parametrize(
    ("style", "names"),
    [*product(STYLES, ["clear names"]), *product(["printed", "returned", "lists"], ["letters"])],
)
def test_every_mutant(style, names):
    for lines in MUTANTS:
        kind, disks, move = replayed(lines)
        if kind == "empty":  # on real lists, Python itself objects
            kind, move = ("error", None) if style == "lists" else ("illegal-move", move)
        code = program(style, NAMES[names], lines)
        verdict = check(define(code, "f"))
        got = (verdict.verdict, verdict.disks, verdict.move)
        assert got == (kind if LARGEST in lines else "no-moves", disks, move), code


def test_only_one_of_the_36_orders_is_right():
    assert [lines for lines in MUTANTS[:36] if replayed(lines)[0] == "correct"] == [
        (CLEAR, LARGEST, STACK)
    ]
