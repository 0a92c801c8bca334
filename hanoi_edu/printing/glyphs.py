"""Find a font for every character that a teacher typed, so that none prints as a box."""

import unicodedata
from collections.abc import Iterable, Iterator
from functools import lru_cache
from pathlib import Path

from hanoi_edu.errors import HanoiError
from hanoi_edu.locales import tr
from hanoi_edu.pictures.fonts import fallback_font, hangul_font
from hanoi_edu.pictures.typesetting import system_fonts


def extra_fonts(texts: Iterable[str], given: Path | None) -> list[Path]:
    """The font files that these texts need beyond the kit's own."""
    if given is not None and not _characters(given):
        raise HanoiError(tr("{path} is not a font. Give a .ttf, .otf or .ttc file.", path=given))
    needed = {c: text for text in texts for c in text if not _always_fine(c)}
    fonts, missing = _cover(list(needed), _candidates(given))
    if missing:
        raise HanoiError(
            tr(
                "No font on this computer can print the character {character} (U+{number:04X}) "
                "in “{text}”. Give one that can with --font FILE (font= in Python), or respell it.",
                character=missing[0],
                number=ord(missing[0]),
                text=needed[missing[0]],
            )
        )
    return [font for font in fonts if font not in (hangul_font(), fallback_font())]


def _cover(missing: list[str], candidates: Iterator[Path]) -> tuple[list[Path], list[str]]:
    """The first fonts to draw each of these characters, and the characters that none draws."""
    fonts = []
    while missing and (font := next(candidates, None)):
        left = [c for c in missing if ord(c) not in _characters(font)]
        if left != missing:
            fonts.append(font)
        missing = left
    return fonts, missing


def _always_fine(character: str) -> bool:
    """The kit's font has it; or, like a joiner, it needs no glyph."""
    invisible = character in "\u200c\u200d\u200e\u200f" or "VARIATION SELECTOR" in unicodedata.name(
        character, ""
    )
    return character.isascii() or "가" <= character <= "힣" or invisible


def _candidates(given: Path | None) -> Iterator[Path]:
    yield from (hangul_font(), fallback_font())
    if given is not None:
        yield given
    yield from system_fonts()


@lru_cache(maxsize=4)
def _characters(path: Path) -> frozenset[int]:
    """What a font draws. A "last resort" font, which draws a box for everything, has nothing."""
    from fontTools.ttLib import TTFont

    try:
        with path.open("rb") as file:
            font = TTFont(file, fontNumber=0, lazy=True)
            # Glyph names are not needed, and are slow to read.
            font.setGlyphOrder([str(number) for number in range(font["maxp"].numGlyphs)])
            family = (font["name"].getBestFamilyName() or "").replace(" ", "").lower()
            if "lastresort" in family or "adobeblank" in family:
                return frozenset()
            return frozenset(font.getBestCmap() or ())
    except Exception:  # a missing or damaged font can fail in any of fontTools' table readers
        return frozenset()
