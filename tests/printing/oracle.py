"""A second solver, which sits a sheet as a student would: from what is printed, and no more.

It uses none of the kit's puzzle or tracing code. Boards are searched breadth first, and programs
are run by Python itself. A position is the peg of disk 1, of disk 2, and so on.
"""

import re
import sys
from collections import deque
from functools import cache
from itertools import permutations

BLANK = re.compile(r"⟦\d+¦⟧")


def leaves(body):
    """A body's blocks, with its rows opened out."""
    for block in body:
        if isinstance(block, dict) and block["kind"] == "row":
            for column in block["columns"]:
                yield from leaves(column)
        else:
            yield block


class Seen:
    """What a student sees of a question."""

    def __init__(self, question):
        self.blocks = list(leaves(question.for_student()["body"]))
        self.text = " ".join(block for block in self.blocks if isinstance(block, str))

    def all(self, kind):
        return [b for b in self.blocks if isinstance(b, dict) and b["kind"] == kind]

    def one(self, kind):
        return self.all(kind)[0]

    def find(self, pattern):
        found = re.search(pattern, self.text).groups()
        return [int(x.replace(",", "")) if x[0].isdigit() else x for x in found]

    def boards(self):
        drawn = [board["drawn"]["stacks"] for board in self.all("board")]
        pegs = [
            {d: p for p, stack in zip("ABCD", s, strict=False) for d, _ in stack} for s in drawn
        ]
        return ["".join(peg for _, peg in sorted(homes.items())) for homes in pegs if homes]

    def calls(self):
        return re.findall(r"`(?:print\()?(\w+\([^()]*\))\)?`", self.text)


def steps(position, pegs="ABC"):
    """Every legal move, as (disk, "A → B", the position after it)."""
    for source, target in permutations(pegs, 2):
        disk = position.find(source)
        if disk >= 0 and target not in position[:disk]:
            yield disk + 1, f"{source} → {target}", position[:disk] + target + position[disk + 1 :]


@cache
def distances(goal, pegs="ABC"):
    found, waiting = {goal: 0}, deque([goal])
    while waiting:
        position = waiting.popleft()
        for *_, after in steps(position, pegs):
            if after not in found:
                found[after] = found[position] + 1
                waiting.append(after)
    return found


def shortest_ways(start, goal):
    if start == goal:
        return [[]]
    nearer = [s for s in steps(start) if distances(goal)[s[2]] < distances(goal)[start]]
    return [[step, *rest] for step in nearer for rest in shortest_ways(step[2], goal)]


def only_way(start, goal):
    [way] = shortest_ways(start, goal)
    return way


def played(position, moves, pegs="ABC"):
    """The position after each move. An illegal move raises KeyError."""
    return [position := {m: after for _, m, after in steps(position, pegs)}[move] for move in moves]


def written(position):
    disks = range(len(position), 0, -1)
    return " ".join(
        f"{p}:" + ",".join(str(d) for d in disks if position[d - 1] == p) for p in "ABC"
    )


def filled(lines, answers):
    answers = iter(answers)
    return [BLANK.sub(lambda _: next(answers), line) for line in lines]


def run(lines, call):
    """The moves printed; events as (kind, stack of (arguments, line), moves so far); the result."""
    moves, events = [], []
    names = {"print": lambda source, _, target: moves.append(f"{source} → {target}")}
    exec(compile("\n".join(lines), "sheet", "exec"), names)

    def watch(frame, kind, _):
        if frame.f_code.co_filename != "sheet":
            return None
        stack = []
        while frame.f_code.co_filename == "sheet":
            stack.append((dict(frame.f_locals), frame.f_lineno))
            frame = frame.f_back
        events.append((kind, stack, len(moves)))
        return watch

    before = sys.gettrace()
    sys.settrace(watch)
    try:
        result = eval(call, names)
    finally:
        sys.settrace(before)
    return moves, events, result


def value(formula, **names):
    """A printed formula's value."""
    python = formula.replace("$", "").replace("^", "**").replace("dot", "*")
    return eval(re.sub(r"(\d) +([a-zA-Z])", r"\1*\2", python), names)
