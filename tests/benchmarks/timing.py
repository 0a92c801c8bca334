"""A benchmark is a module here whose `measure()` yields ratios, each taken within one run."""

import time
from typing import NamedTuple


class Ratio(NamedTuple):
    what: str
    value: float
    detail: str  # the two measurements behind the ratio
    at_least: float = 0
    at_most: float = float("inf")

    @property
    def met(self):
        return self.at_least <= self.value <= self.at_most

    def __str__(self):
        aim = f"at least {self.at_least:g}" if self.at_least else f"at most {self.at_most:g}"
        return (
            f"{'ok  ' if self.met else 'MISS'} {self.what}: {self.value:.2f} ({aim}; {self.detail})"
        )


def seconds(work, repeats=5):
    """The quickest of several runs, which is the one least disturbed by other programs."""
    times = []
    for _ in range(repeats):
        start = time.perf_counter()
        work()
        times.append(time.perf_counter() - start)
    return min(times)


def compare(what, first, second, unit="s", **aim):
    """The ratio of two measurements."""
    return Ratio(what, first / second, f"{first:.3g} {unit} / {second:.3g} {unit}", **aim)
