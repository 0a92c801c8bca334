"""The language that the kit speaks.

Sentences are written in English where they are used, inside `tr` or `trn`. Each other language is
a folder here, with one gettext catalogue for each folder of source code.
"""

import gettext
import io
import locale
import os
import re
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from pathlib import Path

from hanoi_edu.errors import HanoiError, as_text, shown

FOLDER = Path(__file__).parent
_language = "en"


def tr(sentence: str, /, **values: object) -> str:
    """A sentence in the current language, with its {blanks} filled.

    >>> tr("Peg {peg}", peg="A")
    'Peg A'
    """
    return _translations(_language).gettext(sentence).format(**values)


def trn(one: str, many: str, n: int, /, **values: object) -> str:
    """Like `tr`, for a sentence that changes with the number {n}.

    >>> trn("{n:,} move", "{n:,} moves", 1023)
    '1,023 moves'
    """
    return _translations(_language).ngettext(one, many, n).format(n=n, **values)


def phrase(sentence: str) -> str:
    """Mark a sentence that is stored now and given to `tr` later."""
    return sentence


def languages() -> list[str]:
    """The codes of the languages on offer, English first."""
    return ["en", *sorted({path.parent.name for path in FOLDER.glob("*/*.po")})]


def get_language() -> str:
    """The code of the current language."""
    return _language


def set_language(language: str) -> None:
    """Make messages, widgets, plots and worksheets use "en" (English) or "ko" (Korean)."""
    global _language
    _language = read_language(language)


@contextmanager
def using_language(language: str | None) -> Iterator[None]:
    """Speak another language inside a `with` block. None keeps the current one."""
    before = _language
    set_language(before if language is None else language)
    try:
        yield
    finally:
        set_language(before)


def read_language(language: object) -> str:
    """The code of a language, however it was typed.

    >>> read_language("KO"), read_language("ko_KR.UTF-8"), read_language("한국어")
    ('ko', 'ko', 'ko')
    """
    if code := _code_of(as_text(language)):
        return code
    raise HanoiError(
        tr(
            "The kit has no language called {given}. Choose one of: {choices}.",
            given=shown(language),
            choices=", ".join(languages()),
        )
    )


def system_language() -> str:
    """The computer's own language if the kit speaks it, else English."""
    names = [os.environ.get(name) for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG")]
    if sys.platform == "win32":
        import ctypes

        names.append(locale.windows_locale.get(ctypes.windll.kernel32.GetUserDefaultUILanguage()))
    else:
        names.append(locale.setlocale(locale.LC_CTYPE))
    first = re.split(r"[-_.:@]", next(filter(None, names), "en"))[0].lower()
    return first if first in languages() else "en"


def browser_catalogue(*folders: str) -> dict[str, object]:
    """What `widgets/browser/words.js` needs to speak for these folders, such as "widgets.board"."""
    sentences: dict[str, list[str]] = {}
    for folder in folders:
        sentences |= _read_catalogue(FOLDER / _language / f"{folder}.po")
    # Plural rules repeat every hundred, so a table spares the browser from running the rule.
    rule = getattr(_translations(_language), "plural", lambda n: n != 1)
    forms = "".join(str(int(rule(n))) for n in range(200))
    return {"language": _language, "sentences": sentences, "forms": forms}


def _code_of(name: str) -> str | None:
    first = re.split(r"[-_.:@]", name.strip())[0].lower()
    if first in languages():
        return first
    from babel import Locale

    for code in languages():
        names = Locale(code)
        if first in (str(names.english_name).lower(), str(names.display_name).lower()):
            return code
    return None


@cache
def _read_catalogue(path: Path) -> dict[str, list[str]]:
    """Each English sentence of a catalogue, with its translated forms."""
    if not path.is_file():
        return {}
    from babel.messages.pofile import read_po

    sentences = {}
    for message in read_po(io.BytesIO(path.read_bytes())):
        english = message.id if isinstance(message.id, str) else message.id[0]
        forms = [message.string] if isinstance(message.string, str) else list(message.string or ())
        if english and all(forms):
            sentences[english] = forms
    return sentences


@cache
def _translations(language: str) -> gettext.NullTranslations:
    """A language's catalogues, compiled in memory so that editing one needs no build step."""
    if language == "en":
        return gettext.NullTranslations()
    from babel.messages.catalog import Catalog
    from babel.messages.mofile import write_mo
    from babel.messages.pofile import read_po

    merged = Catalog(locale=language)
    for path in sorted((FOLDER / language).glob("*.po")):
        for message in read_po(io.BytesIO(path.read_bytes())):
            if message.id:
                merged[message.id] = message
    compiled = io.BytesIO()
    write_mo(compiled, merged)
    compiled.seek(0)
    return gettext.GNUTranslations(compiled)
