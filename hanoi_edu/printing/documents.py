"""The data from which the templates set a stack of sheets, and its key."""

from collections.abc import Callable
from itertools import groupby
from pathlib import Path
from typing import Any, NamedTuple

from hanoi_edu.locales import get_language, tr, trn
from hanoi_edu.pictures.look import LOOK
from hanoi_edu.printing.codes import write_code
from hanoi_edu.printing.question import Question
from hanoi_edu.printing.sheets.sheet import Edition, Pages

TEMPLATES = Path(__file__).parent / "templates"
PAPERS = {"a4": "a4", "letter": "us-letter"}  # with Typst's names for them
Data = dict[str, Any]


class Copy(NamedTuple):
    """One student's sheet."""

    edition: Edition
    name: str = ""
    number: int = 0  # tells apart unnamed copies, and students who share a name


class Style(NamedTuple):
    paper: str = "a4"
    title: str = ""
    class_line: str = ""


def house(paper: str, title: str) -> Data:
    """What templates/style.typ needs for any document."""
    kit = tr("The Tower of Hanoi")
    return {
        "paper": PAPERS[paper],
        "language": get_language(),
        "look": LOOK,
        "title": title,
        "kit": kit,
    }


def documents(copies: list[Copy], style: Style) -> tuple[Data, Data]:
    """The students' document and the teacher's, both from one set of questions."""
    heads = [_head(copy, style) for copy in copies]
    editions = {head["code"]: copy.edition for head, copy in zip(heads, copies, strict=True)}
    pages = {code: edition.pages() for code, edition in editions.items()}
    for head in heads:
        head["total"] = sum(question.marks for page in pages[head["code"]] for question in page)
    one_key = [heads[0] | {"name": "", "tag": ""}] if len(editions) == 1 < len(heads) else None
    blank = _leaves(heads, pages, Question.for_student)
    answered = _leaves(one_key or heads, pages, Question._asdict)
    title, words = heads[0]["title"], _words()
    common = {"words": words, "class_line": style.class_line}
    sheets = {"key": False, "sheets": blank, "tables": []}
    key = {"key": True, "sheets": answered, "tables": _marking_tables(heads, pages)}
    return (
        house(style.paper, title) | common | sheets,
        house(style.paper, f"{title}: {words['key']}") | common | key,
    )


def _words() -> dict[str, str]:
    return {
        "name": tr("Name"),
        "date": tr("Date"),
        "code": tr("Code"),
        "key": tr("Answer key"),
        "marking": tr("Marking table"),
        "everyone": tr("Everyone"),
        "score": tr("Marks"),
    }


def _head(copy: Copy, style: Style) -> Data:
    sheet, level, _ = copy.edition
    return {
        "title": style.title or tr(sheet.title),
        "level": tr("Level {level}", level=level) if sheet.fields else "",
        "name": copy.name,
        "tag": f"({copy.number})" if copy.number else "",
        "code": write_code(copy.edition),
        "type_sizes": sheet.type_sizes,
    }


def _leaves(
    heads: list[Data], pages: dict[str, Pages], side: Callable[[Question], Data]
) -> list[Data]:
    """Each sheet with its questions, as the student or the teacher sees them."""
    return [
        head | {"pages": [[side(q) | _marks(q) for q in page] for page in pages[head["code"]]]}
        for head in heads
    ]


def _marks(question: Question) -> Data:
    return {"marks": trn("{n} mark", "{n} marks", question.marks) if question.marks else ""}


def _marking_tables(heads: list[Data], pages: dict[str, Pages]) -> list[Data]:
    """A table for each run of sheets of one kind and level. A lone sheet needs none."""
    kinds = groupby(heads if len(heads) > 1 else [], key=lambda head: head["code"][:3])
    return [_marking_table(list(group), pages) for _, group in kinds]


def _marking_table(heads: list[Data], pages: dict[str, Pages]) -> Data:
    """A row for each student. An answer that all share is given once, leaving room for marks."""
    rows = [[_in_brief(q) for page in pages[head["code"]] for q in page] for head in heads]
    shared = [column[0] if len(set(column)) == 1 else "" for column in zip(*rows, strict=True)]
    own = [["" if same else mine for same, mine in zip(shared, row, strict=True)] for row in rows]
    students = [head | {"answers": answers} for head, answers in zip(heads, own, strict=True)]
    return {"shared": shared, "students": students}


def _in_brief(question: Question) -> str:
    answers = [a.replace(" → ", "→").replace("`", "").replace("*", "×") for a in question.answers]
    unbroken = [a.replace(" ", "\xa0") if len(a) < 18 and "$" not in a else a for a in answers]
    return "\xa0· ".join(unbroken) or tr("See the key.")
