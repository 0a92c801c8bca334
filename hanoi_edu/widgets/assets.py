"""Join a widget's JavaScript modules, and its style sheets, into one text each.

A widget reaches the browser as a single string, so its modules cannot fetch one another. The
joining here stands in for a build step. `javascript.py` lists the syntax that it understands.
"""

import re
from functools import cache
from pathlib import Path

from hanoi_edu.pictures.look import DARK_PAGE, LOOK, css_variables
from hanoi_edu.widgets.javascript import COMMENT, EXPORT, IMPORT, read_module, refusal


@cache
def script(entry: Path) -> str:
    """One ES module: the entry, after everything that it imports, each in a scope of its own."""
    modules: dict[Path, str] = {}
    _gather([entry.resolve()], modules)
    names = {path: f"$module{number}" for number, path in enumerate(modules)}
    *imported, last = modules
    pieces = [f"const {names[path]} = {_value(path, modules[path], names)};" for path in imported]
    return "\n".join([*pieces, _linked(last, modules[last], names)])


def _gather(chain: list[Path], modules: dict[Path, str]) -> None:
    """Add the last file of a chain of imports to `modules`, after all that it imports."""
    path = chain[-1]
    text = read_module(path, is_entry=len(chain) == 1)
    for found in IMPORT.finditer(text):
        other = (path.parent / found[2]).resolve()
        if not other.is_file():
            raise refusal(path, text, found.start(), f"there is no file {found[2]}.")
        if other in chain:
            raise refusal(path, text, found.start(), f"importing {found[2]} makes a cycle.")
        if other not in modules:
            _gather([*chain, other], modules)
        missing = set(re.findall(r"\w+", found[1])) - set(EXPORT.findall(modules[other]))
        if missing and other.suffix == ".js":
            raise refusal(path, text, found.start(), f"{found[2]} does not export {min(missing)}.")
    modules[path] = text


def _value(path: Path, text: str, names: dict[Path, str]) -> str:
    """An expression for what a file exports."""
    if path.suffix == ".json":
        return text
    body, exports = EXPORT.sub("", _linked(path, text, names)), ", ".join(EXPORT.findall(text))
    return f"(() => {{\n{body}\nreturn {{ {exports} }};\n}})()"


def _linked(path: Path, text: str, names: dict[Path, str]) -> str:
    """A module without its lines of comment, and with a constant in place of each import."""
    return IMPORT.sub(
        lambda found: f"const {found[1]} = {names[(path.parent / found[2]).resolve()]};",
        COMMENT.sub("", text),
    )


@cache
def style(*sheets: Path) -> str:
    """The theme's colours and the shared controls, for elements in `.hanoi`; then these sheets."""
    theme = (
        f".hanoi{{{css_variables('light')}--hanoi-font:{LOOK['font']};color-scheme:light}}"
        f"{DARK_PAGE} .hanoi{{{css_variables('dark')}color-scheme:dark}}"
    )
    shared = Path(__file__).parent / "browser" / "base.css"
    return "\n".join([theme, *(path.read_text(encoding="utf-8") for path in (shared, *sheets))])
