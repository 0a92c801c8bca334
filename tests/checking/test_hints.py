"""Make one slip in a right program. It must get its own mistake and line, or no mistake at all."""

import ast
import re
from itertools import combinations, product

import pytest

from hanoi_edu import check
from tests.checking.corpus import PROGRAMS, SLIPS, define

# CALL(size, source, target, spare) and MOVE(source, target) are written out as each style has them.
SKELETONS = {
    "stops at none": ["if n == 0:", "    STOP", "CLEAR", "LARGEST", "STACK"],
    "stops at one": ["if n == 1:", "    MOVE(s, t)", "    STOP", "CLEAR", "LARGEST", "STACK"],
    "guarded": ["if n > 0:", "    CLEAR", "    LARGEST", "    STACK"],
    "three calls": [
        "if n == 1:",
        "    MOVE(s, t)",
        "    STOP",
        "CLEAR",
        "CALL(1, s, t, v)",
        "STACK",
    ],
}
STEPS = {"CLEAR": "CALL(n - 1, s, v, t)", "LARGEST": "MOVE(s, t)", "STACK": "CALL(n - 1, v, t, s)"}
USUAL = {
    "head": "def f(n, s, t, v):",
    "call": "f({0}, {1}, {2}, {3})",
    "stop": "return",
    "tail": "",
}
PRINTS = USUAL | {"move": "print({0}, '->', {1})"}
STYLES = {
    "printed": PRINTS,
    "size last": PRINTS | {"head": "def f(s, v, t, n):", "call": "f({1}, {3}, {2}, {0})"},
    "helper": USUAL
    | {"head": "def say(p, q):\n    print('from', p, 'to', q)\ndef f(n, s, t, v):"}
    | {"move": "say({0}, {1})"},
    "wrapped": PRINTS
    | {
        "head": "def f(n):\n    go(n, 1, 3, 2)\ndef go(n, s, t, v):",
        "call": "go({0}, {1}, {2}, {3})",
    },
    "collected": USUAL | {"head": "got = []\ndef f(n, s, t, v):", "move": "got.append(({0}, {1}))"},
    "yielded": USUAL | {"call": "yield from f({0}, {1}, {2}, {3})", "move": "yield {0}, {1}"},
    "lists": USUAL | {"move": "{1}.append({0}.pop())"},
    "returned": {
        "head": "def f(n, s, t, v):\n    got = []",
        "call": "got += f({0}, {1}, {2}, {3})",
        "move": "got.append(({0}, {1}))",
        "stop": "return got",
        "tail": "    return got",
    },
}
NAMES = {"clear names": ("source", "target", "spare"), "letters": ("x", "y", "z")}
NOWHERE = None  # the cure is a line that is not there


def right_lines(skeleton):
    return [re.sub("|".join(STEPS), lambda m: STEPS[m[0]], x) for x in SKELETONS[skeleton]]


def with_arguments(line, change):
    start, inside = re.fullmatch(r"(.*?)\((.*)\)", line).groups()
    return f"{start}({', '.join(change(inside.split(', ')))})"


def swapped(i, j):
    return lambda given: [given[{i: j, j: i}.get(at, at)] for at in range(len(given))]


def replaced(i, value):
    return lambda given: [value if at == i else old for at, old in enumerate(given)]


def slips_in_arguments(line, own):
    """Each changed line, with the mistakes that are its own."""
    first = int("CALL" in line)
    for i, j in combinations(range(first, 2 + 2 * first), 2):
        yield with_arguments(line, swapped(i, j)), {own}
    for i in range(first, first + 2):
        yield (
            with_arguments(line, replaced(i, "v" if line.split(", ")[i][0] != "v" else "s")),
            {own},
        )
    if "n - 1" in line:
        yield with_arguments(line, swapped(0, 1)), {"argument-order"}
        yield with_arguments(line, replaced(0, "n")), {"size-not-shrinking"}
        yield with_arguments(line, replaced(0, "n - 2")), {"wrong-size", "base-case-missed"}
        yield with_arguments(line, replaced(3, "w")), {"unknown-name"}


def mutants(skeleton):
    """The lines of each mutant, its own mistakes, and the index of the line with the cure."""
    lines = right_lines(skeleton)
    *start, clear, largest, stack = lines
    at = len(start)
    owns = {at: "first-call-pegs", at + 2: "second-call-pegs"}
    for index, line in enumerate(lines):
        for new, own in (
            slips_in_arguments(line, owns.get(index, "move-pegs")) if "(" in line else ()
        ):
            yield [*lines[:index], new, *lines[index + 1 :]], own, index
    yield [*start, largest, clear, stack], {"move-too-early"}, at
    yield [*start, clear, stack, largest], {"move-too-late"}, at + 2
    yield [*start, largest, stack], {"missing-call"}, NOWHERE
    yield [*start, clear, largest], {"missing-call"}, NOWHERE
    yield [*start, clear, stack], {"missing-move"}, NOWHERE
    yield (
        [*start, clear, largest, largest.replace(largest.strip(), "STOP"), stack],
        {"early-return"},
        at + 2,
    )
    yield [x.strip() for x in lines[at:]], {"no-base-case"}, NOWHERE
    if skeleton == "guarded":
        yield ["while n > 0:", *lines[1:]], {"endless-loop"}, 0
        yield ["if n > 1:", *lines[1:]], {"base-case-off-by-one"}, 0
        yield ["if n >= 0:", *lines[1:]], {"base-case-off-by-one"}, 0
    else:
        yield [*start, *(f"    {x}" for x in lines[at:])], {"steps-in-the-base-case"}, at - 1
    if skeleton == "stops at none":
        yield ["if n == 1:", *lines[1:]], {"base-case-off-by-one"}, 0
        yield ["if n < 0:", *lines[1:]], {"base-case-off-by-one"}, 0
    if skeleton == "stops at one":
        yield [*lines[:2], *lines[3:]], {"base-case-missed"}, 0


