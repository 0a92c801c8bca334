"""Remake the ready-to-print set and its index: python -m worksheets.remake

Each PDF is remade only when its words, its data or a template has changed. fingerprints.json
records those, and not the PDF's bytes, which differ between versions of Typst and of the fonts.
Give --all to remake every one.
"""

import hashlib
import json
import sys
from collections.abc import Iterator
from itertools import product
from pathlib import Path
from typing import NamedTuple

from hanoi_edu.locales import languages, tr, using_language
from hanoi_edu.pictures.typesetting import typeset
from hanoi_edu.printing.dealing import deal_numbered
from hanoi_edu.printing.documents import PAPERS, TEMPLATES, Data, Style, documents
from hanoi_edu.printing.plan import plan_document
from hanoi_edu.printing.sheets import LEVELS, SHEETS
from hanoi_edu.printing.sheets.sheet import Sheet

FOLDER = Path(__file__).parent
FINGERPRINTS = FOLDER / "fingerprints.json"
INTRODUCTION = """# Ready to print

Print each sheet on both sides of one leaf, at its actual size. The cut-out has only a front. For a
named sheet for each student, each with other questions, see [the manual](../docs/worksheets.md).

`python -m worksheets.remake` makes this folder, this page included.
"""


class Job(NamedTuple):
    template: str
    data: Data

    def fingerprint(self) -> str:
        templates = [path.read_text(encoding="utf-8") for path in sorted(TEMPLATES.glob("*.typ"))]
        return hashlib.sha256(json.dumps([self, templates]).encode()).hexdigest()[:16]


def ready_sheets() -> Iterator[tuple[str, Sheet, int]]:
    """Each file's stem, with its sheet and level."""
    for name, sheet in SHEETS.items():
        for level in LEVELS if sheet.fields else LEVELS[:1]:
            yield f"{name}-{level}" if sheet.fields else name, sheet, level


def jobs() -> dict[str, Job]:
    """Every PDF of the set, by its path in this folder."""
    found = {}
    for language in languages():
        with using_language(language):
            for paper, (stem, sheet, level) in product(PAPERS, ready_sheets()):
                asked, key = documents(deal_numbered(sheet, level, "0", 1, False), Style(paper))
                found[f"{language}/{paper}/{stem}.pdf"] = Job("sheets.typ", asked)
                found[f"{language}/{paper}/{stem}-key.pdf"] = Job("sheets.typ", key)
            if (plan := _plan(language)).exists():
                data = plan_document(plan.read_text(encoding="utf-8"))
                found[f"{language}/lesson-plan.pdf"] = Job("plan.typ", data)
    return found


def index() -> str:
    lines = [INTRODUCTION]
    for language in languages():
        with using_language(language):
            lines.append(f"## {tr('The Tower of Hanoi')}\n")
            if _plan(language).exists():
                title = plan_document(_plan(language).read_text(encoding="utf-8"))["title"]
                lines.append(f"[{title}]({language}/lesson-plan.pdf)\n")
            lines += ["| | A4 | Letter |", "|:--|:--|:--|"]
            for stem, sheet, level in ready_sheets():
                name = [tr(sheet.title), tr("Level {level}", level=level)][: 1 + bool(sheet.fields)]
                links = [
                    f"[{tr('Worksheets')}]({language}/{paper}/{stem}.pdf), "
                    f"[{tr('Answer key')}]({language}/{paper}/{stem}-key.pdf)"
                    for paper in PAPERS
                ]
                lines.append(f"| {' · '.join(name)} | {' | '.join(links)} |")
            lines.append("")
    return "\n".join(lines)


def _plan(language: str) -> Path:
    return FOLDER.parent / "notebooks" / language / "teacher" / "lesson-plan.md"


def main() -> None:
    fresh = "--all" in sys.argv or not FINGERPRINTS.exists()
    before, wanted = {} if fresh else json.loads(FINGERPRINTS.read_bytes()), jobs()
    prints = {name: job.fingerprint() for name, job in wanted.items()}
    for name, (template, data) in wanted.items():
        path = FOLDER / name
        if before.get(name) != prints[name] or not path.exists():
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(typeset(TEMPLATES / template, data, accessible=True))
            print(name)
    for name in before.keys() - wanted.keys():
        (FOLDER / name).unlink(missing_ok=True)
    FINGERPRINTS.write_bytes(json.dumps(prints, indent=2).encode() + b"\n")
    (FOLDER / "README.md").write_bytes(index().encode())


if __name__ == "__main__":
    main()
