"""The solver against the textbook generator, and how its costs grow."""

import tracemalloc
from collections import deque

from hanoi_edu import min_moves, scramble, solve
from hanoi_edu.puzzle import transfers
from tests.benchmarks.timing import Ratio, compare, seconds
from tests.support import python


def textbook(n, source, target, spare):
    if n:
        yield from textbook(n - 1, source, spare, target)
        yield n, source, target
        yield from textbook(n - 1, spare, target, source)


def all_moves(disks):
    transfers._listed.cache_clear()  # every run pays for its own blocks
    deque(solve(disks), maxlen=0)


def peak_kilobytes(disks):
    tracemalloc.start()
    all_moves(disks)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return peak / 1000


def distance_seconds(disks):
    start, goal = str(scramble(disks, 1)), str(scramble(disks, 2)).translate({65: "C", 67: "A"})
    return seconds(lambda: min_moves(start, goal), 50)


def measure():
    slow, fast = (
        seconds(lambda: deque(textbook(20, *"ACB"), maxlen=0)),
        seconds(lambda: all_moves(20)),
    )
    yield compare("20 disks, textbook generator / solve", slow, fast, at_least=30)
    yield compare(
        "memory, 24 / 16 disks", peak_kilobytes(24), peak_kilobytes(16), "kB", at_most=1.5
    )
    yield compare("distance, 64 / 16 disks", distance_seconds(64), distance_seconds(16), at_most=5)
    heavy = "{'matplotlib', 'typst', 'graphviz', 'pygraphviz'}"
    loaded = python(
        f"import sys; from hanoi_edu import *; print(*{heavy} & set(sys.modules))"
    ).split()
    yield Ratio(
        "heavy libraries loaded on import", len(loaded), " ".join(loaded) or "none", at_most=0
    )
