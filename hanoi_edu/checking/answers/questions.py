"""The course's prediction questions. Each computes its answer, and knows its typical wrong ones."""

from collections.abc import Callable, Mapping
from typing import NamedTuple

from hanoi_edu.locales import tr
from hanoi_edu.puzzle import (
    min_moves,
    read_count,
    read_peg,
    read_puzzle,
    solve,
    spare_peg,
    tower,
)

Answer = int | str  # a number, or pegs' letters in order, or a word


class Question(NamedTuple):
    answer: Answer
    why: str  # said once the answer is right
    nudge: str  # said after a wrong answer, unless it is one of the slips
    slips: Mapping[Answer, str] = {}


def fewest_moves(
    disks: int = 3, start: str | None = None, goal: str | None = None, variant: str = "classic"
) -> Question:
    puzzle = read_puzzle(start or disks, goal, variant)
    n, moves = puzzle.start.disks, min_moves(start or disks, goal, variant=variant)
    why = tr("No solution is shorter than that.")
    nudge = tr("What must happen before the largest disk can move? And what is left to do after?")
    if start or goal or puzzle.variant.name != "classic":
        legal = tr("That may well be a solution, but there is a shorter one. Look for a short cut.")
        return Question(moves, why, nudge, dict.fromkeys(range(moves + 1, moves + 21), legal))
    if n < 2:
        return Question(moves, why, tr("Play it on the board, and count your moves."))
    slips: dict[Answer, str] = {
        3: tr("That counts one level only. Each smaller tower takes several moves of its own."),
        n * n - 1: tr(
            "That is n² − 1, which fits only 2 and 4 disks. How does one count lead to the next?"
        ),
        moves - 1: tr("You have moved the smaller tower twice. What about the largest disk?"),
        moves + 1: tr("That is a power of two. Compare: 2 disks take 3 moves, not 4."),
    }
    sums = tr(
        "The smaller tower moves twice and the largest disk once: {half:,} + 1 + {half:,}.",
        half=moves // 2,
    )
    return Question(moves, sums, nudge, slips)


def moves_before_the_largest(disks: int) -> Question:
    moves = min_moves(read_count(disks, 2) - 1)
    return Question(
        moves,
        tr("That is the whole puzzle with one disk fewer."),
        tr("The smaller disks have to move as a tower. How many moves does that tower need?"),
        {
            moves + 1: tr("Stop just before the largest disk moves: do not count its own move."),
            2 * moves + 1: tr(
                "That is the whole solution. Count only up to the largest disk's move."
            ),
        },
    )


def waiting_peg() -> Question:
    return Question(
        spare_peg("A", "C"),
        tr("Only the spare peg is out of the largest disk's way."),
        tr("The largest disk goes from A to C. Where can the others be?"),
        {
            "A": tr("On A, they would still be on top of the largest disk."),
            "C": tr("Then the largest disk would have to land on a smaller one."),
        },
    )


def move_list(disks: int, source: str = "A", target: str = "C") -> Question:
    def letters(start: str, end: str) -> str:
        moves = solve(tower(read_count(disks, 1, 6), start), end)
        return "".join(move.source + move.target for move in moves)

    source, target = read_peg(source), read_peg(target)
    return Question(
        letters(source, target),
        tr("Clear the way, move the largest, stack back."),
        tr("Take the three steps in turn. Where does the smaller tower go first, and where last?"),
        {
            letters("A", "C"): tr("That goes from A to C. Which pegs did this call get?"),
            letters(source, spare_peg(source, target)): tr("Your tower ends on the spare peg."),
            source + target: tr("That is only the call's own move. The two inner calls print too."),
        },
    )


def inner_call() -> Question:
    return Question(
        "ABC",
        tr("The smaller tower goes to B, so B is its target and C is its spare."),
        tr("Read the inner call's line, and put each name's peg in its place."),
        {
            "ACB": tr(
                "Those are the outer call's pegs. The inner call lists them in another order."
            ),
            "BCA": tr("That is the second inner call, which stacks back."),
        },
    )


def first_disk(disks: int) -> Question:
    return Question(
        solve(disks)[0].disk,
        tr("Each call waits for its inner call, so the smallest disk moves first."),
        tr("Which disk is free to move at the start?"),
        {disks: tr("That call's print has to wait until the call on the line above has returned.")},
    )


def own_disk(disks: int) -> Question:
    return Question(
        disks,
        tr("n is both the size of the tower and the number of its largest disk."),
        tr("The inner calls take care of the smaller tower. Which disk is left?"),
        {1: tr("Disk 1 moves first, but a call much further down moves it.")},
    )


