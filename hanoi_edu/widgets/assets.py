"""Join a widget's JavaScript modules, and its style sheets, into one text each.

A widget reaches the browser as a single string, so its modules cannot fetch one another. The
joining here stands in for a build step. It understands these forms, each at the start of a line:

    import { a, b } from "./other.js";
    import data from "./data.json" with { type: "json" };
    export function …, export class …, export const …
    export default …   (in the entry module only)
"""

import re
from functools import cache
from pathlib import Path

from hanoi_edu.pictures.look import DARK_PAGE, LOOK, css_variables

_IMPORT = re.compile(r'^import (\{[^}]*\}|\w+) from "([^"]+)"(?: with \{[^}]*\})?;$', re.M)
_EXPORT = re.compile(r"^export (?=(?:async )?(?:function\*?|class|const) (\w+))", re.M)
_COMMENT = re.compile(r"^[ \t]*(?:/\*\*(?s:.*?)\*/|//.*)[ \t]*\n", re.M)


@cache
def script(entry: Path) -> str:
    """One ES module: the entry, after everything that it imports, each in a scope of its own."""
    names: dict[Path, str] = {}
    pieces: list[str] = []

    def linked(path: Path) -> str:
        text = _COMMENT.sub("", path.read_text(encoding="utf-8"))
        return _IMPORT.sub(lambda m: f"const {m[1]} = {included(path.parent / m[2])};", text)

    def included(path: Path) -> str:
        path = path.resolve()
        if path not in names:
            names[path] = f"module{len(names)}"
            value = linked(path)
            if path.suffix == ".js":
                exports = ", ".join(_EXPORT.findall(value))
                value = f"(() => {{\n{_EXPORT.sub('', value)}return {{ {exports} }};\n}})()"
            pieces.append(f"const {names[path]} = {value};")
        return names[path]

    pieces.append(linked(entry))
    return "\n".join(pieces)


@cache
def style(*sheets: Path) -> str:
    """The theme's colours and the shared controls, for elements in `.hanoi`; then these sheets."""
    theme = (
        f".hanoi{{{css_variables('light')}--hanoi-font:{LOOK['font']};color-scheme:light}}"
        f"{DARK_PAGE} .hanoi{{{css_variables('dark')}color-scheme:dark}}"
    )
    shared = Path(__file__).parent / "browser" / "base.css"
    return "\n".join([theme, *(path.read_text(encoding="utf-8") for path in (shared, *sheets))])
