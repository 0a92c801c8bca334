"""The data from which the templates set a stack of sheets, and its key."""

from itertools import groupby
from pathlib import Path
from typing import Any, NamedTuple

from hanoi_edu.locales import get_language, tr, trn
from hanoi_edu.pictures.look import LOOK
from hanoi_edu.printing.codes import write_code
from hanoi_edu.printing.question import Question
from hanoi_edu.printing.sheets.sheet import Edition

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
    codes = [write_code(copy.edition) for copy in copies]
    editions = {code: copy.edition for code, copy in zip(codes, copies, strict=True)}
    pages = {code: edition.pages() for code, edition in editions.items()}
    heads = [
        _head(copy, code, pages[code], style) for copy, code in zip(copies, codes, strict=True)
    ]
    sheets = [
        head | {"pages": [[_asked(q) for q in page] for page in pages[head["code"]]]}
        for head in heads
    ]
    shared = len(editions) == 1 < len(copies)
    keys = [
        head | {"pages": [[_answered(q) for q in page] for page in pages[head["code"]]]}
        for head in ([heads[0] | {"name": "", "tag": ""}] if shared else heads)
    ]
    tables = [
        _marking_table(list(group), pages, shared)
        for _, group in groupby(heads if len(copies) > 1 else [], lambda head: head["code"][:3])
    ]
    title = heads[0]["title"]
    words = {
        "name": tr("Name"),
        "date": tr("Date"),
        "code": tr("Code"),
        "key": tr("Answer key"),
        "marking": tr("Marking table"),
        "score": tr("Marks"),
    }
    common = {"words": words, "class_line": style.class_line}
    return (
        house(style.paper, title) | common | {"key": False, "sheets": sheets, "tables": []},
        house(style.paper, f"{title}: {words['key']}")
        | common
        | {"key": True, "sheets": keys, "tables": tables},
    )


def _head(copy: Copy, code: str, pages: list[list[Question]], style: Style) -> Data:
    sheet, level, _ = copy.edition
    return {
        "title": style.title or tr(sheet.title),
        "level": tr("Level {level}", level=level) if sheet.fields else "",
        "name": copy.name,
        "tag": f"({copy.number})" if copy.number else "",
        "code": code,
        "type_sizes": sheet.type_sizes,
        "total": sum(question.marks for page in pages for question in page),
    }


def _marks(question: Question) -> str:
    return trn("{n} mark", "{n} marks", question.marks) if question.marks else ""


def _asked(question: Question) -> Data:
    return question.for_student() | {"marks": _marks(question)}


def _answered(question: Question) -> Data:
    return question._asdict() | {"marks": _marks(question)}


def _marking_table(heads: list[Data], pages: dict[str, list[list[Question]]], shared: bool) -> Data:
    """A row of answers for each student; or, if all share them, one such row and room for marks."""

    def answers(head: Data) -> list[str]:
        return [_in_brief(question) for page in pages[head["code"]] for question in page]

    first = answers(heads[0])
    rows = [head | {"answers": [""] * len(first) if shared else answers(head)} for head in heads]
    if shared:
        rows.insert(0, heads[0] | {"name": tr("Everyone"), "tag": "", "answers": first})
    return {"rows": rows, "shared": shared}


def _in_brief(question: Question) -> str:
    answers = [answer.replace(" → ", "→").replace("`", "") for answer in question.answers]
    return " · ".join(answers) or tr("See the key.")
