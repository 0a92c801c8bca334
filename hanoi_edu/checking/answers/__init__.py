"""Check a student's prediction, without the notebook having to hold the answer."""

import inspect
import re
import unicodedata

from hanoi_edu.checking.answers.questions import QUESTIONS, Answer, Question
from hanoi_edu.checking.result import Result
from hanoi_edu.errors import HanoiError, shown
from hanoi_edu.locales import tr
from hanoi_edu.puzzle import read_count

MAX_ANSWER = 1000  # characters


def check_answer(question: str, answer: object = ..., **details: object) -> Result:
    """Say whether an answer to one of the course's questions is right, and if not, what to try.

    >>> check_answer("moves", disks=5, answer=30)
    <Feedback wrong: You have moved the smaller tower twice. What about the largest disk?>
    """
    asked = _question(question, details)
    if answer is ... or (isinstance(answer, str) and not answer.strip(". …")):
        message = tr("Put your answer in place of the dots, and run the cell again.")
        return Result("not-started", message, title=tr("Your turn"))
    given = _read(answer, asked.answer)
    if given is None:
        return Result("unclear", _form_of(asked.answer), title=tr("That answer cannot be read"))
    if given == asked.answer:
        return Result("correct", asked.why, title=tr("Right!"))
    return Result("wrong", asked.slips.get(given, asked.nudge), title=tr("Not yet"))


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
