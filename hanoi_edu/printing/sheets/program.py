"""The lesson's function, under other names and with its parameters in other orders."""

from itertools import permutations
from typing import NamedTuple

from hanoi_edu.locales import tr
from hanoi_edu.trace import SUBGOALS, Subgoal

# Printed codes hold places in these two lists, so their contents and order must never change.
NAMES = (
    "hanoi n source target spare",
    "move_tower size start end via",
    "shift k here there other",
    "carry height origin goal helper",
    "transfer count src dst tmp",
    "solve disks home dest extra",
    "tower m begin finish rest",
    "move_pile layers old new temp",
)
ORDERS = tuple(permutations(range(4)))
STEPS: dict[int, Subgoal] = {4: "clear", 5: "largest", 6: "stack"}


class Program(NamedTuple):
    function: str
    n: str
    source: str
    target: str
    spare: str
    order: tuple[int, ...]  # where (n, source, target, spare) stand among the parameters

    @classmethod
    def of(cls, names: str = NAMES[0], order: tuple[int, ...] = ORDERS[0]) -> "Program":
        function, n, source, target, spare = names.split()
        return cls(function, n, source, target, spare, order)

    def arranged(self, *values: object) -> list[str]:
        """Values for n, source, target and spare, in this program's order."""
        return [str(values[index]) for index in self.order]

    @property
    def parameters(self) -> list[str]:
        return self.arranged(self.n, self.source, self.target, self.spare)

    def call(self, *values: object) -> str:
        return f"{self.function}({', '.join(self.arranged(*values))})"

    def call_on(self, disks: int, pegs: str) -> str:
        """
        >>> Program.of().call_on(2, "ACB")
        'hanoi(2, "A", "C", "B")'
        """
        return self.call(disks, *(f'"{peg}"' for peg in pegs))

    def inner(self, step: Subgoal) -> list[str]:
        """The n, source, target and spare of the call that clears the way or stacks back."""
        clear = [self.source, self.spare, self.target]
        stack = [self.spare, self.target, self.source]
        return [f"{self.n} - 1", *(clear if step == "clear" else stack)]

    def lines(self) -> list[str]:
        """Six lines, numbered as in tracing/textbook.py."""
        return [
            f"def {self.function}({', '.join(self.parameters)}):",
            f"    if {self.n} == 0:",
            "        return",
            f"    {self.call(*self.inner('clear'))}",
            f'    print({self.source}, "->", {self.target})',
            f"    {self.call(*self.inner('stack'))}",
        ]

    def purpose(self) -> str:
        return tr(
            "The function `{function}` should print the moves that take `{n}` disks from "
            "`{source}` to `{target}`. The spare peg is `{spare}`.",
            **self._asdict(),
        )


def commented(lines: list[str]) -> list[str]:
    """The six lines, with the three steps named."""
    return [
        f"{line}  # {tr(SUBGOALS[STEPS[number]])}" if number in STEPS else line
        for number, line in enumerate(lines, start=1)
    ]
