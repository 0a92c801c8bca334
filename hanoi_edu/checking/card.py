"""The card on which feedback is shown. It needs no scripts, and follows the page's theme."""

from collections.abc import Iterable
from html import escape
from typing import Literal

from hanoi_edu.pictures.look import DARK_PAGE, LOOK, css_variables

Tone = Literal["right", "wrong", "not started"]
_MARKS: dict[Tone, tuple[str, str]] = {
    "right": ("✓", "good"),
    "wrong": ("✗", "bad"),
    "not started": ("…", "muted"),
}
STYLE = (
    f"<style>.hanoi-card{{{css_variables('light')}}}"
    f"{DARK_PAGE} .hanoi-card{{{css_variables('dark')}}}"
    ".hanoi-card{display:flex;flex-wrap:wrap;gap:12px 24px;align-items:center;max-width:920px;"
    "box-sizing:border-box;margin:4px 0;padding:14px 18px;border:1px solid var(--hanoi-line);"
    "border-left:6px solid var(--tone);border-radius:12px;background:var(--hanoi-paper);"
    f"color:var(--hanoi-ink);font:16px/1.45 {LOOK['font']};word-break:keep-all;"
    "overflow-wrap:anywhere}"
    ".hanoi-card>.hanoi-words{flex:1 1 320px;min-width:0;display:grid;gap:8px}"
    ".hanoi-card .hanoi-headline{font-size:18px;font-weight:700;color:var(--tone)}"
    ".hanoi-card .hanoi-code{padding:6px 10px;border-radius:8px;background:var(--hanoi-panel);"
    "font:14px/1.4 ui-monospace,Menlo,Consolas,monospace;white-space:pre-wrap}"
    ".hanoi-card .hanoi-small{font-size:13px;color:var(--hanoi-muted)}"
    "</style>"
)


def card_html(
    tone: Tone,
    headline: str,
    paragraphs: Iterable[str] = (),
    picture: str = "",
    *,
    code: str = "",
    small_print: str = "",
) -> str:
    """A card. All is plain text but the picture, which is SVG. Code follows the first paragraph."""
    mark, colour = _MARKS[tone]
    blocks = [f"<div>{escape(text)}</div>" for text in paragraphs if text]
    if code:
        blocks.insert(1, f'<div class="hanoi-code">{escape(code)}</div>')
    if small_print:
        blocks.append(f'<div class="hanoi-small">{escape(small_print)}</div>')
    # The two "ignore" classes keep MathJax from reading a learner's $ signs as mathematics.
    return (
        f'{STYLE}<div class="hanoi-card tex2jax_ignore mathjax_ignore" role="status" '
        f'data-tone="{tone}" style="--tone:var(--hanoi-{colour})"><div class="hanoi-words">'
        f'<div class="hanoi-headline"><span aria-hidden="true">{mark}</span> {escape(headline)}'
        f"</div>{''.join(blocks)}</div>{picture}</div>"
    )
