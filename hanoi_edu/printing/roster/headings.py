"""What a column's heading says about the names under it."""

import re
import unicodedata
from typing import Literal

Kind = Literal["whole", "first", "last", "maybe"]
_KINDS: dict[Kind, str] = {
    "whole": "(full|display)?names?|students?|pupils?|learners?|성명|이름|학생명?|姓名|성함",
    "first": "(first|given|fore|christian)(names?)?|명|vorname|prénom",
    "last": "(last|family)(names?)?|surnames?|성|성씨|nachname",
}
_OWNER = "(students?|pupils?|learners?|childs?|legal|학생의?|한글)*"


def plain(heading: str) -> str:
    """A heading without its case, spacing and punctuation.

    >>> plain("Student's  Name:"), plain("성 명")
    ('studentsname', '성명')
    """
    return re.sub(r"[\W_]", "", unicodedata.normalize("NFKC", heading).casefold())


def heading_kind(heading: str) -> Kind | None:
    """
    >>> heading_kind("Surname"), heading_kind("성명(한글)"), heading_kind("Parent name")
    ('last', 'whole', 'maybe')
    """
    if len(heading) > 60:
        return None
    words = plain(re.sub(r"\(.*\)", "", heading))
    for kind, pattern in _KINDS.items():
        if re.fullmatch(f"{_OWNER}({pattern})(ofstudent|ofpupil)?", words):
            return kind
    return "maybe" if re.search(r"\bnames?\W*$|(성명|이름)\W*$", heading.casefold()) else None


def heading_rank(heading: str) -> int:
    """2 for a heading of students' names, 1 for one that might be, 0 for any other text."""
    return {None: 0, "maybe": 1}.get(heading_kind(heading), 2)