def n_after_return(disks: int) -> Question:
    return Question(
        disks,
        tr("Every call has its own n, and nothing has changed this one."),
        tr("Which call is running now, and which n was it given?"),
        {
            0: tr("That was another call's n. Calls do not share their variables."),
            disks - 1: tr("n - 1 was handed to the inner call. Working it out does not change n."),
        },
    )


def next_line() -> Question:
    return Question(
        6,
        tr("The same call goes on to its next line, and stacks back."),
        tr("The call that printed has not finished. What is its next line?"),
        {5: tr("The outer call will print, but only once this call has run its last line.")},
    )


def calls(disks: int, base: int = 0) -> Question:
    levels = disks - read_count(base, 0, 1) + 1
    return Question(
        2**levels - 1,
        tr("Each level of the tree has twice as many calls as the level above."),
        tr("Every call makes two more, unless it is a base case. Add up the levels."),
        {
            2 ** (levels - 1) - 1: tr("Count the base cases too: they are calls as well."),
            2**levels - 2: tr("Count the very first call too."),
            2 ** (levels + 1) - 1: tr("Look at the base case. Does it get as far as n = 0?"),
        },
    )


def depth(disks: int) -> Question:
    return Question(
        disks + 1,
        tr("The stack holds one call for each size, down to 0."),
        tr("A call leaves the stack when it returns. Follow one path down the tree."),
        {disks: tr("Count the base cases too: they are calls as well.")},
    )


def past_the_base_case() -> Question:
    return Question(
        0 - 1 - 1,
        tr("n only gets further from 1, until Python stops with a RecursionError."),
        tr("Is 0 equal to 1? If not, which n does the next call get?"),
    )


def last_line_printed() -> Question:
    return Question(
        "None",
        tr("hanoi returns nothing, and Python calls nothing None."),
        tr("hanoi prints the moves itself. Then the outer print shows what hanoi returned."),
        {"BC": tr("That is the last move. After it, the outer print still has its turn.")},
    )


def spare_number(source: int, target: int) -> Question:
    return Question(
        6 - read_count(source, 1, 3) - read_count(target, 1, 3),
        tr("Take two pegs away from 1 + 2 + 3, and the third is left."),
        tr("Put the two numbers into 6 - source - target."),
    )


def moves_of_one_disk(disks: int, disk: int) -> Question:
    return Question(
        2 ** (disks - read_count(disk, 1, disks)),
        tr("Disk 1 makes every other move. Each larger disk moves half as often."),
        tr("Look down the move list, and count that disk's moves."),
    )


def moves_of_the_largest(start: str, goal: str) -> Question:
    largest = read_count(read_puzzle(start, goal).start.disks, 1, 15)
    return Question(
        sum(move.disk == largest for move in solve(start, goal)),
        tr("Between two positions, the largest disk sometimes moves twice."),
        tr("Try moving the largest disk first, to the peg that is free."),
    )


def disk_of_move(move: int) -> Question:
    found = solve(64)[read_count(move, 1, 2**53, tr("A number of moves")) - 1]
    return Question(
        found.disk,
        tr("The lowest 1 bit names the disk, however tall the tower is."),
        tr("Count places from the right, starting at 1, until you meet a 1."),
    )


def last_peg(disks: int, first: str) -> Question:
    first = read_peg(first)
    return Question(
        "C" if solve(disks)[0].target == first else "B",
        tr("An odd tower ends where disk 1 first went. An even tower ends on the other peg."),
        tr("Follow the two rules with 1 disk, then 2, then 3. Where does each tower land?"),
    )


def positions(disks: int) -> Question:
    return Question(
        3**disks,
        tr("Each disk has three choices, so each one triples the count."),
        tr("One disk has 3 positions. For each of them, where can the next disk be?"),
        {3 * disks: tr("Each choice combines with every other, so multiply rather than add.")},
    )


def disks_that_fit(bits: int) -> Question:
    return Question(
        read_count(bits, 1) - 1,
        tr("The count for n disks is n ones in binary, and one bit is kept for the sign."),
        tr("Write the largest number that fits in the form 2ⁿ − 1. What is n?"),
        {bits: tr("One of the bits is needed for the sign.")},
    )


QUESTIONS: dict[str, Callable[..., Question]] = {
    "moves": fewest_moves,
    "moves before the largest": moves_before_the_largest,
    "waiting peg": waiting_peg,
    "move list": move_list,
    "inner call": inner_call,
    "first disk": first_disk,
    "own disk": own_disk,
    "n after return": n_after_return,
    "next line": next_line,
    "calls": calls,
    "depth": depth,
    "past the base case": past_the_base_case,
    "last line printed": last_line_printed,
    "spare number": spare_number,
    "moves of one disk": moves_of_one_disk,
    "moves of the largest": moves_of_the_largest,
    "disk of move": disk_of_move,
    "last peg": last_peg,
    "positions": positions,
    "disks that fit": disks_that_fit,
}
