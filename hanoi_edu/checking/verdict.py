"""What a check says."""

from dataclasses import dataclass
from typing import TYPE_CHECKING, NamedTuple

from hanoi_edu.checking.card import Tone, card_html
from hanoi_edu.locales import phrase, tr

if TYPE_CHECKING:
    from hanoi_edu.tracing.replay import Kind
    from hanoi_edu.tracing.run import Moment

HEADLINES = {
    "correct": phrase("Correct"),
    "too-many-moves": phrase("It works, but takes too many moves"),
    "wrong-peg": phrase("The tower ends on the wrong peg"),
    "illegal-move": phrase("A move breaks a rule"),
    "unfinished": phrase("It stops before the tower is moved"),
    "never-ends": phrase("It never ends"),
    "error": phrase("Something goes wrong"),
    "no-moves": phrase("It makes no moves"),
    "unclear": phrase("The program could not be read"),
}
# Each mistake's lasting name, and how a teacher's table words it.
MISTAKES = {
    "not-started": phrase("Not started yet"),
    "blank-left": phrase("A blank is left"),
    "no-base-case": phrase("No base case"),
    "base-case-missed": phrase("The base case does not stop the calls"),
    "base-case-off-by-one": phrase("The base case is off by one"),
    "size-not-shrinking": phrase("The size does not shrink"),
    "wrong-size": phrase("A call is given the wrong size"),
    "endless-loop": phrase("An endless loop"),
    "first-call-pegs": phrase("Pegs in the wrong order in the first call"),
    "second-call-pegs": phrase("Pegs in the wrong order in the second call"),
    "move-pegs": phrase("The move names the wrong pegs"),
    "disk-number": phrase("The move names the wrong disk"),
    "hard-coded-peg": phrase("A hard-coded peg"),
    "move-too-early": phrase("The move comes before both calls"),
    "move-too-late": phrase("The move comes after both calls"),
    "missing-move": phrase("The largest disk's move is missing"),
    "missing-call": phrase("A recursive call is missing"),
    "early-return": phrase("An early return"),
    "results-dropped": phrase("The smaller calls' results are dropped"),
    "wrong-peg": phrase("The tower ends on the wrong peg"),
    "wasteful": phrase("Legal but wasteful"),
    "only-counts": phrase("It only counts the moves"),
    "wrong-count": phrase("The number of moves is wrong"),
    "syntax-error": phrase("A syntax error"),
    "argument-order": phrase("The size is in the wrong place in a call"),
    "unknown-name": phrase("A name that does not exist"),
    "names-in-quotes": phrase("Names in quotes"),
    "printing-not-returning": phrase("Printing in place of returning"),
    "missing-return": phrase("A return is missing"),
    "local-counter": phrase("A counter that each call starts again"),
    "shared-counter": phrase("A counter that is never reset"),
    "missing-plus-one": phrase("The largest disk's move is not counted"),
    "base-case-value": phrase("The base case gives the wrong number"),
    "counts-calls": phrase("Calls are counted in place of moves"),
    "squares": phrase("Squaring in place of doubling"),
    "xor": phrase("^ used for a power"),
}


class Mistake(NamedTuple):
    name: str | None  # a key of MISTAKES
    hint: str
    at: "Moment | None" = None  # the line to look at


@dataclass(frozen=True, repr=False)
class Verdict:
    """A check's result. It is true only when the program is correct."""

    verdict: "Kind"
    what: str  # happened, and where
    hint: str = ""
    disks: int | None = None  # the smallest tower that fails
    move: int | None = None  # the first illegal move, counting from 1
    mistake: str | None = None  # a key of MISTAKES
    reading: str = ""  # how the program was called and read
    code: str = ""  # the line to look at
    picture: str = ""

    @property
    def message(self) -> str:
        return " ".join(filter(None, (self.what, self.hint, self.reading)))

    @property
    def headline(self) -> str:
        is_vague = self.verdict in ("error", "no-moves")
        return tr(MISTAKES[self.mistake] if is_vague and self.mistake else HEADLINES[self.verdict])

    def __bool__(self) -> bool:
        return self.verdict == "correct"

    def __repr__(self) -> str:
        return f"<{self.verdict}: {self.message}>"

    def _repr_html_(self) -> str:
        is_waiting = self.mistake in ("not-started", "blank-left")
        tone: Tone = "right" if self else "not started" if is_waiting else "wrong"
        words = (self.what, self.hint)
        return card_html(
            tone, self.headline, words, self.picture, code=self.code, small_print=self.reading
        )
