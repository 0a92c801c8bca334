"""The one gateway to Typst, which turns a template and its data into a PDF or a PNG."""

import json
import shutil
import tempfile
from collections.abc import Sequence
from pathlib import Path
from typing import Any, Literal

from hanoi_edu.errors import HanoiError
from hanoi_edu.locales import tr
from hanoi_edu.pictures.fonts import fallback_font, hangul_font

LARGE = 2_000_000  # bytes of output; such a layout takes hundreds of megabytes


def typeset(
    template: str | Path,
    data: object = None,
    *,
    format: Literal["pdf", "png"] = "pdf",
    ppi: float = 144,
    accessible: bool = False,
    fonts: Sequence[Path] = (),
) -> bytes:
    """Compile Typst source, or a .typ file. The same input gives the same bytes.

    data        read by the template as `json(bytes(sys.inputs.data))`. A user's text must travel
                here: pasted into the source, it would be run.
    format      a "png" must be one page long
    accessible  insist on PDF/UA-1, which needs a title and alt text
    fonts       more font files. The computer's own are never used unasked.

    >>> typeset("#json(bytes(sys.inputs.data))", "Hello")[:5]
    b'%PDF-'
    """
    typst = _typst()
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        # Typst takes only whole folders, and matplotlib's has a font that draws silent boxes.
        for number, font in enumerate([hangul_font(), fallback_font(), *fonts]):
            shutil.copyfile(font, Path(folder, f"{number:03}.ttf"))
        if isinstance(template, str):
            source, template = template, Path(folder, "main.typ")
            template.write_bytes(source.encode())
        compiled = typst.Compiler(
            template,
            font_paths=typst.Fonts(include_system_fonts=False, font_paths=[folder]),
            sys_inputs={"data": json.dumps(data)},
        ).compile(format=format, ppi=ppi, pdf_standards=["ua-1"] if accessible else [], timestamp=0)
    if len(compiled) > LARGE:
        _forget(typst)
    assert isinstance(compiled, bytes), "a PNG holds one page"
    return compiled


def system_fonts() -> list[Path]:
    """This computer's font files that Typst can use, upright and regular ones first."""
    fonts = _typst().Fonts(include_embedded_fonts=False).fonts()
    fonts.sort(
        key=lambda f: (f.style != "normal", abs(f.weight - 400), "Sans" not in f.family, f.path)
    )
    return list(dict.fromkeys(Path(font.path) for font in fonts if font.path))


def _forget(typst: Any) -> None:
    """Typst holds on to a document's layout for the next ten, so run through ten empty ones."""
    no_fonts = typst.Fonts(include_system_fonts=False, include_embedded_fonts=False)
    for _ in range(11):
        typst.compile(b"", font_paths=no_fonts)


def _typst() -> Any:
    try:
        import typst
    except ImportError as error:
        raise HanoiError(
            tr(
                "Typst, which makes the PDFs, is not installed. Run: pip install typst. "
                "On Windows on Arm it needs an x64 Python; or print the ready-made worksheets."
            )
        ) from error
    return typst
