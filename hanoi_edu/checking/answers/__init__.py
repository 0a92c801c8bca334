"""Check a student's prediction, without the notebook having to hold the answer."""

import inspect
import re
import unicodedata
from dataclasses import dataclass
from typing import Literal

from hanoi_edu.checking.answers.questions import QUESTIONS, Answer, Question
from hanoi_edu.checking.card import Tone, card_html
from hanoi_edu.errors import HanoiError, shown
from hanoi_edu.locales import tr
from hanoi_edu.puzzle import read_count

Outcome = Literal["correct", "wrong", "unclear", "not-started"]
MAX_ANSWER = 1000  # characters


@dataclass(frozen=True, repr=False)
class Feedback:
    """What `check_answer` found. It is true only when the answer is right."""

    verdict: Outcome
    headline: str
    message: str

    def __bool__(self) -> bool:
        return self.verdict == "correct"

    def __repr__(self) -> str:
        return f"<Feedback {self.verdict}: {self.message}>"

    def _repr_html_(self) -> str:
        tone: Tone = "right" if self else "wrong" if self.verdict == "wrong" else "not started"
        return card_html(tone, self.headline, [self.message])


def check_answer(question: str, answer: object = ..., **details: object) -> Feedback:
    """Say whether an answer to one of the course's questions is right, and if not, what to try.

    >>> check_answer("moves", disks=5, answer=30)
    <Feedback wrong: You have moved the smaller tower twice. What about the largest disk?>
    """
    asked = _question(question, details)
    if answer is ... or (isinstance(answer, str) and not answer.strip(". …")):
        message = tr("Put your answer in place of the dots, and run the cell again.")
        return Feedback("not-started", tr("Your turn"), message)
    given = _read(answer, asked.answer)
    if given is None:
        return Feedback("unclear", tr("That answer cannot be read"), _form_of(asked.answer))
    if given == asked.answer:
        return Feedback("correct", tr("Right!"), asked.why)
    return Feedback("wrong", tr("Not yet"), asked.slips.get(given, asked.nudge))


def _question(name: object, details: dict[str, object]) -> Question:
    if not isinstance(name, str) or name not in QUESTIONS:
        raise HanoiError(
            tr(
                "There is no question called {given}. Choose one of: {choices}.",
                given=shown(name),
                choices=", ".join(QUESTIONS),
            )
        )
    signature = inspect.signature(QUESTIONS[name])
    try:
        signature.bind(**details)
    except TypeError:
        wanted = ", ".join([*signature.parameters, "answer"])
        raise HanoiError(tr("This question takes these values: {names}.", names=wanted)) from None
    if "disks" in details:
        details["disks"] = read_count(details["disks"], least=1)
    return QUESTIONS[name](**details)


def _read(answer: object, like: Answer) -> Answer | None:
    """An answer in the same form as the right one, or None if it has no such form."""
    if isinstance(answer, int) and abs(answer) > 10**MAX_ANSWER:
        return None
    text = unicodedata.normalize("NFKC", str(answer)[:MAX_ANSWER]).replace("−", "-")
    if isinstance(like, int):
        numbers = re.findall(r"-?[0-9]+(?:\.[0-9]+)?", re.sub(r"(?<=\d),(?=\d{3})", "", text))
        whole = re.fullmatch(r"(-?\d+)(\.0+)?", numbers[0]) if len(numbers) == 1 else None
        return int(whole[1]) if whole else None
    if like == "None" and text.strip().lower() == "none":
        return like
    # Pegs stand alone or run together, as in "a to b" and "AB AC"; other words are passed over.
    pegs = "".join(re.findall(r"(?<![A-Z])[A-D]+(?![A-Z])", text.upper()))
    return pegs or (text if like == "None" else None)


def _form_of(answer: Answer) -> str:
    if isinstance(answer, int):
        return tr("The answer is one whole number.")
    return tr("Write pegs as the letters A, B and C, between quotes.")
