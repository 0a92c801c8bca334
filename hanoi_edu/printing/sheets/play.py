"""Play and record: legal moves, next positions, the table of counts and its pattern."""

from random import Random

from hanoi_edu.locales import phrase, tr
from hanoi_edu.printing.blocks import (
    arrow,
    board,
    board_to_draw,
    move_boxes,
    row,
    table,
    writing,
)
from hanoi_edu.printing.question import Question, blank, cell
from hanoi_edu.printing.sheets.common import fewest, three_steps, whole_tower
from hanoi_edu.printing.sheets.sheet import HOMES, PEG_ORDERS, Pages, Parameters, Sheet, scattered
from hanoi_edu.puzzle import legal_moves, solve
from hanoi_edu.puzzle.position import from_homes
from hanoi_edu.trace import SUBGOALS

FIELDS = {
    "still": HOMES,
    "moving": HOMES,
    "goal": "ABC",
    "played": PEG_ORDERS,
    "split": PEG_ORDERS,
    "known": range(7, 23),
}


def choose(level: int, random: Random) -> Parameters:
    goal = random.choice("ABC")
    return {
        "still": scattered(3 + level, random, lambda homes: len(set(homes)) == 3),
        "moving": scattered(
            3 if level == 1 else 4, random, lambda homes: homes[-1] != goal and homes[-2] == goal
        ),
        "goal": goal,
        "played": random.choice(PEG_ORDERS),
        "split": random.choice(PEG_ORDERS),
        "known": random.randrange(4) + 3 + 4 * level,
    }


def pages(
    level: int, still: str, moving: str, goal: str, played: str, split: str, known: int
) -> Pages:
    return [
        [legal(still), next_positions(level, moving, goal), record_game(level, played)],
        [three_steps(2 + level, split), counts(level), pattern(level, known)],
    ]


def legal(homes: str) -> Question:
    position = from_homes(homes)
    moves = legal_moves(position)
    task = [
        tr(
            "Move one top disk at a time, and never put a disk on a smaller one. Write every move "
            "that is allowed on this board, as two pegs with an arrow between them."
        ),
        "    ".join(blank(arrow(move), 28) for move in moves),
    ]
    return Question(
        tr("Which moves are legal?"),
        len(moves),
        [row([board(position)], task, shares=[1, 2])],
        tr("Disk 1 may go to either other peg. Any order is right. One mark each."),
        [tr("*A move the wrong way round:* puts a disk on a smaller one.")],
    )


def next_positions(level: int, homes: str, goal: str) -> Question:
    solution = solve(from_homes(homes), goal)
    moves = solution[:3]
    if level < 3:
        task = tr("Make these moves one after another. Draw the board after each, with numbers.")
        captions = [tr("After {move}", move=arrow(move)) for move in moves]
        working = tr("Only the top disk moves. One mark each; carry an earlier slip forward.")
        slip = tr("*Each move made from the start:* does not carry the position forward.")
    else:
        task = tr("Draw the next boards on the shortest way to get every disk to {peg}.", peg=goal)
        captions = [tr("After move {number}", number=n) for n in range(1, len(moves) + 1)]
        working = tr(
            "Plan back from the largest disk that is out of place: {moves}. One mark each.",
            moves=", ".join(map(arrow, moves)),
        )
        slip = tr("*Small disks rushed to the goal:* plans from the smallest disk.")
    boards = [
        [board_to_draw(solution.position_after(number), caption)]
        for number, caption in enumerate(captions, start=1)
    ]
    start = row([board(solution.start)], [task], shares=[1, 2])
    return Question(
        tr("Draw the next positions"), len(moves), [start, row(*boards)], working, [slip]
    )


def record_game(level: int, pegs: str) -> Question:
    disks = 3 if level == 1 else 4
    moves = list(whole_tower(disks, pegs))
    task = tr(
        "Play with {disks} coins or paper disks. Take the tower from {source} to {target} in the "
        "fewest moves, and write each move.",
        disks=disks,
        source=pegs[0],
        target=pegs[1],
    )
    return Question(
        tr("Record a game"),
        3,
        [task, move_boxes(moves)],
        tr("There is only one shortest way. One mark for each of the three steps."),
        [tr("*The tower ends on {peg}:* the very first move went to the wrong peg.", peg=pegs[2])],
    )


def counts(level: int) -> Question:
    sizes = range(2, 6 + level)
    smaller = [fewest(disks - 1) for disks in sizes]
    rows = [smaller, [1 for _ in sizes], smaller, [fewest(disks) for disks in sizes]]
    labels = [*map(tr, SUBGOALS.values()), tr("Fewest moves")]
    body = [
        [label, first, *map(cell, rest)] for label, (first, *rest) in zip(labels, rows, strict=True)
    ]
    return Question(
        tr("Count the moves"),
        len(sizes) - 1,
        [
            tr("Write the moves that each step takes, and add them up. The first column is done."),
            table([[tr("Disks"), *sizes], *body], side=42),
        ],
        tr("Each total is used twice in the next column. One mark for each column."),
        [tr("*Totals 5, 7, 9:* counts one move for each smaller disk, not a whole puzzle.")],
    )


def pattern(level: int, known: int) -> Question:
    moves = fewest(known)
    asked = {1: [known + 1, known + 2], 2: [known + 1, known - 1], 3: [known + 3, known - 2]}[level]
    return Question(
        tr("Find the pattern"),
        3,
        [
            "*a*  " + tr("How do you get from one total to the next?"),
            writing(tr("Double it and add 1. Also right: add the next power of 2."), 1),
            "*b*  "
            + tr("{disks} disks take {moves:,} moves. Go on from there.", disks=known, moves=moves),
            row(*([_takes(disks)] for disks in asked)),
        ],
        tr("Going up, double and add 1. Going down, take 1 away and halve. One mark each."),
        [tr("*An even number:* only doubles, and forgets the largest disk's own move.")],
    )


def _takes(disks: int) -> str:
    moves = blank(f"{fewest(disks):,}", 28)
    return tr("{disks} disks take {moves} moves.", disks=disks, moves=moves)


SHEET = Sheet("play", "P", phrase("Play and record"), pages, FIELDS, choose)
