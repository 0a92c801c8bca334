"""Questions and tables that are on more than one sheet."""

from collections.abc import Sequence
from functools import cache

from hanoi_edu.locales import tr
from hanoi_edu.printing.blocks import board, board_to_draw, listing, row, table
from hanoi_edu.printing.question import Block, Question, blank, cell
from hanoi_edu.printing.sheets.program import STEPS, Program, commented
from hanoi_edu.puzzle import Move, Solution, min_moves, solve, tower
from hanoi_edu.trace import SUBGOALS


@cache
def fewest(disks: int) -> int:
    """`min_moves` for a whole tower, which a class's sheets ask for thousands of times."""
    return min_moves(disks)


@cache
def whole_tower(disks: int, pegs: str) -> Solution:
    """The shortest way to move a tower from the first of these pegs to the second."""
    variant = "four-pegs" if len(pegs) == 4 else "classic"
    return solve(tower(disks, pegs[0], "".join(sorted(pegs))), pegs[1], variant=variant)


def best_counts(sizes: Sequence[int]) -> Block:
    counts = [cell(fewest(disks)) for disks in sizes]
    return table([[tr("Disks"), *sizes], [tr("My fewest moves"), *counts]], side=38)


def three_steps(disks: int, pegs: str) -> Question:
    source, target, spare = tuple(pegs)
    solution = whole_tower(disks, pegs)
    before = list(solution).index(Move(disks, source, target))
    counts = [before, 1, solution.length - before - 1]
    steps = [
        [f"*{tr(label)}*  {blank(count, 12)}"]
        for label, count in zip(SUBGOALS.values(), counts, strict=True)
    ]
    return Question(
        tr("Find the three steps"),
        3,
        [
            tr(
                "The tower goes from {source} to {target} in the fewest moves. Draw the two "
                "boards, then write how many moves each step takes.",
                source=source,
                target=target,
            ),
            row(
                [board(solution.start, tr("The start"))],
                [board_to_draw(solution.position_after(before), _just_before(disks))],
                [board_to_draw(solution.position_after(before + 1), _just_after(disks))],
            ),
            row(*steps),
        ],
        tr(
            "Disk {disk} can move only when every smaller disk waits on {spare}. That smaller "
            "tower is moved twice. One mark for each board, one for the counts.",
            disk=disks,
            spare=spare,
        ),
        [
            tr(
                "*Small disks on {target}:* has not seen that the target must be empty.",
                target=target,
            )
        ],
    )


def _just_before(disk: int) -> str:
    return tr("Just before disk {disk} moves", disk=disk)


def _just_after(disk: int) -> str:
    return tr("Just after disk {disk} moves", disk=disk)


def complete_function(program: Program, base_case: bool = False) -> Question:
    """The three steps have blanks, and so has the base case if asked."""
    lines = program.lines()
    if base_case:
        lines[1] = f"    if {blank(f'{program.n} == 0', 40)}:"
    lines[3] = f"    {program.call(*(blank(name, 21) for name in program.inner('clear')))}"
    lines[4] = f'    print({blank(program.source, 21)}, "->", {blank(program.target, 21)})'
    lines[5] = f"    {program.call(*(blank(name, 21) for name in program.inner('stack')))}"
    working = tr(
        "The smaller tower goes from `{source}` to `{spare}`, and later from `{spare}` to "
        "`{target}`. One mark for each line.",
        **program._asdict(),
    )
    if base_case:
        working += " " + tr("`{n} < 1`, `{n} <= 0` and `not {n}` are right too.", n=program.n)
    return Question(
        tr("Complete a function"),
        3 + base_case,
        [
            f"{program.purpose()} {tr('Fill the blanks. Mind the order of the parameters.')}",
            listing(commented(lines), steps=STEPS),
        ],
        working,
        [
            tr("*Another function's order:* copies the shape without reading the `def` line."),
            tr('*"A", "B" or "C" in a blank:* takes the parameters for fixed pegs.'),
            tr("*No `- 1`:* expects the tower to shrink by itself. The calls never end."),
        ],
    )
