"""Bring a language's catalogues up to date with the sentences in the source.

    python -m tools.messages ko                  every catalogue
    python -m tools.messages ko widgets.board    one folder's

New sentences are added untranslated, unused ones are dropped, and what is left to translate is
listed. A new language's folder is made on first use.
"""

import ast
import io
import sys
from collections.abc import Iterator
from pathlib import Path

from babel.messages.catalog import Catalog, Message
from babel.messages.extract import extract
from babel.messages.pofile import read_po, write_po

from hanoi_edu.locales import FOLDER

PACKAGE = FOLDER.parent
Sentence = str | tuple[str, ...]


def sentences_by_folder() -> dict[str, list[Sentence]]:
    """Every sentence of the source, under the name of its folder's catalogue."""
    found: dict[str, list[Sentence]] = {}
    for path in sorted([*PACKAGE.rglob("*.py"), *PACKAGE.rglob("*.js")]):
        folder = ".".join(path.parent.relative_to(PACKAGE).parts) or "hanoi_edu"
        for sentence in in_python(path) if path.suffix == ".py" else in_javascript(path):
            found.setdefault(folder, []).append(sentence)
    return found


def in_python(path: Path) -> Iterator[Sentence]:
    """Read from the syntax tree: Babel's own reader misses calls in f-strings on Python 3.11."""
    nodes = ast.walk(ast.parse(path.read_bytes()))
    for call in sorted((n for n in nodes if isinstance(n, ast.Call)), key=lambda n: n.lineno):
        texts = [str(a.value) for a in call.args[:2] if isinstance(a, ast.Constant)]
        name = getattr(call.func, "id", "")
        if name in ("tr", "phrase") and texts:
            yield texts[0]
        elif name == "trn" and len(texts) == 2:
            yield tuple(texts)


def in_javascript(path: Path) -> Iterator[Sentence]:
    options = {"parse_template_string": True, "jsx": False}
    keywords = {"tr": None, "trn": (1, 2)}
    for found in extract("javascript", io.BytesIO(path.read_bytes()), keywords, options=options):
        yield found[1]


def read_catalogue(language: str, folder: str) -> Catalog:
    path = FOLDER / language / f"{folder}.po"
    text = path.read_bytes() if path.exists() else b""
    return read_po(io.BytesIO(text), locale=language)


def is_translated(message: Message | None) -> bool:
    if message is None or message.fuzzy:
        return False
    forms = [message.string] if isinstance(message.string, str) else message.string
    return bool(forms) and all(forms or ())


def updated(language: str, folder: str, sentences: list[Sentence]) -> Catalog:
    """A folder's catalogue with exactly these sentences, keeping the translations it had."""
    old, new = read_catalogue(language, folder), Catalog(locale=language)
    for sentence in sentences:
        known = old.get(sentence)
        blank = "" if isinstance(sentence, str) else ("",) * new.num_plurals
        new.add(sentence, known.string if known and is_translated(known) else blank).flags.clear()
    return new


def save(catalogue: Catalog, language: str, folder: str) -> None:
    """Write a catalogue under a header with no dates, so that only real changes show in git."""
    body = io.BytesIO()
    write_po(body, catalogue, width=0, omit_header=True, no_location=True)
    header = (
        f'msgid ""\nmsgstr ""\n"Language: {language}\\n"\n'
        '"Content-Type: text/plain; charset=utf-8\\n"\n'
        f'"Plural-Forms: {catalogue.plural_forms}\\n"\n\n'
    )
    (FOLDER / language).mkdir(exist_ok=True)
    (FOLDER / language / f"{folder}.po").write_bytes(header.encode() + body.getvalue())


def main(language: str, *folders: str) -> None:
    for folder, sentences in sentences_by_folder().items():
        if folder in folders or not folders:
            catalogue = updated(language, folder, sentences)
            save(catalogue, language, folder)
            for message in catalogue:
                if message.id and not is_translated(message):
                    print(f"{folder}: {message.id!a}")


if __name__ == "__main__":
    main(*sys.argv[1:]) if sys.argv[1:] else sys.exit(__doc__)
