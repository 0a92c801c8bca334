"""A still picture that a notebook can show."""

from dataclasses import dataclass
from html import escape

from hanoi_edu.pictures.look import COLOURS, LOOK


@dataclass(frozen=True, repr=False)
class Picture:
    """Markup, and a line of text that says what it shows."""

    summary: str
    html: str

    def __repr__(self) -> str:
        return f"<{self.summary}>"

    def _repr_html_(self) -> str:
        return self.html


def panel(svg: str, heading: str = "", caption: str = "", colour: str = "ink") -> str:
    """One drawing on a white card, with words above and below it."""
    card = (
        f"flex:0 1 auto;width:min-content;min-width:min(100%,{_width_of(svg) + 22}px);margin:0;"
        f"box-sizing:border-box;padding:10px;border:1px solid {COLOURS['line']};border-radius:12px;"
        f"background:{COLOURS['paper']};color:{COLOURS['ink']};text-align:center;"
        f"font:15px/1.4 {LOOK['font']};word-break:keep-all"
    )
    above = f'<div style="font-weight:700;color:{COLOURS[colour]}">{escape(heading)}</div>'
    return f'<figure style="{card}">{above}{svg}<figcaption>{escape(caption)}</figcaption></figure>'


def row(summary: str, *panels: str) -> Picture:
    """Panels side by side, which wrap on a narrow screen."""
    return Picture(
        summary, f'<div style="display:flex;flex-wrap:wrap;gap:8px">{"".join(panels)}</div>'
    )


def _width_of(svg: str) -> int:
    return int(svg.partition(' width="')[2].partition('"')[0])
