"""Decide which questions each student gets."""

from collections import Counter
from random import Random

from hanoi_edu.printing.documents import Copy
from hanoi_edu.printing.sheets.sheet import Edition, Sheet


def deal_named(sheet: Sheet, level: int, seed: str, names: list[str], alike: bool) -> list[Copy]:
    """Questions follow from a student's own name, so the rest of the list can change freely."""
    totals, seen, copies = Counter(names), Counter[str](), []
    for name in names:
        seen[name] += 1
        edition = _edition(sheet, level, seed, "1" if alike else f"{seen[name]} {name}")
        copies.append(Copy(edition, name, seen[name] if totals[name] > 1 else 0))
    return copies


def deal_numbered(sheet: Sheet, level: int, seed: str, count: int, alike: bool) -> list[Copy]:
    """Unnamed copies, no two the same unless asked. Making more changes none of these."""
    editions = [_edition(sheet, level, seed, "1")] * (count if alike or not sheet.fields else 1)
    draw = 1
    while len(editions) < count:
        draw += 1
        if (edition := _edition(sheet, level, seed, str(draw))) not in editions:
            editions.append(edition)
    return [Copy(e, "", number if count > 1 else 0) for number, e in enumerate(editions, start=1)]


def _edition(sheet: Sheet, level: int, seed: str, who: str) -> Edition:
    if not sheet.fields:
        return Edition(sheet, 1, {})
    return Edition(sheet, level, sheet.choose(level, Random(ascii([seed, sheet.name, level, who]))))