def program(style, names, lines):
    """Its text, and the number of the first of these lines in it."""
    how = STYLES[style]

    def written(found):
        return how[found[1].lower()].format(*found[2].split(", "))

    body = [re.sub(r"(CALL|MOVE)\((.*)\)", written, x).replace("STOP", how["stop"]) for x in lines]
    text = "\n".join([how["head"], *(f"    {x}" for x in body), how["tail"]])
    text = re.sub(r"\b[stv]\b", lambda m: names["stv".index(m[0])], text)
    return text, how["head"].count("\n") + 2


def line_of(result):
    return int(result.code.split()[0]) if result.code else None


def tallied(results, record_property, what):
    """The share of wrong programs whose mistake was named. A swap may leave a program right."""
    named = [bool(result.mistake) for result in results if not result]
    record_property("figure", f"{what}: {sum(named)} of {len(named)} mutants were named")
    return sum(named) / len(named)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("style", "names"),
    [*product(STYLES, ["clear names"]), *product(["printed", "wrapped", "returned"], ["letters"])],
)
def test_every_mutant_gets_its_own_mistake_or_none(style, names, record_property):
    results = []
    for skeleton in SKELETONS:
        assert check(define(program(style, NAMES[names], right_lines(skeleton))[0], "f"))
        for lines, own, index in mutants(skeleton):
            text, first = program(style, NAMES[names], lines)
            results.append(result := check(define(text, "f")))
            if result.mistake:
                assert result.mistake in own, text
                assert index is NOWHERE or line_of(result) == first + index, text
    assert tallied(results, record_property, f"{style}, {names}") >= 0.7


def swaps(code):
    """The program with two arguments of one recursive call swapped, and that call's lines."""
    for function in (x for x in ast.walk(ast.parse(code)) if isinstance(x, ast.FunctionDef)):
        calls = [x for x in ast.walk(function) if isinstance(x, ast.Call)]
        for call in (x for x in calls if ast.unparse(x.func).split(".")[-1] == function.name):
            for one, other in combinations(call.args, 2):
                lines = code.encode().split(b"\n")
                line, a, b = lines[one.lineno - 1], one, other
                if one.lineno == other.end_lineno:
                    lines[one.lineno - 1] = b"".join(
                        [
                            line[: a.col_offset],
                            line[b.col_offset : b.end_col_offset],
                            line[a.end_col_offset : b.col_offset],
                            line[a.col_offset : a.end_col_offset],
                            line[b.end_col_offset :],
                        ]
                    )
                    yield b"\n".join(lines).decode(), range(call.lineno, call.end_lineno + 1)


def without_demonstration(code):
    """Only the definitions, on their own lines: a mutant's demonstration may crash."""
    lines = code.split("\n")
    for node in ast.parse(code).body:
        if isinstance(node, ast.Expr | ast.For | ast.If):
            lines[node.lineno - 1 : node.end_lineno] = [""] * (node.end_lineno - node.lineno + 1)
    return "\n".join(lines)


REAL = [x for x, y in PROGRAMS.items() if y["verdict"] == "correct" and "function" in y]
ABOUT_ARGUMENTS = {"first-call-pegs", "second-call-pegs", "move-pegs", "argument-order"}


@pytest.mark.slow
def test_swapped_arguments_in_the_corpus_get_no_hint_about_something_else(record_property):
    results = []
    for name in REAL:
        for text, lines in swaps(without_demonstration(PROGRAMS[name]["code"])):
            results.append(result := check(define(text, PROGRAMS[name]["function"])))
            if result.mistake:
                assert result.mistake in ABOUT_ARGUMENTS, text
                assert line_of(result) in lines, text
    assert tallied(results, record_property, "the corpus, with arguments swapped") >= 0.6


@pytest.mark.parametrize("name", SLIPS)
def test_a_beginners_slip_gets_the_line_with_its_cure(name):
    slip = SLIPS[name]
    result = check(define(slip["code"]))
    assert result.mistake == slip["mistake"] not in slip["never"]
    assert any(re.search(pattern, result.code) for pattern in slip["points_at"]), result.code
